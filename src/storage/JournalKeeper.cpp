#include "storage/JournalKeeper.h"

#include "document/Marks.h"
#include "history/journal/JournalLink.h"
#include "storage/MovedMaps.h"
#include "storage/OutsideChanges.h"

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

/// Nothing unless the journal has both the mark and its state.
std::optional<StepId> markedState(Journal& journal, std::string_view name)
{
    const auto step = journal.mark(name).value_or(Mark{}).step;
    return step && journal.hasState(*step) ? step : std::nullopt;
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
                                               const std::function<void(StepId saved)>& readOutsideChange)
{
    if (m_folder.empty()) {
        return nullptr;
    }
    try {
        m_claim = claimFreeSlot(false);
        if (!isFirstInstance()) {
            m_notices.emplace_back(
                "This map is open in another Brushback too. Your work here goes into a journal of its own.");
        } else {
            takeUpMovedJournal(mapHash);
        }
        if (!m_claim->hasJournal()) {
            return nullptr;
        }
        auto journal = openForWriting(m_claim->file());
        if (!journal->newest()) {
            return nullptr; // the run that made it died before its first write
        }
        auto state = markedState(*journal, marks::save(mapHash));
        if (!state) {
            state = markedState(*journal, marks::file).value_or(*journal->newest());
            try {
                readOutsideChange(*state);
            } catch (...) {
                throw MapFailure{std::current_exception()};
            }
        }
        const auto outsideSteps = journal->stepsOfKind(StepKind::Outside);
        auto history = std::make_unique<History>(std::move(journal), *state, limits);
        const auto formerPath = history->mark(marks::path).value_or(Mark{}).data;
        if (!formerPath.empty() && !areInOneFolder(pathOfUtf8(formerPath), m_map)) {
            history->setMark(std::string{marks::formerPathPrefix} + formerPath, Mark{});
        }
        history->setMark(marks::path, Mark{.data = utf8Of(m_map)});
        if (marksUnder(history->marks(), marks::outsidePrefix).empty()) { // the first release wrote none
            for (const auto step : outsideSteps) {
                noteOutsideChange(*history, step, step);
            }
        }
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

void JournalKeeper::takeUpMovedJournal(const Hash& mapHash)
{
    const JournalFolder folder{m_folder};
    const auto own = folder.entryFor(m_map);
    if (own && own->mapHash == hexOf(mapHash) && own->mapChangeTime == changeTimeOf(m_map)) {
        return;
    }
    const auto copy = copyMoved(mapHash);
    if (!copy || (m_claim->hasJournal() && (!own || hasSeenSaved(folder, m_map, mapHash)))) {
        return; // any copy is taken in as branches
    }
    m_claim->moveJournalTo(folder.newReplacedFile(m_map));
    copy->moveJournalTo(m_claim->file());
}

bool JournalKeeper::fetchMovedJournal(const Hash& mapHash)
{
    return !m_folder.empty() && copyMoved(mapHash);
}

std::optional<JournalClaim> JournalKeeper::copyMoved(const Hash& mapHash)
{
    const JournalFolder folder{m_folder};
    std::optional<JournalClaim> best;
    for (const auto& moved : findMovedJournals(folder, m_map, mapHash)) {
        try {
            auto copy = copyMovedJournal(folder, moved, m_map);
            if (!best) {
                best = std::move(copy);
            }
        } catch (const Failure& failure) {
            m_hasMissedMovedJournal = true;
            m_notices.push_back(fmt::format("The history that this map had as {} cannot be copied for now: {}.",
                                            utf8Of(moved.map), failure.what()));
        }
    }
    return best;
}

void JournalKeeper::noteFileTime(History& history) const
{
    history.setMark(marks::fileChanged, Mark{.data = m_hasMissedMovedJournal ? "" : changeTimeOf(m_map)});
    history.setMark(marks::fileWritten, Mark{.data = writeTimeOf(m_map)});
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
    adopted->setMark(marks::serial, JournalFolder{m_folder}.nextSerial());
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
    history.expectJournal(!m_folder.empty());
    if (m_folder.empty()) {
        return;
    }
    attempt([&] {
        if (!m_claim) {
            m_claim = claimFreeSlot(true);
        }
        history.setMark(marks::path, Mark{.data = utf8Of(m_map)});
        if (m_map.empty()) {
            history.setMark(marks::serial, JournalFolder{m_folder}.nextSerial());
        }
        if (history.newest() != StepId::Start) {
            history.setMark(History::positionMark, Mark{.step = history.current(), .keepsState = true});
        }
        m_claim->deleteJournal(); // at most what an earlier try has left
        history.startJournal(openForWriting(m_claim->file()));
    });
    if (!history.hasJournal() && m_claim) {
        m_claim->deleteJournal();
        m_claim.reset(); // its folder may be gone
    }
}

void JournalKeeper::moveTo(History& history, const Path& map)
{
    m_map = canonicalOf(map);
    if (!m_folder.empty()) {
        m_isMoveDue = true;
        attempt([&] { finishMove(history); });
    }
}

void JournalKeeper::finishMove(History& history)
{
    auto claim = claimFreeSlot(false);
    claim.moveJournalTo(JournalFolder{m_folder}.newReplacedFile(m_map));
    const auto old = m_claim;
    if (history.hasJournal()) {
        noteClosed(history);
        continueInCopy(history, std::move(claim));
        if (old && JournalFolder::isUntitled(old->file())) {
            history.syncJournal();
            old->deleteJournal();
        }
    } else {
        m_claim = std::move(claim);
        start(history);
    }
    m_isMoveDue = false;
}

void JournalKeeper::continueInCopy(History& history, JournalClaim claim)
{
    try {
        claim.deleteJournal(); // at most a log that has lost its database
        history.continueInCopy(claim.file());
    } catch (const Failure&) {
        claim.deleteJournal();
        throw;
    }
    m_claim = std::move(claim);
    history.setMark(marks::path, Mark{.data = utf8Of(m_map)});
    history.writeJournal();
}

void JournalKeeper::replaceDeleted(History& history)
{
    // The open files can still be read. The old lock must go first, since giving it up deletes the file of its name.
    m_claim.reset();
    continueInCopy(history, claimFreeSlot(true));
    m_notices.emplace_back("The journal was deleted while the level was open, and has been written again.");
}

void JournalKeeper::replaceDamaged(History& history)
{
    const auto why = history.journalTrouble()->message;
    history.loadMarkedStates();
    history.stopJournal();
    if (m_claim) {
        setAside(why);
    }
    if (std::exchange(m_isMoveDue, false)) {
        m_claim.reset();
    }
    start(history);
}

void JournalKeeper::maintain(History& history)
{
    const auto* trouble = history.journalTrouble();
    if (trouble != nullptr && trouble->isDamaged) {
        replaceDamaged(history);
        return;
    }
    if (trouble != nullptr) {
        history.catchUpJournal();
    }
    if (m_folder.empty() || std::chrono::steady_clock::now() < m_nextTry) {
        return;
    }
    if (m_isMoveDue) {
        attempt([&] { finishMove(history); });
    } else if (!history.hasJournal()) {
        start(history);
    } else if (!m_claim || history.isJournalDeleted()) {
        attempt([&] { replaceDeleted(history); });
    }
}

void JournalKeeper::attempt(const std::function<void()>& work)
{
    m_failure.clear();
    m_nextTry = {};
    try {
        work();
    } catch (const Failure& failure) {
        m_failure = failure.what();
        m_nextTry = std::chrono::steady_clock::now() + std::chrono::seconds{1};
    }
}

void JournalKeeper::close(History& history)
{
    m_nextTry = {};
    maintain(history);
    if (!history.hasJournal()) {
        return;
    }
    const bool isBlank = m_map.empty() && !history.mark(History::positionMark);
    if (m_map.empty() && !isBlank) {
        history.setMark(marks::serial, JournalFolder{m_folder}.nextSerial());
    }
    noteClosed(history);
    history.writeJournal();
    history.stopJournal();
    if (isBlank && m_claim) {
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
    if (std::exchange(m_isMoveDue, false)) {
        m_claim.reset();
    }
}

void JournalKeeper::setFolder(History& history, const Path& folder)
{
    if (folder != m_folder) {
        history.loadMarkedStates();
        close(history);
        m_claim.reset();
        m_isMoveDue = false;
        m_failure.clear();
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
    const auto& cause = trouble != nullptr ? trouble->message : m_failure;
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
