#include "editing/journal/Recovery.h"

#include "editing/journal/Marks.h"
#include "formats/MapWriter.h"
#include "history/journal/Journal.h"
#include "support/Failure.h"

#include <algorithm>

namespace brushback {
namespace {

bool wasInterrupted(const Mark& position)
{
    return position.data.empty() || position.data == marks::interrupted;
}

std::optional<JournalClaim> claimIfFree(const Path& file)
{
    try {
        return JournalClaim::tryFor(file);
    } catch (const Failure&) {
        return std::nullopt;
    }
}

void noteEnd(const Path& journalFile, std::string_view how)
{
    Journal journal{journalFile, Database::Access::ReadWrite};
    auto position = journal.mark(History::positionMark).value_or(Mark{});
    position.data = how;
    journal.setMark(History::positionMark, position);
}

std::optional<Recovery> findUntitled(const Document& document, bool mustBeInterrupted)
{
    const auto& folder = document.journal().folder();
    for (const auto& entry : folder.empty() ? std::vector<JournalEntry>{} : JournalFolder{folder}.untitledEntries()) {
        if (entry.hasUnsavedWork() && (!mustBeInterrupted || wasInterrupted(*entry.position)) &&
            claimIfFree(entry.file)) {
            return Recovery{*entry.position->step, entry.file, entry.time};
        }
    }
    return std::nullopt;
}

std::optional<Recovery> findOwn(const Document& document)
{
    const auto& position = document.lastRun();
    if (!position || !position->step) {
        return std::nullopt;
    }
    const auto step = document.history().step(*position->step);
    return Recovery{*position->step, {}, step ? step->time : StepTime{}};
}

/// Another journal's ids are its own, so its states come in as another program's would: as text.
StepId addStateOf(Document& document, std::string_view name, const std::string& text)
{
    return document.addBranch(name, StepKind::Edit, document.history().current(),
                              document.matched(document.scene(), readMap(text).scene));
}

std::string textAt(Journal& journal, StepId step)
{
    return writeMap(Hierarchy{Scene{journal.tableAt(step)}});
}

void absorbCheckpoints(Document& document, Journal& theirs)
{
    for (const auto& [name, mark] : marksUnder(theirs.marks(), marks::checkpointPrefix)) {
        const auto text = textAt(theirs, mark.step.value_or(StepId::Start));
        for (auto key = marks::checkpoint(name);; key += " (second window)") {
            const auto taken = document.history().mark(key);
            if (!taken) {
                document.setMark(key, Mark{.step = addStateOf(document, "Checkpoint from a Second Window", text),
                                           .keepsState = true});
            }
            if (!taken || writeMap(Hierarchy{document.sceneAt(taken->step.value_or(StepId::Start))}) == text) {
                break;
            }
        }
    }
}

void absorbUnsavedWork(Document& document, Journal& theirs, const JournalEntry& entry)
{
    const auto own = findOwn(document);
    const auto step = addStateOf(document, "Work from a Second Window", textAt(theirs, *entry.position->step));
    if (!own || own->time < entry.time || (wasInterrupted(*entry.position) && !findInterruptedWork(document))) {
        document.setLastRun(
            Mark{step, std::string{wasInterrupted(*entry.position) ? marks::interrupted : marks::closed}, true});
    }
}

} // namespace

std::optional<Recovery> findInterruptedWork(const Document& document)
{
    if (document.file().path().empty()) {
        return findUntitled(document, true);
    }
    const auto own = findOwn(document);
    if (!own || !wasInterrupted(*document.lastRun())) {
        return std::nullopt;
    }
    try {
        const auto& saved = document.file().savedScene();
        return hasSameContent(saved, Scene{document.history().tableAt(own->step, saved.table())}) ? std::nullopt : own;
    } catch (const Failure&) {
        return std::nullopt;
    }
}

Recovery findLastRun(const Document& document)
{
    const auto found = document.file().path().empty() ? findUntitled(document, false) : findOwn(document);
    if (!found) {
        throw Failure{"there is no earlier run to recover"};
    }
    return *found;
}

void recover(Document& document, const Recovery& recovery)
{
    if (recovery.untitledJournal.empty()) {
        document.jumpTo(recovery.step);
        return;
    }
    document.history().requireNoBlock();
    if (document.history().tree().size() > 0 || !document.file().path().empty()) {
        throw Failure{"this level has steps of its own: start a new one to recover another"};
    }
    document.adoptJournal(recovery.untitledJournal);
}

void dismiss(Document& document, const Recovery& recovery)
{
    if (!recovery.untitledJournal.empty()) {
        if (const auto claim = claimIfFree(recovery.untitledJournal); claim && claim->hasJournal()) {
            noteEnd(recovery.untitledJournal, marks::closed);
        }
    } else if (auto position = document.history().mark(History::positionMark);
               position && position->data == marks::interrupted) {
        position->data = marks::closed;
        document.setMark(History::positionMark, position);
    }
}

void absorbFurtherInstances(Document& document)
{
    auto entries = JournalFolder{document.journal().folder()}.furtherEntriesFor(document.file().path());
    std::ranges::reverse(entries);
    for (const auto& entry : entries) {
        const auto claim =
            entry.position && entry.position->data != marks::absorbed ? claimIfFree(entry.file) : std::nullopt;
        if (!claim) {
            continue;
        }
        try {
            {
                Journal theirs{entry.file, Database::Access::ReadOnly};
                absorbCheckpoints(document, theirs);
                if (entry.hasUnsavedWork()) {
                    absorbUnsavedWork(document, theirs, entry);
                }
            }
            if (document.history().journalTrouble() == nullptr) {
                noteEnd(entry.file, marks::absorbed);
            }
        } catch (const Failure&) { // NOLINT(bugprone-empty-catch): that journal stays as it is, for the next opening
        }
    }
}

} // namespace brushback
