#pragma once

#include "edit/Copying.h"

#include <set>

namespace brushback {

/// The parts of an object that can be edited apart from each other, by the names below.
using Aspects = std::set<std::string, std::less<>>;

constexpr std::string_view shapeAspect = "shape";
/// Which images it shows.
constexpr std::string_view textureAspect = "texture";
/// How they lie, and the faces' flags.
constexpr std::string_view textureLayoutAspect = "alignment";
constexpr std::string_view parentAspect = "parent";
/// Followed by the key.
constexpr std::string_view keyAspectPrefix = "key:";

/// The keys by which the file nests entities are no aspects.
bool isNestingKey(std::string_view key);
std::string aspectOfKey(std::string_view key);

// All of these take bodies of one kind, and pass over the noise that transforms leave.

Aspects differencesOf(const Body& first, const Body& second, const Game& game);

/// Whether two bodies are the same object in the same place, whatever its textures and other keys.
bool isCongruent(const Body& first, const Body& second);

/// `theirs`, with those aspects taken from `ours`.
Body keeping(const Aspects& aspects, const Body& ours, Body theirs);

/// `target`, with what has changed from `before` to `after`, key by key and face by face.
Body withEdit(Body target, const Body& before, const Body& after, const Game& game);

} // namespace brushback
