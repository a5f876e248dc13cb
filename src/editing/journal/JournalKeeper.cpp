#include "editing/journal/JournalKeeper.h"

#include "editing/journal/Marks.h"
#include "history/journal/JournalLink.h"

#include <utility>

namespace brushback {
namespace {

std::unique_ptr<Journal> openForWriting(const Path& file)
{
    return std::make_unique<Journal>(file, Database::Access::ReadWrite);
}

void noteClosed(History& history)
{
    const auto position = history.mark(History::positionMark);
    if (position && position->data.empty()) {
        history.setMark(History::positionMark, Mark{position->step, std::string{marks::closed}, true});
    }
}

/// Tells a failure to read the map from one to read its journal.
struct MapFailure {
    std::exception_ptr cause;
};

} // namespace

JournalKeeper::JournalKeeper(Path folder, const Path& map)
    : m_folder{std::move(folder)}, m_map{map.empty() ? map : canonicalOf(map)}
{
}

std::unique_ptr<History> JournalKeeper::resume(const Hash& mapHash, const HistoryLimits& limits,
                                               const std::function<void()>& readOutsideChange)
{
    if (m_folder.empty()) {
        return nullptr;
    }
    try {
        m_claim = claimFreeSlot(false);
        if (!isFirstInstance()) {
            m_notices.emplace_back(
                "This map is open in another Brushback too. Your work here goes into a journal of its own.");
        } else if (const auto moved =
                       m_claim->hasJournal() ? std::nullopt : JournalFolder{m_folder}.findMoved(mapHash)) {
            if (const auto old = JournalClaim::tryFor(moved->file)) {
                old->moveJournalTo(m_claim->file());
            }
        }
        if (!m_claim->hasJournal()) {
            return nullptr;
        }
        auto journal = openForWriting(m_claim->file());
        if (!journal->newest()) {
            return nullptr; // the run that made it died before its first write
        }
        auto state = journal->mark(marks::save(mapHash));
        if (!state) {
            try {
                readOutsideChange();
            } catch (...) {
                throw MapFailure{std::current_exception()};
            }
            state = journal->mark(marks::file);
        }
        if (!state || !state->step) {
            throw Damaged{"it does not say which step was saved"};
        }
        auto history = std::make_unique<History>(std::move(journal), *state->step, limits);
        history->setMark(marks::path, Mark{.data = utf8Of(m_map)});
        return history;
    } catch (const MapFailure& failure) {
        std::rethrow_exception(failure.cause);
    } catch (const Damaged& damage) {
        setAside(damage.what());
    } catch (const Failure& failure) {
        m_claim.reset();
        m_notices.push_back(fmt::format("The journal cannot be opened ({}), so earlier steps are out of reach for now.",
                                        failure.what()));
    }
    return nullptr;
}

std::unique_ptr<History> JournalKeeper::adopt(History& history, const Path& untitledJournal)
{
    auto claim = JournalClaim::tryFor(untitledJournal);
    if (!claim || !claim->hasJournal()) {
        throw Failure{"another Brushback has taken up that level"};
    }
    auto journal = openForWriting(untitledJournal);
    const auto state = journal->mark(History::positionMark).value_or(Mark{}).step.value_or(StepId::Start);
    auto adopted = std::make_unique<History>(std::move(journal), state, history.limits());
    adopted->jumpTo(state);
    m_claim.swap(claim);
    history.stopJournal();
    if (claim) {
        claim->deleteJournal();
    }
    return adopted;
}

void JournalKeeper::start(History& history)
{
    if (m_folder.empty()) {
        return;
    }
    m_nextStart = std::chrono::steady_clock::now() + std::chrono::seconds{1};
    try {
        if (!m_claim) {
            m_claim = claimFreeSlot(true);
        }
        history.setMark(marks::path, Mark{.data = utf8Of(m_map)});
        if (history.tree().size() > 0) {
            history.setMark(History::positionMark, Mark{.step = history.current(), .keepsState = true});
        }
        m_claim->deleteJournal(); // at most what an earlier try has left
        history.startJournal(openForWriting(m_claim->file()));
        m_startFailure.clear();
    } catch (const Failure& failure) {
        m_startFailure = failure.what();
    }
}

void JournalKeeper::moveTo(History& history, const Path& map)
{
    const bool wasUntitled = m_map.empty();
    m_map = canonicalOf(map);
    if (m_folder.empty()) {
        return;
    }
    noteClosed(history);
    const auto old = std::exchange(m_claim, std::nullopt);
    try {
        auto claim = claimFreeSlot(false);
        if (claim.hasJournal()) {
            claim.setJournalAside(); // it is the history of the map that has been overwritten
        }
        m_claim = std::move(claim);
        if (history.hasJournal()) {
            history.continueInCopy(m_claim->file());
            history.setMark(marks::path, Mark{.data = utf8Of(m_map)});
            if (wasUntitled) {
                old->deleteJournal();
            }
        }
    } catch (const Failure& failure) {
        history.stopJournal();
        m_startFailure = failure.what();
    }
}

void JournalKeeper::maintain(History& history)
{
    const auto* trouble = history.journalTrouble();
    if (trouble != nullptr && trouble->isDamaged) {
        const auto why = trouble->message;
        history.stopJournal();
        setAside(why);
        start(history);
    } else if (trouble != nullptr) {
        history.catchUpJournal();
    } else if (!history.hasJournal() && !m_folder.empty() && std::chrono::steady_clock::now() >= m_nextStart) {
        start(history);
    }
}

void JournalKeeper::close(History& history)
{
    m_nextStart = {};
    maintain(history);
    if (!history.hasJournal()) {
        return;
    }
    noteClosed(history);
    history.writeJournal();
    history.stopJournal();
    if (m_map.empty() && !history.mark(History::positionMark)) {
        m_claim->deleteJournal();
    }
    m_claim.reset();
    if (m_map.empty()) {
        dropOldUntitledJournals();
    }
}

void JournalKeeper::forget(History& history)
{
    history.stopJournal();
    if (m_claim) {
        m_claim->deleteJournal();
    }
}

void JournalKeeper::setFolder(History& history, const Path& folder)
{
    if (folder != m_folder) {
        close(history);
        m_claim.reset();
        m_startFailure.clear();
        m_folder = folder;
        start(history);
    }
}

bool JournalKeeper::isFirstInstance() const
{
    return !m_map.empty() && file() == JournalFolder{m_folder}.fileFor(m_map);
}

std::string JournalKeeper::warning(const History& history) const
{
    const auto* trouble = history.journalTrouble();
    const auto& cause = trouble != nullptr ? trouble->message : m_startFailure;
    return cause.empty()
               ? ""
               : fmt::format("The journal cannot be written: {}. Your steps are kept in memory until it can.", cause);
}

JournalClaim JournalKeeper::claimFreeSlot(bool mustBeUnused) const
{
    const JournalFolder folder{m_folder};
    for (int slot = 1;; ++slot) {
        auto claim = JournalClaim::tryFor(m_map.empty() ? folder.newUntitledFile() : folder.fileFor(m_map, slot));
        if (claim && !(mustBeUnused && claim->hasJournal())) {
            return std::move(*claim);
        }
    }
}

void JournalKeeper::setAside(std::string_view why)
{
    try {
        const auto aside = m_claim->setJournalAside();
        m_notices.push_back(fmt::format("The journal has been set aside as {}, because {}. A new one starts here.",
                                        utf8Of(aside), why));
    } catch (const Failure&) {
        m_claim.reset();
        m_notices.push_back(fmt::format("The journal cannot be used, because {}.", why));
    }
}

void JournalKeeper::dropOldUntitledJournals() const
{
    constexpr std::size_t mostDiscardedLevels = 10;
    std::size_t discarded = 0;
    try {
        for (const auto& entry : JournalFolder{m_folder}.untitledEntries()) {
            const bool isDiscarded = entry.position && entry.position->data == marks::closed;
            if ((!entry.position && !entry.isSetAside) || (isDiscarded && ++discarded > mostDiscardedLevels)) {
                if (const auto claim = JournalClaim::tryFor(entry.file)) {
                    claim->deleteJournal();
                }
            }
        }
    } catch (const Failure&) { // NOLINT(bugprone-empty-catch): the next close will try again
    }
}

} // namespace brushback
