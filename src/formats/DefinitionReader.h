#pragma once

#include "scene/Definitions.h"

#include <functional>

namespace brushback {

// Neither fails: a fault is noted with its line, and reading goes on with the next class.

/// A class as an FGD declares it, without what it inherits.
struct FgdClass {
    EntityClass own;
    std::vector<std::string> bases;
    std::string file;
    std::size_t line = 0;
};
using FgdClasses = std::vector<FgdClass>;

/// Called for `@include`, to read that file too. It may throw a Failure.
using Includer = std::function<void(std::string_view name)>;
/// Adds the faults to `definitions`, and the classes to `declared`: a base may stand further down, or in a later file.
void readFgd(Definitions& definitions, FgdClasses& declared, std::string_view text, const std::string& file,
             const Includer& include);
/// Adds the classes, each with what it inherits.
void addFgdClasses(Definitions& definitions, FgdClasses declared);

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
