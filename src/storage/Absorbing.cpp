#include "storage/Absorbing.h"

#include "document/Marks.h"
#include "history/journal/Journal.h"
#include "storage/OutsideChanges.h"
#include "storage/Recovery.h"
#include "storage/Renumbering.h"

#include <algorithm>
#include <ranges>

namespace brushback {
namespace {

constexpr std::string_view replacedNote = "replaced map";
constexpr std::string_view secondWindowNote = "second window";

std::string freeCheckpointName(const History& history, std::string_view name, std::string_view note)
{
    auto free = fmt::format("{} ({})", name, note);
    for (int count = 2; history.mark(marks::checkpoint(free)); ++count) {
        free = fmt::format("{} ({} {})", name, note, count);
    }
    return free;
}

/// Copies one journal into a document's history. "Their" steps are the journal's, and "ours" the document's.
class Absorber {
public:
    Absorber(MapDocument& document, History& history, const JournalEntry& entry)
        : m_document{document}, m_history{history}, m_entry{entry}, m_theirs{entry.file, Database::Access::ReadOnly},
          m_theirMarks{m_theirs.marks()}, m_theirBorders{statesFromOutside(m_theirMarks)},
          m_theirLastId{lastIdIn(m_theirMarks)}, m_ourLastId{lastIdIn(m_history.marks())}
    {
    }

    /// Returns false if some of the journal could not be read.
    bool absorb()
    {
        m_document.reserveIdsUpTo(m_theirLastId);
        findKnownStates();
        const auto steps = m_theirs.steps();
        const auto lastShared = lastSharedStep(steps);
        for (const auto& step : steps) {
            unlessDamaged([&] { absorbStep(step, step.id <= lastShared); });
        }
        for (const auto& each : m_theirMarks) {
            unlessDamaged([&] { absorbMark(each.first, each.second); });
        }
        if (m_entry.hasUnsavedWork() && m_entry.position->step) {
            unlessDamaged([&] { offerLastRun(); });
        }
        return m_isWhole;
    }

private:
    /// Where the children of one of their states go.
    struct Base {
        StepId step;
        std::shared_ptr<Renumbering> ids;
        /// What is made from it lacks a change that the file has.
        bool isStale = false;
    };

    void unlessDamaged(const std::function<void()>& work)
    {
        try {
            work();
        } catch (const Damaged&) {
            m_isWhole = false;
        }
    }

    void findKnownStates()
    {
        for (const auto& [name, theirs] : m_theirMarks) {
            const auto ours = name.starts_with(marks::savePrefix) ? m_history.mark(name) : std::nullopt;
            if (ours && ours->step && theirs.step) {
                m_known[*theirs.step] = *ours->step;
            }
        }
    }

    bool isOursToo(const StepInfo& theirs) const
    {
        const auto ours = m_history.step(theirs.id);
        return ours && ours->parent == theirs.parent && ours->time == theirs.time && ours->name == theirs.name;
    }

    /// A journal and its copy have the same steps up to the moment of copying.
    StepId lastSharedStep(const std::vector<StepInfo>& steps)
    {
        for (const auto& step : std::views::reverse(steps)) {
            if (isOursToo(step) && hasSameContent(theirScene(step.id), m_document.sceneAt(step.id))) {
                return step.id;
            }
        }
        return StepId::Start;
    }

    void absorbStep(const StepInfo& step, bool mayBeShared)
    {
        if (mayBeShared && (isOursToo(step) || !m_history.tree().contains(step.id))) {
            m_known[step.id] = step.id;
            m_known[step.parent] = step.parent;
            return;
        }
        const auto known = knownState(step.id);
        if (known && step.kind == StepKind::Outside) {
            return; // they only saw what we have seen
        }
        auto base = baseFor(step.parent);
        base.isStale = base.isStale || m_theirBorders.contains(step.id);
        auto viewStates = m_theirs.row(step.id).value().viewStates;
        for (auto& each : viewStates) {
            each = base.ids->applyToSelection(each, m_theirLastId);
        }
        const auto added = add(step, base, theirScene(step.id), viewStates);
        // What they did after saving the file as it is now goes on from our state of it.
        if (known != m_document.file().savedStep()) {
            m_bases[step.id] = {added, base.ids};
        }
    }

    StepId add(StepInfo info, const Base& base, const Scene& theirs, const ViewStates& viewStates)
    {
        info.parent = base.step;
        const auto added = m_history.addBranch(info, base.ids->apply(theirs).table(), viewStates);
        if (base.isStale || info.kind == StepKind::Outside) {
            noteStaleBranch(m_history, added);
        }
        return added;
    }

    Base baseFor(StepId state)
    {
        if (const auto found = m_bases.find(state); found != m_bases.end() && m_history.hasState(found->second.step)) {
            return found->second;
        }
        const auto known = knownState(state);
        return m_bases[state] = known ? baseAtKnown(*known, theirScene(state)) : baseAtStart(theirScene(state));
    }

    Base baseAtKnown(StepId known, const Scene& theirs)
    {
        const auto ours = m_document.sceneAt(known);
        const Base base{known, std::make_shared<Renumbering>(m_document, ours, theirs, m_ourLastId),
                        !m_history.tree().descendsFrom(known, m_document.file().savedStep())};
        return hasSameValues(ours, base.ids->apply(theirs)) ? base : addRoot(base, theirs);
    }

    /// For a state that we have never seen. Away from the present if possible, so that redo does not lead into it.
    Base baseAtStart(const Scene& theirs)
    {
        if (!m_unrelatedIds) {
            m_unrelatedIds = std::make_shared<Renumbering>(m_document, m_document.scene(), theirs, m_ourLastId);
        }
        const auto parent = m_history.hasState(StepId::Start) ? StepId::Start : m_history.current();
        return addRoot({parent, m_unrelatedIds, true}, theirs);
    }

    Base addRoot(const Base& base, const Scene& theirs)
    {
        const StepInfo info{.name = m_entry.isReplaced ? "The Map That Was Replaced" : "Work from a Second Window",
                            .time = stepTimeNow()};
        return {add(info, base, theirs, {}), base.ids};
    }

    std::optional<StepId> knownState(StepId state) const
    {
        const auto found = m_known.find(state);
        return found != m_known.end() && m_history.hasState(found->second) ? std::optional{found->second}
                                                                           : std::nullopt;
    }

    StepId ourStateFor(StepId state)
    {
        const auto known = m_bases.contains(state) ? std::nullopt : knownState(state);
        return known ? *known : baseFor(state).step;
    }

    Scene theirScene(StepId state)
    {
        m_lastTable = m_theirs.tableAt(state, m_lastTable);
        return Scene{m_lastTable};
    }

    void absorbMark(const std::string& name, Mark mark)
    {
        const bool isCheckpoint = name.starts_with(marks::checkpointPrefix);
        const bool isNewSave = name.starts_with(marks::savePrefix) && !m_history.mark(name);
        if (name.starts_with(marks::copiedPrefix)) {
            m_history.setMark(name, mark);
        } else if ((isCheckpoint || isNewSave) && mark.step && m_theirs.hasState(*mark.step)) {
            mark.step = ourStateFor(*mark.step);
            m_history.setMark(isCheckpoint ? nameCheckpoint(name.substr(marks::checkpointPrefix.size()), mark) : name,
                              mark);
        }
    }

    /// Returns the name of its mark.
    std::string nameCheckpoint(const std::string& name, const Mark& checkpoint)
    {
        const auto taken = m_history.mark(marks::checkpoint(name));
        if (taken && taken->step != checkpoint.step) {
            return marks::checkpoint(
                freeCheckpointName(m_history, name, m_entry.isReplaced ? replacedNote : secondWindowNote));
        }
        if (!taken && m_entry.isReplaced) {
            m_history.setMark(std::string{marks::inheritedPrefix} + name, Mark{});
        }
        return marks::checkpoint(name);
    }

    /// Work that was cut off comes before work that was discarded, and otherwise the newer.
    void offerLastRun()
    {
        const auto step = ourStateFor(*m_entry.position->step);
        const bool isCutOff = wasInterrupted(*m_entry.position);
        if (isCutOff != findInterruptedWork(m_document).has_value() ? isCutOff : isNewerThanOurLastRun()) {
            m_document.setLastRun(Mark{step, std::string{isCutOff ? marks::interrupted : marks::closed}, true});
        }
    }

    bool isNewerThanOurLastRun() const
    {
        const auto ours = m_document.lastRun().value_or(Mark{}).step;
        return !ours || m_history.step(*ours).value_or(StepInfo{}).time < m_entry.time;
    }

    MapDocument& m_document;
    History& m_history;
    const JournalEntry& m_entry;
    Journal m_theirs;
    Marks m_theirMarks;
    std::set<StepId> m_theirBorders;
    NodeId m_theirLastId;
    NodeId m_ourLastId;
    /// Their states that we had already.
    std::map<StepId, StepId> m_known;
    std::map<StepId, Base> m_bases;
    std::shared_ptr<Renumbering> m_unrelatedIds;
    Table m_lastTable;
    bool m_isWhole = true;
};

bool isJournalWorking(const History& history)
{
    return history.hasJournal() && history.journalTrouble() == nullptr;
}

} // namespace

void absorbFurtherJournals(MapDocument& document, History& history)
{
    if (!document.journal().isFirstInstance()) {
        return;
    }
    const auto entries = JournalFolder{document.journal().folder()}.furtherEntriesFor(document.file().path());
    for (const auto& entry : std::views::reverse(entries)) {
        // The first release took in only the last state and the checkpoints, and left the journal marked.
        const bool isDone = entry.isSetAside || (entry.position && entry.position->data == marks::absorbed);
        const auto claim = isDone ? std::nullopt : JournalClaim::ifFree(entry.file);
        if (!claim || !isJournalWorking(history)) {
            continue;
        }
        try {
            const bool isWhole = Absorber{document, history, entry}.absorb();
            history.writeJournal();
            history.syncJournal();
            if (!isWhole) {
                claim->setJournalAside();
            } else if (isJournalWorking(history)) {
                claim->deleteJournal();
            }
        } catch (const Failure&) { // NOLINT(bugprone-empty-catch): that journal stays as it is, for the next opening
        }
        history.leadRedoTo(document.lastRun().value_or(Mark{}).step.value_or(history.current()));
    }
}

void freeInheritedCheckpointName(MapDocument& document, std::string_view name)
{
    const auto& history = document.history();
    const auto inherited = std::string{marks::inheritedPrefix}.append(name);
    if (history.mark(inherited) && !document.isInBlock()) {
        document.setMarks({{marks::checkpoint(freeCheckpointName(history, name, replacedNote)),
                            history.mark(marks::checkpoint(name))},
                           {marks::checkpoint(name), std::nullopt},
                           {inherited, std::nullopt}});
    }
}

} // namespace brushback
