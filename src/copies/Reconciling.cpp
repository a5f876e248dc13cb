#include "copies/Reconciling.h"

#include "copies/Instance.h"
#include "copies/LinkedGroups.h"
#include "edit/NameKeeping.h"
#include "edit/Structure.h"
#include "formats/Conversion.h"

namespace brushback {
namespace {

void carryConsequences(Draft& draft)
{
    const bool keepsNames = Game{draft.tree()}.naming().areUnique;
    if (!keepsNames && !draft.tree().hasCopies() && !draft.tree().hasRepeatedIds()) {
        return;
    }
    ChangeSet changes;
    const auto changesSoFar = [&]() -> const ChangeSet& {
        if (!changes.after.isKnownEqual(draft.scene())) {
            changes = changesBetween(draft.reconciledScene(), draft.scene());
        }
        return changes;
    };
    if (changesSoFar().isEmpty()) {
        return;
    }
    const bool isRestored = draft.restoredFrom() != nullptr;
    if (isRestored) {
        unlinkOutdatedCopies(draft, changesSoFar());
    }
    updateLinkedGroups(draft, changesSoFar());
    if (keepsNames) {
        keepNamesInStep(draft, changesSoFar());
    }
    recordOverrides(draft, changesSoFar(), isRestored);
    // A level that is only looked at must keep its bytes, so these wait for its first edit.
    renewInstanceKeys(draft);
    if (draft.tree().hasRepeatedIds()) {
        renumberRepeatedIds(draft);
    }
}

} // namespace

void reconcile(Draft& draft)
{
    if (!draft.reconciledScene().isKnownEqual(draft.scene())) {
        carryConsequences(draft);
        requireWritableKeys(draft.reconciledScene(), draft.scene());
    }
    if (!draft.selection().faces().empty()) {
        draft.select(draft.selection().existingIn(draft.scene()));
    }
    draft.noteConsistent();
}

} // namespace brushback
