#include "render/ShaderTable.h"

#include <QOpenGLExtraFunctions>

#include <algorithm>

namespace brushback {

bool ShaderTable::reserve(QOpenGLExtraFunctions& gl, std::size_t count, const GraphicsLimits& limits)
{
    const auto mostRows = side * static_cast<std::size_t>(limits.arrayLayers);
    if (m_texture != 0 && std::min(count, mostRows * side) <= m_capacity) {
        return false;
    }
    if (m_texture == 0) {
        gl.glGenTextures(1, &m_texture);
    }
    const auto rows = std::min((count + count / 2) / side + 1, mostRows);
    const auto height = std::min(rows, side);
    const auto layers = (rows + side - 1) / side;
    bind(gl);
    gl.glTexImage3D(GL_TEXTURE_2D_ARRAY, 0, GL_RGBA32UI, side, static_cast<GLsizei>(height),
                    static_cast<GLsizei>(layers), 0, GL_RGBA_INTEGER, GL_UNSIGNED_INT, nullptr);
    // With any other filter, a texture of whole numbers counts as incomplete.
    gl.glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    gl.glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    m_capacity = side * height * layers;
    return true;
}

void ShaderTable::write(QOpenGLExtraFunctions& gl, std::size_t first, std::span<const std::byte> entries) const
{
    bind(gl);
    while (!entries.empty() && first < m_capacity) {
        const auto count = std::min(entries.size() / entrySize, side - first % side);
        gl.glTexSubImage3D(GL_TEXTURE_2D_ARRAY, 0, static_cast<GLint>(first % side),
                           static_cast<GLint>(first / side % side), static_cast<GLint>(first / side / side),
                           static_cast<GLsizei>(count), 1, 1, GL_RGBA_INTEGER, GL_UNSIGNED_INT, entries.data());
        first += count;
        entries = entries.subspan(count * entrySize);
    }
}

void ShaderTable::bind(QOpenGLExtraFunctions& gl) const
{
    gl.glBindTexture(GL_TEXTURE_2D_ARRAY, m_texture);
}

void ShaderTable::releaseGraphics(QOpenGLExtraFunctions& gl)
{
    gl.glDeleteTextures(1, &m_texture);
    *this = {};
}

} // namespace brushback
