#pragma once

#include "copies/InstanceKeys.h"
#include "edit/Draft.h"

namespace brushback {

/// One object of a prefab, and what has become of it in an instance.
struct InstancePart {
    Fingerprint base;
    /// NodeId::None if it has been deleted from the instance.
    NodeId node = NodeId::None;
    Aspects overrides;
};

/// Numbered as Fingerprints are.
using InstanceParts = std::vector<InstancePart>;

/// Compares what the group holds with what it remembers, so it also finds what other editors have done.
InstanceParts readParts(const GroupView& instance);
void writeParts(Scene& scene, const GroupView& instance, const InstanceParts& parts);
Fingerprints baseOf(const InstanceParts& parts);

/// Notes each edit inside an instance. Comparing alone would find them too, but could mistake one object for another,
/// or take what a turn has done to a texture for an edit. Objects that `areRestored` are their old parts again.
void recordOverrides(Draft& draft, const ChangeSet& changes, bool areRestored);
/// Gives instances whose keys have the first form the present one, which outlives other editors.
void renewInstanceKeys(Draft& draft);

/// Whether it is an instance in both, of which only the notes on its children's edits differ.
bool differsOnlyInOverrides(const Scene& first, const Scene& second, NodeId id);

/// For the nodes of an instance that differ from the prefab: their overrides, or "added".
std::map<NodeId, Aspects> overridesOf(const Hierarchy& tree, NodeId group);
constexpr std::string_view addedAspect = "added";
constexpr std::string_view deletedAspect = "deleted children";

} // namespace brushback
