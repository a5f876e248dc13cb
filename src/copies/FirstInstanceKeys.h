#pragma once

#include "copies/InstanceKeys.h"

namespace brushback {

// Maps may hold an instance's record in its first form: `_bb_child_N` with the traits of the prefab's object N and its
// position in the instance, and `_bb_override_N`.

InstanceRecord readFirstForm(const Entity& group, const GroupView& instance);

/// That form has one hash for all of an entity's keys, so it does not tell which of them another editor has changed.
/// This finds out by trying which mixture of the instance's keys and the prefab's has that hash.
Aspects unnotedKeyEdits(const Fingerprint& base, const Body& ours, const Body& theirs, const Game& game);

} // namespace brushback
