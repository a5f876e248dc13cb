#include "formats/Dialects.h"

#include "support/Failure.h"

#include <algorithm>

namespace brushback {
namespace {

constexpr std::array all{
    Dialect{"valve", "Quake, Valve 220", "// Game: Quake\n// Format: Valve\n", FaceSyntax::Valve, 0},
    Dialect{"standard", "Quake, Standard", "// Game: Quake\n// Format: Standard\n", FaceSyntax::Standard, 0},
    Dialect{"halflife", "Half-Life", "// Game: Half-Life\n// Format: Valve\n", FaceSyntax::Valve, 0},
    Dialect{"hexen2", "Hexen II", "// Game: Hexen 2\n// Format: Hexen2\n", FaceSyntax::Standard, 1},
    Dialect{"quake2", "Quake 2", "// Game: Quake 2\n// Format: Quake2\n", FaceSyntax::Standard, 0},
    Dialect{"quake2-valve", "Quake 2, Valve 220", "// Game: Quake 2\n// Format: Quake2 (Valve)\n", FaceSyntax::Valve,
            0},
    Dialect{"quake3", "Quake 3, legacy", "// Game: Quake 3\n// Format: Quake3 (legacy)\n", FaceSyntax::Standard, 3},
    Dialect{"quake3-brushdef", "Quake 3, brush primitives", "// Game: Quake 3\n// Format: Quake3\n",
            FaceSyntax::BrushDef, 3},
    Dialect{"doom3", "Doom 3", "Version 2\n", FaceSyntax::BrushDef3, 3},
    Dialect{"quake4", "Quake 4", "Version 3\n", FaceSyntax::BrushDef3, 0},
};

bool hasLine(std::string_view text, std::string_view line)
{
    const auto found = text.find(line);
    return found != std::string_view::npos && text.substr(found + line.size()).find_first_of("\r\n") == 0;
}

} // namespace

std::span<const Dialect> dialects()
{
    return all;
}

const Dialect& dialectNamed(std::string_view name)
{
    const auto* const found = std::ranges::find(all, name, &Dialect::name);
    if (found == all.end()) {
        throw Failure{"there is no format named {}", name};
    }
    return *found;
}

std::string emptyLevel(const Dialect& dialect)
{
    return fmt::format("{}{{\n\"classname\" \"worldspawn\"\n{}}}\n", dialect.header,
                       dialect.syntax == FaceSyntax::Valve ? "\"mapversion\" \"220\"\n" : "");
}

void guessDialect(LevelInfo& info, std::string_view header, bool hasValveVersion)
{
    const auto* const hinted = std::ranges::find_if(all, [&](const Dialect& dialect) {
        const auto lines = dialect.header.substr(0, dialect.header.size() - 1);
        return hasLine(header, lines.substr(lines.rfind('\n') + 1));
    });
    const auto fallback = info.hasLocalBrushes ? "doom3" : hasValveVersion ? "valve" : "standard";
    const auto& dialect = hinted != all.end() ? *hinted : dialectNamed(fallback);
    info.syntax = dialect.syntax;
    info.flagCount = dialect.flagCount;
}

} // namespace brushback
