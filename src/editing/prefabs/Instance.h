#pragma once

#include "editing/compare/Pairing.h"
#include "editing/prefabs/Sameness.h"

namespace brushback {

/// What an instance's group remembers of one object of its prefab. docs/prefabs.md describes the keys.
struct InstanceChild {
    /// By which an update recognises it in the changed file.
    Traits traits;
    /// Where it stands in the instance. NodeId::None if it has been deleted from there.
    NodeId node = NodeId::None;
    Aspects overrides;
};

/// By their numbers in the prefab, where 0 is unused and 1 is the world.
using InstanceChildren = std::vector<InstanceChild>;

bool isInstance(const Scene& scene, NodeId id);
/// The nearest at or above `id`, or NodeId::None.
NodeId instanceAround(const Scene& scene, NodeId id);
/// Those that only the editor writes.
bool isInstanceKey(std::string_view key);

/// `contents` are the group's nodes in depth-first order, to which the keys refer by position.
InstanceChildren readChildren(const Scene& scene, NodeId group, const NodeIds& contents);
InstanceChildren readChildren(const Hierarchy& tree, NodeId group);
void writeChildren(Scene& scene, NodeId group, const NodeIds& contents, const InstanceChildren& children);
NodeIds contentsOf(const Hierarchy& tree, NodeId group);

/// Notes each edit inside an instance as an override. This is the one place that does, and every undo block ends in it.
/// What has been restored from `past` is again the child of the prefab that it was then.
void recordOverrides(UndoBlock& block, const ChangeSet& changes, const std::optional<Scene>& past);

/// Whether it is an instance in both, of which only the notes on its children's edits differ.
bool differsOnlyInOverrides(const Scene& first, const Scene& second, NodeId id);

/// For the nodes of an instance that differ from the prefab: their overrides, or "added".
std::map<NodeId, Aspects> overridesOf(const Hierarchy& tree, NodeId group);
constexpr std::string_view addedAspect = "added";
constexpr std::string_view deletedAspect = "deleted children";

} // namespace brushback
