#pragma once

#include "render/Mesh.h"

#include <QImage>
#include <QOpenGLBuffer>

#include <map>

class QOpenGLExtraFunctions;

namespace brushback {

class TextureLibrary;

/// What surfaces look like, on the graphics card. Images lie in one array for each size, so that a batch takes one
/// draw call however many textures it has, and an image that arrives late rebuilds no mesh.
class Materials {
public:
    /// Kept in step with face.frag. The sides double from the smallest.
    static constexpr int arrayCount = 5;
    static constexpr int smallestSide = 64;

    /// Turns the mesh's own numbers for its materials into this table's.
    void adopt(Mesh& mesh);
    void clear();

    // These need an OpenGL context.
    void upload(QOpenGLExtraFunctions& gl, TextureLibrary& library);
    /// The table goes to texture unit 1, and the arrays to those after it.
    void bind(QOpenGLExtraFunctions& gl) const;
    void releaseGraphics(QOpenGLExtraFunctions& gl);

private:
    /// As level.vert reads it.
    struct Row {
        glm::vec4 colour{1};
        glm::vec2 size{64};
        /// The index of an array, or one of these.
        static constexpr float plain = -1;
        static constexpr float missing = -2;
        float array = plain;
        float layer = 0;
    };
    struct Array {
        unsigned texture = 0;
        std::vector<QImage> images;
        std::size_t uploadedCount = 0;
        std::size_t capacity = 0;
    };

    void dropImages();
    void upload(QOpenGLExtraFunctions& gl, Array& array, int side);

    std::map<Material, std::uint32_t> m_numbers;
    std::vector<Row> m_rows;
    /// Those whose images have not arrived.
    std::vector<std::pair<std::uint32_t, std::string>> m_waiting;
    std::uint64_t m_generation = 0;
    bool m_isTableStale = true;
    std::array<Array, arrayCount> m_arrays;
    QOpenGLBuffer m_buffer;
    unsigned m_table = 0;
    std::size_t m_mostLayers = 256;
};

} // namespace brushback
