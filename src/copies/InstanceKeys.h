#pragma once

#include "copies/Fingerprint.h"
#include "edit/GroupKinds.h"

namespace brushback {

/// What an instance's group remembers. docs/prefabs.md describes the keys.
struct InstanceRecord {
    /// An object that this editor last saw otherwise than the prefab has it.
    struct Note {
        /// Its number in `base`. Objects that the prefab does not have are numbered on from there.
        std::size_t index = 0;
        Fingerprint seen;
        Aspects overrides;
    };

    /// The prefab, as the instance last followed it.
    Fingerprints base{2};
    std::vector<Note> notes;
};

/// Damaged entries are passed over. It also reads the keys of the first form, which go by the instance's objects.
InstanceRecord readRecord(const GroupView& instance);
Entity withRecord(Entity group, const InstanceRecord& record);
Entity withRecordOf(Entity group, const Entity& other);

/// A group's keys, without those that make it an instance.
Entity unpacked(Entity group);
/// An instance or a linked group becomes a plain group. Any other body stays as it is.
void makePlain(Body& body);

} // namespace brushback
