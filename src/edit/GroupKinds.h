#pragma once

#include "edit/Level.h"

namespace brushback {

// Which groups are linked copies or prefab instances. What follows from that is for src/copies to carry out.

bool hasLink(const Scene& scene, NodeId id);
/// Whether it shares its link id with another group. TrenchBroom gives every group one.
bool isLinkedCopy(const Level& level, NodeId id);

bool isInstance(const Scene& scene, NodeId id);
/// The nearest at or above `id`, or NodeId::None.
NodeId instanceAround(const Scene& scene, NodeId id);

/// The keys of an instance that only the editor writes.
bool isInstanceKey(std::string_view key);
/// Those of them that describe the prefab and the instance's objects.
bool isRecordKey(std::string_view key);
/// Those of the record that follow from what is in the instance.
bool isNoteKey(std::string_view key);
bool isKeyOfFirstForm(std::string_view key);

} // namespace brushback
