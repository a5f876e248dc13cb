#pragma once

#include "scene/Node.h"

#include <span>

namespace brushback {

/// A format that a new level can have. A file that is read needs none: its faces show how to write more.
struct Dialect {
    /// As `--format` takes it.
    std::string_view name;
    std::string_view title;
    /// What precedes the world, in TrenchBroom's words where it has the format.
    std::string_view header;
    FaceSyntax syntax;
    std::uint8_t flagCount;
};

/// Valve 220, the default, is first.
std::span<const Dialect> dialects();
const Dialect& dialectNamed(std::string_view name);

/// The text of a level with nothing in it.
std::string emptyLevel(const Dialect& dialect);

/// For a file that has no faces to go by.
void guessDialect(LevelInfo& info, std::string_view header, bool hasValveVersion);

} // namespace brushback
