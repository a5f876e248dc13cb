#pragma once

#include "scene/Scene.h"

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
};

/// Valve 220, the default, is first.
std::span<const Dialect> dialects();
const Dialect& dialectNamed(std::string_view name);

/// The text of a level with nothing in it.
std::string emptyLevel(const Dialect& dialect);

enum class PatchSupport : std::uint8_t { None, PatchDef2, PatchDef2And3 };

/// What a compiler takes the flags of a face to be that has none.
enum class AbsentFlags : std::uint8_t { Zero, FromTexture, Unknown };

/// What the files of a family can hold: what its compilers, and TrenchBroom where it has the format, will read.
struct DialectRules {
    DialectFamily family;
    std::string_view title;
    /// How many bare numbers may end a face.
    std::uint8_t mostFlags = 0;
    /// The first three are contents, surface and value. Hexen II's number and Doom 3's zeros mean nothing.
    bool hasSurfaceFlags = false;
    AbsentFlags absentFlags = AbsentFlags::Zero;
    PatchSupport patches = PatchSupport::None;
    /// `\"` stands for a quote, rather than ending the text.
    bool escapesQuotes = false;
    bool hasQuarkMarks = false;
    /// See SurfaceFlags::words.
    bool hasSurfaceWords = false;
    /// See projectionAxis().
    bool hasTieMargin = false;
    bool usesWads = false;
    /// What a texture's name starts with here, and leaves out elsewhere.
    std::string_view texturePrefix;
};

/// The cost does not depend on the level's size.
const DialectRules& rulesOf(const Scene& level);

/// What follows `// LABEL:` among a level's opening comments; empty if nothing does.
std::string_view headerValue(const Scene& level, std::string_view label);

/// What a file's shapes tell of its dialect.
struct ShapeSurvey {
    /// Of the first face, if there is one.
    std::optional<FaceSyntax> syntax;
    std::uint8_t fewestFlags = SurfaceFlags::mostValues;
    std::uint8_t mostFlags = 0;
    bool hasPatches = false;
    bool hasQuarkMarks = false;
    bool hasSurfaceWords = false;
    /// In the name of the first face's texture. Names in WADs have none.
    bool hasTextureFolder = false;

    static ShapeSurvey of(const Shape& shape);
    void add(const ShapeSurvey& later);
};

/// Completes the LevelInfo of a level that has just been read.
void noteDialect(Scene& level, const ShapeSurvey& survey);

} // namespace brushback
