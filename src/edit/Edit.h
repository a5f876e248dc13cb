#pragma once

#include <cstdint>
#include <functional>
#include <string>

namespace brushback {

class Draft;

// The aspects of an object. Quick repeated edits of one aspect of one object merge into one step.
constexpr std::string_view placementAspect = "placement";
constexpr std::string_view alignmentAspect = "alignment";

inline std::string keyAspect(std::string_view key)
{
    return std::string{"key "}.append(key);
}

/// An operation with its arguments: what buttons, tools and commands make, and what `repeat` keeps.
struct Edit {
    enum class Repeat : std::uint8_t {
        /// If it selects something else, the next edit starts a new list to repeat.
        Never,
        Always,
        /// It is `repeat` itself, and leaves the list alone.
        IsRepetition,
    };

    /// Of its step.
    std::string name;
    std::function<void(Draft&)> apply;
    Repeat repeat = Repeat::Never;
    /// Empty if it never merges with another.
    std::string aspect;
};

} // namespace brushback
