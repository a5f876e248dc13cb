#pragma once

#include <fmt/core.h>

#include <stdexcept>

namespace brushback {

/// The one way to report a failure. Its message is written for a mapper and names the cause.
class Failure : public std::runtime_error {
public:
    template <typename... Values>
    explicit Failure(fmt::format_string<Values...> format, Values&&... values)
        : std::runtime_error{fmt::format(format, std::forward<Values>(values)...)}
    {
    }
};

/// Stored history that cannot be used, now or later.
class Damaged : public Failure {
public:
    using Failure::Failure;
};

/// For the housekeeping after a change: the change stands even if there is no memory for that.
template <typename Work>
void unlessOutOfMemory(Work work)
{
    try {
        work();
    } catch (const std::bad_alloc&) { // NOLINT(bugprone-empty-catch)
    }
}

} // namespace brushback
