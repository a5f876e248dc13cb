#pragma once

#include "geometry/Shape.h"
#include "scene/Entity.h"
#include "scene/Node.h"

#include <functional>

namespace brushback {

// A scene keeps its nodes in these forms all the time: they are a sixth of the size of the values, and a snapshot
// takes them as they are. Equal values give equal bytes, and none gives no bytes.

std::string encode(NodeId id, const Placement& placement);
std::string encode(const Entity& entity);
std::string encode(const Shape& shape);
std::string encode(const LevelInfo& info);

Placement decodePlacement(NodeId id, std::string_view record);
Entity decodeEntity(std::string_view record);
Shape decodeShape(NodeKind kind, std::string_view record);
LevelInfo decodeLevelInfo(std::string_view record);

/// Whether it is that of a state that migrate() has yet to see.
bool isEarlyLevelInfo(std::string_view record);
std::size_t decodeFaceCount(std::string_view brushRecord);
/// The views point into the record.
void forEachKey(std::string_view entityRecord,
                const std::function<void(std::string_view key, std::string_view value)>& visit);
/// Finds a key without decoding the others.
std::optional<std::string_view> decodeValue(std::string_view entityRecord, std::string_view key);

} // namespace brushback
