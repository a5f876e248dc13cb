#include "storage/JournalFolder.h"

#include "document/Marks.h"
#include "history/History.h"
#include "history/journal/Journal.h"
#include "support/Failure.h"

#include <QDir>
#include <QLockFile>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QUuid>

#include <algorithm>

namespace brushback {
namespace {

namespace fs = std::filesystem;

/// The log comes first, so that a rename that is cut short never leaves it beside another database.
constexpr std::array fileSuffixes{"-wal", "-shm", ""};

Path withSuffix(Path file, std::string_view suffix)
{
    return file += suffix;
}

constexpr std::string_view untitledPrefix = "untitled-";

std::string newUuid()
{
    return QUuid::createUuid().toString(QUuid::Id128).toStdString();
}

std::string stemFor(const Path& map)
{
    return hexOf(hashOf(utf8Of(canonicalOf(map))));
}

std::optional<JournalEntry> readEntry(const Path& file, bool isSetAside)
{
    JournalEntry entry{.file = file, .isSetAside = isSetAside};
    try {
        if (!isSetAside) {
            Journal journal{file, Database::Access::ReadOnly};
            const auto dataOf = [&](std::string_view mark) { return journal.mark(mark).value_or(Mark{}).data; };
            const auto saved = journal.mark(marks::file).value_or(Mark{});
            entry.map = pathOfUtf8(dataOf(marks::path));
            entry.mapHash = saved.data;
            entry.mapChangeTime = dataOf(marks::fileChanged);
            entry.mapWriteTime = dataOf(marks::fileWritten);
            entry.savedStep = saved.step.value_or(StepId::Start);
            entry.position = journal.mark(History::positionMark);
            entry.serial = QByteArray::fromStdString(dataOf(marks::serial)).toULongLong();
            if (const auto newest = journal.newest()) {
                entry.time = journal.row(*newest)->info.time;
            }
        }
    } catch (const Failure&) {
        return std::nullopt;
    }
    for (const auto* suffix : fileSuffixes) {
        std::error_code error;
        const auto size = fs::file_size(withSuffix(file, suffix), error);
        entry.size.value += error ? 0 : size;
    }
    return entry;
}

} // namespace

std::optional<JournalClaim> JournalClaim::tryFor(const Path& file)
{
    std::error_code error;
    fs::create_directories(file.parent_path(), error);
    fs::permissions(file.parent_path(), fs::perms::owner_all, error);

    JournalClaim claim;
    claim.m_file = file;
    claim.m_lock = std::make_shared<QLockFile>(QString::fromStdU16String(withSuffix(file, ".lock").u16string()));
    // Age matters only for a lock file that a kill has left empty: Qt never breaks the lock of a running process.
    claim.m_lock->setStaleLockTime(std::chrono::milliseconds{200});
    if (claim.m_lock->tryLock(0)) {
        return claim;
    }
    if (claim.m_lock->error() != QLockFile::LockFailedError) {
        throw Failure{"{} cannot be written to", utf8Of(file.parent_path())};
    }
    return std::nullopt;
}

std::optional<JournalClaim> JournalClaim::ifFree(const Path& file)
{
    try {
        return tryFor(file);
    } catch (const Failure&) {
        return std::nullopt;
    }
}

bool JournalClaim::hasJournal() const
{
    std::error_code error;
    return fs::exists(m_file, error);
}

void JournalClaim::moveJournalTo(const Path& target) const
{
    for (const auto* suffix : fileSuffixes) {
        std::error_code error;
        fs::rename(withSuffix(m_file, suffix), withSuffix(target, suffix), error);
    }
    if (hasJournal()) {
        throw Failure{"{} cannot be renamed", utf8Of(m_file)};
    }
}

Path JournalClaim::setJournalAside() const
{
    auto aside =
        Path{m_file}.replace_extension(fmt::format("aside-{}.sqlite", stepTimeNow().time_since_epoch().count()));
    moveJournalTo(aside);
    return aside;
}

void JournalClaim::deleteJournal() const
{
    for (const auto* suffix : fileSuffixes) {
        std::error_code error;
        fs::remove(withSuffix(m_file, suffix), error);
    }
}

Path JournalFolder::defaultPath()
{
    return Path{QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation).toStdU16String()} / "brushback";
}

Path JournalFolder::fileFor(const Path& map, int slot) const
{
    return m_path /
           (slot == 1 ? fmt::format("{}.sqlite", stemFor(map)) : fmt::format("{}-{}.sqlite", stemFor(map), slot));
}

Path JournalFolder::newUntitledFile() const
{
    return m_path / fmt::format("{}{}.sqlite", untitledPrefix, newUuid());
}

bool JournalFolder::isUntitled(const Path& file)
{
    return utf8Of(file.filename()).starts_with(untitledPrefix);
}

Path JournalFolder::newReplacedFile(const Path& map) const
{
    return m_path / fmt::format("{}-replaced-{}.sqlite", stemFor(map), newUuid());
}

Path JournalFolder::newFurtherFile(const Path& map) const
{
    return m_path / fmt::format("{}-{}.sqlite", stemFor(map), newUuid());
}

std::vector<JournalEntry> JournalFolder::untitledEntries() const
{
    auto found = entriesStartingWith(std::string{untitledPrefix});
    std::ranges::stable_sort(found, std::greater{}, &JournalEntry::serial);
    return found;
}

std::vector<JournalEntry> JournalFolder::furtherEntriesFor(const Path& map) const
{
    return entriesStartingWith(stemFor(map) + "-");
}

std::optional<JournalEntry> JournalFolder::entryFor(const Path& map) const
{
    return readEntry(fileFor(map), false);
}

Mark JournalFolder::nextSerial() const
{
    const auto untitled = untitledEntries();
    return {.data = std::to_string(untitled.empty() ? 1 : untitled.front().serial + 1)};
}

std::vector<JournalEntry> JournalFolder::entriesStartingWith(const std::string& prefix) const
{
    static const QRegularExpression journalName{
        R"(^(?:untitled-)?[0-9a-f]{32}(-replaced)?(?:-[0-9a-f]+)?(\.aside-\d+)?\.sqlite$)"};
    std::vector<JournalEntry> found;
    for (const auto& name :
         QDir{m_path}.entryList({QString::fromStdString(prefix + "*.sqlite")}, QDir::Files | QDir::NoSymLinks)) {
        if (const auto match = journalName.match(name); match.hasMatch()) {
            if (auto entry = readEntry(m_path / name.toStdString(), match.capturedLength(2) > 0)) {
                entry->isReplaced = match.capturedLength(1) > 0;
                found.push_back(std::move(*entry));
            }
        }
    }
    std::ranges::sort(found, std::greater{}, &JournalEntry::time);
    return found;
}

} // namespace brushback
