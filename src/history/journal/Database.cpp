#include "history/journal/Database.h"

#include "support/Failure.h"
#include "support/Overloaded.h"

#include <sqlite3.h>

namespace brushback {
namespace {

void check(sqlite3* connection, int code)
{
    // Every statement here is fixed, so a plain error means that the tables are not what they should be.
    if (code == SQLITE_CORRUPT || code == SQLITE_NOTADB || code == SQLITE_ERROR || code == SQLITE_CONSTRAINT) {
        throw Damaged{"it is damaged ({})", sqlite3_errmsg(connection)};
    }
    if (code != SQLITE_OK && code != SQLITE_ROW && code != SQLITE_DONE) {
        throw Failure{"{}", sqlite3_errstr(code)};
    }
}

int bind(sqlite3_stmt* statement, int index, const Database::Value& value)
{
    // SQLite would take an empty view's null pointer for NULL.
    const auto start = [](std::string_view bytes) { return bytes.empty() ? "" : bytes.data(); };
    return std::visit(Overloaded{[&](std::nullopt_t) { return sqlite3_bind_null(statement, index); },
                                 [&](std::int64_t integer) { return sqlite3_bind_int64(statement, index, integer); },
                                 [&](std::string_view blob) {
                                     return sqlite3_bind_blob64(statement, index, start(blob), blob.size(),
                                                                SQLITE_STATIC);
                                 },
                                 [&](Database::Text each) {
                                     return sqlite3_bind_text64(statement, index, start(each.text), each.text.size(),
                                                                SQLITE_STATIC, SQLITE_UTF8);
                                 }},
                      value);
}

} // namespace

Database::Rows::~Rows()
{
    sqlite3_reset(m_statement);
}

bool Database::Rows::next()
{
    const int code = sqlite3_step(m_statement);
    check(sqlite3_db_handle(m_statement), code);
    return code == SQLITE_ROW;
}

bool Database::Rows::isNull(int column) const
{
    return sqlite3_column_type(m_statement, column) == SQLITE_NULL;
}

std::int64_t Database::Rows::integer(int column) const
{
    return sqlite3_column_int64(m_statement, column);
}

std::string_view Database::Rows::bytes(int column) const
{
    const auto* start = static_cast<const char*>(sqlite3_column_blob(m_statement, column));
    return {start, static_cast<std::size_t>(sqlite3_column_bytes(m_statement, column))};
}

Database::Transaction::~Transaction()
{
    if (sqlite3_get_autocommit(m_database.handle()) == 0) {
        sqlite3_exec(m_database.handle(), "ROLLBACK", nullptr, nullptr, nullptr);
    }
}

void Database::Closer::operator()(sqlite3* connection) const
{
    sqlite3_close(connection);
}

void Database::Closer::operator()(sqlite3_stmt* statement) const
{
    sqlite3_finalize(statement);
}

Database::Database(const std::filesystem::path& file, Access access)
{
    sqlite3* connection = nullptr;
    const int code = sqlite3_open_v2(reinterpret_cast<const char*>(file.u8string().c_str()), &connection,
                                     SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX, nullptr);
    m_connection.reset(connection);
    check(connection, code);
    sqlite3_busy_timeout(connection, 5000);
    if (access == Access::ReadOnly) {
        // Unlike SQLITE_OPEN_READONLY, this lets the last connection tidy the log files away.
        run("PRAGMA query_only = ON");
    }
}

Database::Rows Database::query(const char* sql, std::initializer_list<Value> values)
{
    auto& statement = m_statements[sql];
    if (!statement) {
        sqlite3_stmt* prepared = nullptr;
        check(handle(), sqlite3_prepare_v3(handle(), sql, -1, SQLITE_PREPARE_PERSISTENT, &prepared, nullptr));
        statement.reset(prepared);
    }
    for (int index = 1; const auto& value : values) {
        check(handle(), bind(statement.get(), index++, value));
    }
    return Rows{statement.get()};
}

void Database::run(const char* sql, std::initializer_list<Value> values)
{
    for (auto rows = query(sql, values); rows.next();) {
    }
}

std::int64_t Database::integer(const char* sql, std::initializer_list<Value> values)
{
    auto rows = query(sql, values);
    return rows.next() ? rows.integer(0) : 0;
}

int Database::pagesWritten(bool startsAnew)
{
    int pages = 0;
    int unused = 0;
    sqlite3_db_status(handle(), SQLITE_DBSTATUS_CACHE_WRITE, &pages, &unused, startsAnew ? 1 : 0);
    return pages;
}

bool Database::isDeleted() const
{
    int hasMoved = 0;
    sqlite3_file_control(handle(), "main", SQLITE_FCNTL_HAS_MOVED, &hasMoved);
    const auto* log = sqlite3_filename_wal(sqlite3_db_filename(handle(), "main"));
    std::error_code error;
    return hasMoved != 0 || (!std::filesystem::exists(reinterpret_cast<const char8_t*>(log), error) && !error);
}

void Database::runScript(const std::string& sql)
{
    check(handle(), sqlite3_exec(handle(), sql.c_str(), nullptr, nullptr, nullptr));
}

} // namespace brushback
