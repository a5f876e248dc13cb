#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <string_view>
#include <variant>

struct sqlite3;
struct sqlite3_stmt;

namespace brushback {

/// One SQLite connection. Errors are thrown as Damaged if they mean that, and as Failure otherwise.
class Database {
public:
    enum class Access : std::uint8_t { ReadOnly, ReadWrite };

    struct Text {
        std::string_view text;
    };
    /// Null, an integer, a blob or text. Bytes must outlive the rows.
    using Value = std::variant<std::nullopt_t, std::int64_t, std::string_view, Text>;

    /// The result of a query. Views last until next().
    class Rows {
    public:
        Rows(const Rows&) = delete;
        Rows& operator=(const Rows&) = delete;
        ~Rows();

        bool next();
        bool isNull(int column) const;
        std::int64_t integer(int column) const;
        std::string_view bytes(int column) const;

    private:
        friend class Database;
        explicit Rows(sqlite3_stmt* statement) : m_statement{statement} {}

        sqlite3_stmt* m_statement;
    };

    /// Rolls back unless committed.
    class Transaction {
    public:
        explicit Transaction(Database& database) : m_database{database} { database.run("BEGIN"); }
        Transaction(const Transaction&) = delete;
        Transaction& operator=(const Transaction&) = delete;
        ~Transaction();

        void commit() { m_database.run("COMMIT"); }

    private:
        Database& m_database;
    };

    Database(const std::filesystem::path& file, Access access);

    /// `sql` must be a literal: its address finds the prepared statement again.
    Rows query(const char* sql, std::initializer_list<Value> values = {});
    void run(const char* sql, std::initializer_list<Value> values = {});
    /// The first column of the first row, or 0.
    std::int64_t integer(const char* sql, std::initializer_list<Value> values = {});
    void runScript(const std::string& sql);

    /// How many pages this connection has written since `startsAnew` was last given.
    int pagesWritten(bool startsAnew = false);

    /// Whether the open file, or its write-ahead log, is no longer under its name.
    bool isDeleted() const;

    sqlite3* handle() const { return m_connection.get(); }

private:
    struct Closer {
        void operator()(sqlite3* connection) const;
        void operator()(sqlite3_stmt* statement) const;
    };

    std::unique_ptr<sqlite3, Closer> m_connection;
    std::map<const char*, std::unique_ptr<sqlite3_stmt, Closer>> m_statements;
};

} // namespace brushback
