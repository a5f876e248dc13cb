// The members of History that deal with its journal.

#include "history/History.h"
#include "history/Snapshots.h"
#include "history/journal/JournalLink.h"

#include <algorithm>

namespace brushback {
namespace {

StepRow requireRow(Journal& journal, StepId id)
{
    auto row = journal.row(id);
    if (!row) {
        throw Damaged{"step {} is missing", number(id)};
    }
    return std::move(*row);
}

} // namespace

History::History(std::unique_ptr<Journal> journal, StepId state, const HistoryLimits& limits)
    : m_tree{journal->tree()}, m_marks{journal->marks()}, m_limits{limits}, m_current{state},
      m_newest{journal->newest().value_or(StepId::Start)}
{
    journal->setCap(limits.diskCap);
    journal->nextDiskId();
    m_journal = std::make_unique<JournalLink>(std::move(journal), m_store, m_steps, m_newest + 1);
    try {
        const auto place = placeOf(state);
        loadFromJournal(place.value_or(Place{state, Side::After}), {});
    } catch (const Failure&) {
        if (const auto* trouble = journalTrouble(); trouble != nullptr && trouble->isDamaged) {
            throw Damaged{"{}", trouble->message};
        }
        throw;
    }
    // Redo leads to where the last run ended.
    leadRedoTo(mark(positionMark).value_or(Mark{}).step.value_or(state));
}

std::optional<History::Place> History::placeOf(StepId state) const
{
    const auto child = m_tree.redoChild(state);
    if (!m_steps.contains(state) && child && (m_steps.contains(*child) || !m_tree.contains(state))) {
        return Place{*child, Side::Before};
    }
    const auto isLoose = [&](Journal& journal) { return journal.row(state).has_value(); };
    if (m_tree.contains(state) || m_keptStates.contains(state) || (m_journal && m_journal->read(isLoose))) {
        return Place{state, Side::After};
    }
    return std::nullopt;
}

Table History::tableAt(StepId state, const Table& similar) const
{
    const auto place = state == m_current ? std::nullopt : placeOf(state);
    if (!place) {
        if (state != m_current) {
            failNoStep(state);
        }
        return m_table;
    }
    if (m_steps.contains(place->step)) {
        return loadSnapshot(m_store, m_steps.end(place->step, place->side).root, similar);
    }
    if (const auto* kept = keptStateAt(*place)) {
        return kept->table;
    }
    return m_journal->read([&](Journal& journal) {
        return journal.snapshots()
            .load(requireRow(journal, place->step).roots[number(place->side)], similar, m_store)
            .table;
    });
}

std::string History::loadFromJournal(Place place, const Table& similar)
{
    return m_journal->read([&](Journal& journal) {
        auto row = requireRow(journal, place.step);
        const auto [table, diskIds] = journal.snapshots().load(row.roots[number(place.side)], similar, m_store);
        const auto root = takeSnapshot(m_store, table);
        for (const auto& [hash, diskId] : diskIds) {
            m_store.setDiskId(m_store.find(hash), diskId);
        }
        setPresent(table, root);
        // Nothing in memory leads here, so this state takes the newest one's place outside the cap.
        exemptPresent();
        return std::move(row.viewStates[number(place.side)]);
    });
}

std::optional<StepInfo> History::step(StepId id) const
{
    if (!m_tree.contains(id)) {
        return std::nullopt;
    }
    try {
        return m_steps.contains(id) ? m_steps.info(id)
                                    : m_journal->read([&](Journal& journal) { return requireRow(journal, id).info; });
    } catch (const Failure&) {
        return std::nullopt; // journalTrouble() tells of damage
    }
}

std::vector<StepInfo> History::steps() const
{
    auto all = m_journal ? m_journal->read(std::mem_fn(&Journal::steps)) : std::vector<StepInfo>{};
    std::erase_if(all, [&](const StepInfo& each) { return m_steps.contains(each.id) || !m_tree.contains(each.id); });
    for (auto id = m_steps.oldest(); m_steps.contains(id); id = id + 1) {
        all.push_back(m_steps.info(id));
    }
    return all;
}

void History::startJournal(std::unique_ptr<Journal> journal)
{
    stopJournal();
    journal->setCap(m_limits.diskCap);
    auto link = std::make_unique<JournalLink>(std::move(journal), m_store, m_steps, StepId::Start);
    const auto keep = [&](StepId state) {
        if (!m_steps.contains(state) && hasState(state)) {
            link->addLooseState(state, tableAt(state, m_table));
        }
    };
    keep(m_current);
    std::erase_if(m_marks, [&](const auto& each) { return each.second.step && !hasState(*each.second.step); });
    for (const auto& [name, each] : m_marks) {
        link->touchMark(name);
        if (each.step) {
            keep(*each.step);
        }
    }
    m_journal = std::move(link);
    m_journal->write(m_marks, m_table, true);
}

void History::continueInCopy(const std::filesystem::path& file)
{
    writeJournal();
    m_journal->read([&](Journal& journal) { journal.copyTo(file); });
    auto copy = std::make_unique<Journal>(file, Database::Access::ReadWrite);
    copy->setCap(m_limits.diskCap);
    m_journal->switchTo(std::move(copy));
}

void History::stopJournal()
{
    m_journal.reset();
    m_store.forgetDiskIds();
    m_tree.remove(StepId::Start, m_steps.size() > 0 ? m_steps.oldest() - 1 : m_newest);
}

void History::loadMarkedStates()
{
    m_keptStates.try_emplace(m_current, KeptState{m_table});
    for (const auto& [name, each] : m_marks) {
        try {
            if (each.keepsState && each.step) {
                m_keptStates.try_emplace(*each.step, KeptState{tableAt(*each.step, m_table)});
            }
        } catch (const Failure&) { // NOLINT(bugprone-empty-catch): damage to one state need not cost the others
        }
    }
}

void History::writeJournal()
{
    if (m_journal) {
        m_journal->write(m_marks, m_table);
        m_journal->trim({m_current, m_store, [this](StepId oldest) { forgetStepsBefore(oldest); }});
    }
}

void History::catchUpJournal()
{
    if (m_journal && m_journal->isWorthTrying()) {
        writeJournal();
    }
}

void History::syncJournal()
{
    if (m_journal) {
        m_journal->read(std::mem_fn(&Journal::sync));
    }
}

bool History::isJournalDeleted() const
{
    return m_journal && m_journal->isDeleted();
}

const JournalTrouble* History::journalTrouble() const
{
    return m_journal && m_journal->trouble() ? &*m_journal->trouble() : nullptr;
}

void History::setLimits(const HistoryLimits& limits)
{
    m_limits = limits;
    if (m_journal) {
        m_journal->read([&](Journal& journal) { journal.setCap(limits.diskCap); });
    }
    writeJournal();
    enforceLimits();
}

void History::forgetStepsBefore(StepId oldest)
{
    if (oldest > StepId::Start) {
        m_tree.remove(StepId::Start, oldest - 1);
    }
    while (m_steps.size() > 0 && m_steps.oldest() < oldest) {
        m_steps.dropOldest();
    }
    std::erase_if(m_marks, [&](const auto& each) {
        const auto step = each.second.step;
        return step && *step < oldest && step != m_current && !isMarkedToKeep(*step);
    });
}

} // namespace brushback
