#pragma once

#include "editing/operations/Copying.h"

namespace brushback {

/// The ways in which two bodies differ, by more than the noise of a transform: "shape", "texture", or "key:" and a
/// name.
using Aspects = std::set<std::string, std::less<>>;

constexpr std::string_view shapeAspect = "shape";
constexpr std::string_view textureAspect = "texture";
constexpr std::string_view parentAspect = "parent";
constexpr std::string_view keyAspectPrefix = "key:";

/// The keys by which the file nests entities do not count.
Aspects differencesOf(const Body& first, const Body& second);

/// How a node has been edited, beyond being carried along by `carried`, the transform of a group around it.
Aspects editsOf(const Scene& before, const Hierarchy& after, NodeId id, const Transform& carried);

/// `theirs`, with those aspects taken from `ours`.
Body keeping(const Aspects& aspects, const Body& ours, Body theirs);

/// The transform that takes a group from where one value of its key puts it to where another does.
Transform carryBetween(const Scene& before, const Scene& after, NodeId group, std::string_view key);
Transform placementOf(const Scene& scene, NodeId group, std::string_view key);

} // namespace brushback
