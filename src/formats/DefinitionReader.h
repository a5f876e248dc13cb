#pragma once

#include "scene/Definitions.h"

#include <functional>

namespace brushback {

// Neither fails: a fault is noted with its line, and reading goes on with the next class.

/// Called for `@include`, to read that file into the same definitions. It may throw a Failure.
using Includer = std::function<void(std::string_view name)>;
void readFgd(Definitions& definitions, std::string_view text, const std::string& file, const Includer& include);

/// Quake's and Radiant's /*QUAKED comments.
void readDef(Definitions& definitions, std::string_view text, const std::string& file);

/// Nothing for a box that could not be seen or clicked.
inline std::optional<Box> usableBox(const Vec3& first, const Vec3& second)
{
    const Box box{glm::min(first, second), glm::max(first, second)};
    return worldBounds.contains(box) && box.size().x * box.size().y * box.size().z > 0 ? std::optional{box}
                                                                                       : std::nullopt;
}

/// By its name alone, for files that give no types.
KeyDefinition::Type typeOfKey(std::string_view key);

} // namespace brushback
