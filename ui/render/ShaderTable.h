#pragma once

#include "render/GraphicsLimits.h"

#include <cstddef>
#include <span>

namespace brushback {

/// A long list of 16-byte entries that level.vert reads by number. A buffer texture need hold only 65,536, so they lie
/// in the rows and layers of an array texture, which holds 268 million on any card. All calls need an OpenGL context.
class ShaderTable {
public:
    static constexpr std::size_t entrySize = 16;
    /// Kept in step with level.vert: the entries in a row, and the rows in a layer.
    static constexpr std::size_t side = GraphicsLimits{}.textureSide;

    /// Returns whether it had to grow, which loses what it held.
    bool reserve(QOpenGLExtraFunctions& gl, std::size_t count, const GraphicsLimits& limits);
    /// Replaces the entries from number `first` on.
    void write(QOpenGLExtraFunctions& gl, std::size_t first, std::span<const std::byte> entries) const;
    /// To the active texture unit.
    void bind(QOpenGLExtraFunctions& gl) const;
    void releaseGraphics(QOpenGLExtraFunctions& gl);

private:
    unsigned m_texture = 0;
    std::size_t m_capacity = 0;
};

} // namespace brushback
