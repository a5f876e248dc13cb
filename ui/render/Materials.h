#pragma once

#include "render/ImageArray.h"
#include "render/Mesh.h"
#include "render/ShaderTable.h"

#include <map>

namespace brushback {

class TextureLibrary;

/// What surfaces look like, on the graphics card. Images lie in one array for each size, so that a batch takes one
/// draw call however many textures it has, and an image that arrives late rebuilds no mesh.
class Materials {
public:
    /// Kept in step with the shaders.
    static constexpr std::size_t arrayCount = 5;

    /// Turns the mesh's own numbers for its materials into this table's.
    void adopt(Mesh& mesh);
    void clear();
    /// For each array.
    std::array<int, arrayCount> tileShifts() const;

    // These need an OpenGL context.
    void upload(QOpenGLExtraFunctions& gl, TextureLibrary& library, const GraphicsLimits& limits);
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
        /// Its number in that array.
        float image = 0;
    };
    static constexpr std::size_t entriesPerRow = sizeof(Row) / ShaderTable::entrySize;

    void dropImages();
    void place(const QImage& image, Row& row, const GraphicsLimits& limits);

    std::map<Material, std::uint32_t> m_numbers;
    std::vector<Row> m_rows;
    /// Those whose images have not arrived.
    std::vector<std::pair<std::uint32_t, std::string>> m_waiting;
    std::uint64_t m_generation = 0;
    bool m_isTableStale = true;
    std::array<ImageArray, arrayCount> m_arrays{ImageArray{64}, ImageArray{128}, ImageArray{256}, ImageArray{512},
                                                ImageArray{1024}};
    ShaderTable m_table;
};

} // namespace brushback
