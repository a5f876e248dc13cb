#pragma once

#include <cstddef>

namespace brushback {

/// While one lasts, the operation with that number fails on this thread, counted from 0.
class Fault {
public:
    enum class Kind : unsigned char {
        /// Through operator new.
        Allocation,
        /// By SQLite, as on a full disk.
        JournalWrite,
    };

    Fault(Kind kind, std::size_t number);
    Fault(const Fault&) = delete;
    Fault& operator=(const Fault&) = delete;
    ~Fault();

    bool hasStruck() const { return m_hasStruck; }
    /// For the hooks.
    static bool strikes(Kind kind);

private:
    Kind m_kind;
    std::size_t m_remaining;
    bool m_hasStruck = false;
};

} // namespace brushback
