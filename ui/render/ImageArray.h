#pragma once

#include "render/GraphicsLimits.h"

#include <QImage>

#include <bit>
#include <vector>

namespace brushback {

/// Images of one size, in an array texture. Each has a layer to itself until the card allows no more layers; then
/// they share them as tiles.
class ImageArray {
public:
    /// Images are stretched to squares of this side, a power of two.
    explicit ImageArray(int side) : m_side{side} {}

    int side() const { return m_side; }
    /// A layer has 2 to this power tiles along each edge.
    int tileShift() const { return std::countr_zero(static_cast<unsigned>(m_tilesAcross)); }
    bool hasRoom(const GraphicsLimits& limits) const;
    /// Returns its number, by which level.vert finds its layer and its tile.
    int add(const QImage& image);
    void clear();

    // These need an OpenGL context, and use its active texture unit.
    void upload(QOpenGLExtraFunctions& gl, const GraphicsLimits& limits);
    void bind(QOpenGLExtraFunctions& gl) const;
    void releaseGraphics(QOpenGLExtraFunctions& gl);

private:
    int count() const { return static_cast<int>(m_images.size()); }
    int tilesPerLayer() const { return m_tilesAcross * m_tilesAcross; }
    int levelCount() const;
    void grow(QOpenGLExtraFunctions& gl, const GraphicsLimits& limits);
    void write(QOpenGLExtraFunctions& gl, int number) const;

    int m_side;
    std::vector<QImage> m_images;
    unsigned m_texture = 0;
    int m_tilesAcross = 1;
    int m_layers = 0;
    int m_uploadedCount = 0;
};

} // namespace brushback
