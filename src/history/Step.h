#pragma once

#include "history/Types.h"

#include <chrono>
#include <map>
#include <optional>
#include <string>

namespace brushback {

using StepTime = std::chrono::sys_time<std::chrono::milliseconds>;

inline StepTime stepTimeNow()
{
    return std::chrono::floor<StepTime::duration>(std::chrono::system_clock::now());
}

enum class StepKind : std::uint8_t {
    Edit,
    /// Made by another program.
    Outside,
};

struct StepInfo {
    StepId id = StepId::Start;
    StepId parent = StepId::Start;
    std::string name;
    StepTime time;
    /// What the step added to the store, before compression.
    ByteCount size;
    StepKind kind = StepKind::Edit;
};

enum class Side : std::uint8_t { Before, After };
/// By Side.
using ViewStates = std::array<std::string, 2>;

/// Something that the application keeps beside the steps, under a name: a checkpoint, or which step was saved.
struct Mark {
    std::optional<StepId> step;
    std::string data;
    /// No cap ever drops the state that it marks. Any other mark goes with its step.
    bool keepsState = false;

    bool operator==(const Mark&) const = default;
};

using Marks = std::map<std::string, Mark, std::less<>>;

} // namespace brushback
