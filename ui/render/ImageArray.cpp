#include "render/ImageArray.h"

#include <QOpenGLExtraFunctions>

#include <algorithm>
#include <bit>

namespace brushback {

bool ImageArray::hasRoom(const GraphicsLimits& limits) const
{
    const std::size_t mostAcross = std::bit_floor(static_cast<unsigned>(limits.textureSide / m_side));
    return m_images.size() < mostAcross * mostAcross * static_cast<std::size_t>(limits.arrayLayers);
}

int ImageArray::add(const QImage& image)
{
    m_images.push_back(image);
    return count() - 1;
}

void ImageArray::clear()
{
    m_images.clear();
    m_tilesAcross = 1;
    m_layers = 0;
    m_uploadedCount = 0;
}

void ImageArray::upload(QOpenGLExtraFunctions& gl, const GraphicsLimits& limits)
{
    if (m_texture == 0) {
        gl.glGenTextures(1, &m_texture);
    }
    bind(gl);
    if (count() > m_layers * tilesPerLayer()) {
        grow(gl, limits);
    }
    for (; m_uploadedCount < count(); ++m_uploadedCount) {
        write(gl, m_uploadedCount);
    }
}

void ImageArray::bind(QOpenGLExtraFunctions& gl) const
{
    gl.glBindTexture(GL_TEXTURE_2D_ARRAY, m_texture);
}

void ImageArray::releaseGraphics(QOpenGLExtraFunctions& gl)
{
    gl.glDeleteTextures(1, &m_texture);
    *this = ImageArray{m_side};
}

/// Down to one texel a tile, so that neighbours never blend.
int ImageArray::levelCount() const
{
    return std::countr_zero(static_cast<unsigned>(m_side)) + 1;
}

void ImageArray::grow(QOpenGLExtraFunctions& gl, const GraphicsLimits& limits)
{
    while (count() > limits.arrayLayers * tilesPerLayer()) {
        m_tilesAcross *= 2;
    }
    m_layers = std::min(count() * 5 / 4 / tilesPerLayer() + 1, limits.arrayLayers);
    m_uploadedCount = 0;
    for (int level = 0; level < levelCount(); ++level) {
        const int width = (m_side >> level) * m_tilesAcross;
        gl.glTexImage3D(GL_TEXTURE_2D_ARRAY, level, GL_RGBA8, width, width, m_layers, 0, GL_BGRA,
                        GL_UNSIGNED_INT_8_8_8_8_REV, nullptr);
    }
    gl.glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MAX_LEVEL, levelCount() - 1);
    gl.glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    gl.glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MIN_FILTER, GL_NEAREST_MIPMAP_LINEAR);
}

void ImageArray::write(QOpenGLExtraFunctions& gl, int number) const
{
    const int tile = number % tilesPerLayer();
    // glGenerateMipmap would go over every layer again.
    auto image = m_images[static_cast<std::size_t>(number)];
    for (int level = 0; level < levelCount(); ++level) {
        const int side = m_side >> level;
        const bool shrinks = image.width() > side || image.height() > side;
        image = image.scaled(side, side, Qt::IgnoreAspectRatio,
                             shrinks ? Qt::SmoothTransformation : Qt::FastTransformation);
        gl.glTexSubImage3D(GL_TEXTURE_2D_ARRAY, level, tile % m_tilesAcross * side, tile / m_tilesAcross * side,
                           number / tilesPerLayer(), side, side, 1, GL_BGRA, GL_UNSIGNED_INT_8_8_8_8_REV,
                           image.constBits());
    }
}

} // namespace brushback
