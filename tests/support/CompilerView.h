#pragma once

#include "geometry/Vector.h"

#include <array>
#include <string>
#include <vector>

namespace brushback {

// A second reader of maps, written from the compilers' rules, that shares no code with the editor's. It expects a face
// or a brace on each line.

struct CompiledFace {
    enum class Form : std::uint8_t { Standard, Valve, BrushDef, BrushDef3 };

    Form form = Form::Standard;
    /// In world space. The normal is NaN if there is no plane.
    Plane plane;
    /// The second of its three points.
    Vec3 anchor{0};
    std::string texture;
    /// In texels. An image is taken to have 128 where the file counts in repeats.
    std::array<Vec3, 2> axes{};
    Vec2 offset{0};
    /// The world axis along which a Standard face without a mark is projected; otherwise -1.
    int along = -1;
    bool hasMark = false;
    /// What follows the projection.
    std::vector<std::string> trailer;

    Vec2 texelAt(const Vec3& point) const { return Vec2{glm::dot(axes[0], point), glm::dot(axes[1], point)} + offset; }
};

using CompiledBrush = std::vector<CompiledFace>;

struct CompiledMap {
    std::vector<CompiledBrush> brushes;
    /// The keyword of each.
    std::vector<std::string> patches;
    std::vector<std::string> keyLines;
};

enum class Compiler : std::uint8_t { Qbsp, Q3map2 };

CompiledMap compiledMap(const std::string& text, Compiler compiler = Compiler::Qbsp);
std::vector<Vec3> cornersOn(const CompiledFace& face, const CompiledBrush& brush);

} // namespace brushback
