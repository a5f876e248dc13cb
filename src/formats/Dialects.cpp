#include "formats/Dialects.h"

#include "support/Failure.h"

#include <algorithm>

namespace brushback {
namespace {

using enum DialectFamily;

constexpr std::array newDialects{
    Dialect{"valve", "Quake, Valve 220", "// Game: Quake\n// Format: Valve\n", FaceSyntax::Valve},
    Dialect{"standard", "Quake, Standard", "// Game: Quake\n// Format: Standard\n", FaceSyntax::Standard},
    Dialect{"halflife", "Half-Life", "// Game: Half-Life\n// Format: Valve\n", FaceSyntax::Valve},
    Dialect{"hexen2", "Hexen II", "// Game: Hexen 2\n// Format: Hexen2\n", FaceSyntax::Standard},
    Dialect{"quake2", "Quake 2", "// Game: Quake 2\n// Format: Quake2\n", FaceSyntax::Standard},
    Dialect{"quake2-valve", "Quake 2, Valve 220", "// Game: Quake 2\n// Format: Quake2 (Valve)\n", FaceSyntax::Valve},
    Dialect{"quake3", "Quake 3, legacy", "// Game: Quake 3\n// Format: Quake3 (legacy)\n", FaceSyntax::Standard},
    // TrenchBroom has no such format. Told that a file is "Quake3", it opens it and drops every brushDef.
    Dialect{"quake3-brushdef", "Quake 3, brush primitives", "// Game: Quake 3\n// Format: brushDef\n",
            FaceSyntax::BrushDef},
    Dialect{"doom3", "Doom 3", "Version 2\n", FaceSyntax::BrushDef3},
    Dialect{"quake4", "Quake 4", "Version 3\n", FaceSyntax::BrushDef3},
};

/// What a header says, and how new faces are written while there are none to go by.
struct NamedFormat {
    std::string_view name;
    DialectFamily family;
    FaceSyntax syntax;
    std::uint8_t flagCount = 0;
};

constexpr std::array formatLines{
    NamedFormat{"Standard", Quake, FaceSyntax::Standard},
    NamedFormat{"Valve", Quake, FaceSyntax::Valve},
    NamedFormat{"Hexen2", Hexen2, FaceSyntax::Standard, 1},
    NamedFormat{"Quake2", Quake2, FaceSyntax::Standard},
    NamedFormat{"Quake2 (Valve)", Quake2, FaceSyntax::Valve},
    NamedFormat{"Daikatana", Daikatana, FaceSyntax::Standard},
    NamedFormat{"Quake3", Quake3, FaceSyntax::Standard, 3},
    NamedFormat{"Quake3 (legacy)", Quake3, FaceSyntax::Standard, 3},
    NamedFormat{"Quake3 (Valve)", Quake3, FaceSyntax::Valve, 3},
    NamedFormat{"brushDef", Quake3, FaceSyntax::BrushDef, 3},
};
constexpr NamedFormat doom3Version{"Version 2", Doom3, FaceSyntax::BrushDef3, 3};
constexpr NamedFormat quake4Version{"Version 3", Quake4, FaceSyntax::BrushDef3};

/// For a header that names its game and not its format.
constexpr std::array<std::pair<std::string_view, DialectFamily>, 4> gameLines{
    {{"Quake", Quake}, {"Half-Life", Quake}, {"Quake 2", Quake2}, {"Quake 3", Quake3}}};

// From ericw-tools' mapfile.cc and parser.cc, q3map2's map.cpp, Doom 3's MapFile.cpp and TrenchBroom's
// StandardMapParser.cpp. In the order of DialectFamily.
constexpr std::array familyRules{
    DialectRules{.family = Quake, .title = "Quake", .escapesQuotes = true, .hasQuarkMarks = true, .usesWads = true},
    DialectRules{.family = Hexen2,
                 .title = "Hexen II",
                 .mostFlags = 1,
                 .escapesQuotes = true,
                 .hasQuarkMarks = true,
                 .usesWads = true},
    DialectRules{.family = Quake2,
                 .title = "Quake 2",
                 .mostFlags = 3,
                 .hasSurfaceFlags = true,
                 .absentFlags = AbsentFlags::FromTexture,
                 .escapesQuotes = true,
                 .hasQuarkMarks = true},
    DialectRules{.family = Daikatana,
                 .title = "Daikatana",
                 .mostFlags = 6,
                 .hasSurfaceFlags = true,
                 .absentFlags = AbsentFlags::FromTexture},
    DialectRules{.family = Quake2Or3,
                 .title = "Quake 2 or 3",
                 .mostFlags = 3,
                 .hasSurfaceFlags = true,
                 .absentFlags = AbsentFlags::Unknown,
                 .patches = PatchSupport::PatchDef2,
                 .hasTieMargin = true},
    DialectRules{.family = Quake3,
                 .title = "Quake 3",
                 .mostFlags = 3,
                 .hasSurfaceFlags = true,
                 .patches = PatchSupport::PatchDef2,
                 .hasTieMargin = true},
    DialectRules{.family = MedalOfHonor,
                 .title = "Medal of Honor",
                 .mostFlags = 3,
                 .hasSurfaceFlags = true,
                 .patches = PatchSupport::PatchDef2,
                 .hasSurfaceWords = true},
    DialectRules{.family = Doom3,
                 .title = "Doom 3",
                 .mostFlags = 3,
                 .patches = PatchSupport::PatchDef2And3,
                 .texturePrefix = "textures/"},
    DialectRules{
        .family = Quake4, .title = "Quake 4", .patches = PatchSupport::PatchDef2And3, .texturePrefix = "textures/"},
};

const NamedFormat* formatNamedBy(const Scene& level)
{
    if (level.info().hasLocalBrushes) {
        const bool isQuake4 = level.record(NodeId::None, Part::Text).find(quake4Version.name) != std::string_view::npos;
        return isQuake4 ? &quake4Version : &doom3Version;
    }
    const auto* const found = std::ranges::find(formatLines, headerValue(level, "Format"), &NamedFormat::name);
    return found == formatLines.end() ? nullptr : found;
}

/// From the surest sign to the weakest.
DialectFamily familyOf(const Scene& level, const ShapeSurvey& survey)
{
    if (survey.hasSurfaceWords) {
        return MedalOfHonor;
    }
    if (const auto* format = formatNamedBy(level)) {
        return format->family;
    }
    if (survey.hasPatches || survey.syntax == FaceSyntax::BrushDef) {
        return Quake3;
    }
    if (survey.mostFlags == 1 || survey.mostFlags > 3) {
        return survey.mostFlags == 1 ? Hexen2 : Daikatana;
    }
    for (const auto& [game, family] : gameLines) {
        if (game == headerValue(level, "Game") && survey.mostFlags <= familyRules[number(family)].mostFlags) {
            return family;
        }
    }
    if (survey.mostFlags > 0) {
        return survey.fewestFlags > 0 && !survey.hasQuarkMarks ? Quake2Or3 : Quake2;
    }
    return survey.hasTextureFolder && worldValue(level, keys::wad).empty() ? Quake2 : Quake;
}

} // namespace

std::span<const Dialect> dialects()
{
    return newDialects;
}

const Dialect& dialectNamed(std::string_view name)
{
    const auto* const found = std::ranges::find(newDialects, name, &Dialect::name);
    if (found == newDialects.end()) {
        throw Failure{"there is no format named {}", name};
    }
    return *found;
}

std::string emptyLevel(const Dialect& dialect)
{
    return fmt::format("{}{{\n\"classname\" \"worldspawn\"\n{}}}\n", dialect.header,
                       dialect.syntax == FaceSyntax::Valve ? "\"mapversion\" \"220\"\n" : "");
}

const DialectRules& rulesOf(const Scene& level)
{
    if (const auto family = level.info().family) {
        return familyRules[number(*family)];
    }
    ShapeSurvey survey;
    for (const auto id : firstShapes(level)) {
        survey.add(ShapeSurvey::of(level.unplacedShape(id)));
    }
    survey.fewestFlags = level.info().flagCount;
    return familyRules[number(familyOf(level, survey))];
}

std::string_view headerValue(const Scene& level, std::string_view label)
{
    const auto start = fmt::format("// {}: ", label);
    auto rest = level.record(NodeId::None, Part::Text);
    const auto found = rest.find(start);
    rest.remove_prefix(found == std::string_view::npos ? rest.size() : found + start.size());
    rest = rest.substr(0, rest.find_first_of("\r\n"));
    return rest.substr(0, rest.find_last_not_of(" \t") + 1);
}

ShapeSurvey ShapeSurvey::of(const Shape& shape)
{
    if (const auto* patch = std::get_if<Patch>(&shape)) {
        return {.hasPatches = true, .hasSurfaceWords = !patch->words.empty()};
    }
    ShapeSurvey survey;
    for (const auto& face : std::get<Brush>(shape).faces) {
        survey.add({.syntax = syntaxOf(face),
                    .fewestFlags = face.flags.count,
                    .mostFlags = face.flags.count,
                    .hasQuarkMarks = face.mark != QuarkMark::None,
                    .hasSurfaceWords = !face.flags.words.empty(),
                    .hasTextureFolder = face.texture.find('/') != std::string::npos});
    }
    return survey;
}

void ShapeSurvey::add(const ShapeSurvey& later)
{
    if (!syntax) {
        syntax = later.syntax;
        hasTextureFolder = later.hasTextureFolder;
    }
    fewestFlags = std::min(fewestFlags, later.fewestFlags);
    mostFlags = std::max(mostFlags, later.mostFlags);
    hasPatches = hasPatches || later.hasPatches;
    hasQuarkMarks = hasQuarkMarks || later.hasQuarkMarks;
    hasSurfaceWords = hasSurfaceWords || later.hasSurfaceWords;
}

void noteDialect(Scene& level, const ShapeSurvey& survey)
{
    auto info = level.info();
    if (survey.syntax) {
        info.syntax = *survey.syntax;
        info.flagCount = survey.fewestFlags;
    } else if (const auto* format = formatNamedBy(level)) {
        info.syntax = format->syntax;
        info.flagCount = format->flagCount;
    } else if (level.contains(NodeId{1}) && worldValue(level, "mapversion") != "220") {
        info.syntax = FaceSyntax::Standard;
    }
    info.family = familyOf(level, survey);
    info.hasTieMargin = familyRules[number(*info.family)].hasTieMargin;
    level.setInfo(info);
}

} // namespace brushback
