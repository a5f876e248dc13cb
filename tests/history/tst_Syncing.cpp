#include "history/History.h"
#include "history/journal/Journal.h"
#include "support/Levels.h"
#include "support/Suites.h"

#include <sqlite3.h>

#include <atomic>

namespace brushback {
namespace {

/// While it lasts, it counts how often SQLite syncs a database's main file.
class SyncCounter {
public:
    SyncCounter()
    {
        system = sqlite3_vfs_find(nullptr);
        m_counting = *system;
        m_counting.zName = "counting";
        m_counting.xOpen = open;
        sqlite3_vfs_register(&m_counting, 1);
    }
    SyncCounter(const SyncCounter&) = delete;
    SyncCounter& operator=(const SyncCounter&) = delete;
    ~SyncCounter()
    {
        sqlite3_vfs_unregister(&m_counting);
        sqlite3_vfs_register(system, 1);
    }

    static inline std::atomic<int> count = 0;

private:
    static int open(sqlite3_vfs* /*counting*/, const char* name, sqlite3_file* file, int flags, int* flagsOut)
    {
        const int code = system->xOpen(system, name, file, flags, flagsOut);
        if (code == SQLITE_OK && (flags & SQLITE_OPEN_MAIN_DB) != 0) {
            static const auto* const real = file->pMethods;
            static const auto methods = [] {
                auto changed = *real;
                changed.xSync = [](sqlite3_file* synced, int how) {
                    ++count;
                    return real->xSync(synced, how);
                };
                return changed;
            }();
            file->pMethods = &methods;
        }
        return code;
    }

    static inline sqlite3_vfs* system = nullptr;
    sqlite3_vfs m_counting{};
};

} // namespace

class SyncingTest : public QObject {
    Q_OBJECT

private slots:
    /// After a power cut, SQLite would delete a log that lay beside an empty file.
    void aNewJournalsMainFileReachesTheDisk()
    {
        const Folder folder;
        const SyncCounter counter;
        History history{Table{}};
        history.startJournal(std::make_unique<Journal>(folder / "new.sqlite", Database::Access::ReadWrite));
        QTRY_VERIFY_WITH_TIMEOUT(SyncCounter::count > 0, 20'000);
    }
};

} // namespace brushback

BRUSHBACK_SUITE(SyncingTest)
#include "tst_Syncing.moc"
