#include "render/Materials.h"

#include "app/TextureLibrary.h"

#include <QOpenGLExtraFunctions>

#include <algorithm>
#include <bit>
#include <utility>

namespace brushback {

void Materials::adopt(Mesh& mesh)
{
    std::vector<std::uint32_t> numbers(mesh.materials.size());
    for (const auto& [material, own] : mesh.materials) {
        const auto [entry, isNew] = m_numbers.emplace(material, m_rows.size());
        if (isNew) {
            const auto colour = QColor::fromRgba(material.colour);
            m_rows.push_back({{colour.redF(), colour.greenF(), colour.blueF(), colour.alphaF()}});
            m_isTableStale = true;
            if (!material.texture.empty()) {
                m_waiting.emplace_back(entry->second, material.texture);
            }
        }
        numbers[own] = entry->second;
    }
    std::ranges::for_each(mesh.vertices, [&](Vertex& vertex) { vertex.material = numbers[vertex.material]; });
}

void Materials::clear()
{
    m_numbers.clear();
    m_rows.clear();
    dropImages();
}

void Materials::dropImages()
{
    m_waiting.clear();
    for (const auto& [material, number] : m_numbers) {
        m_rows[number].array = Row::plain;
        if (!material.texture.empty()) {
            m_waiting.emplace_back(number, material.texture);
        }
    }
    std::ranges::for_each(m_arrays, [](Array& array) { array = {array.texture}; });
    m_isTableStale = true;
}

void Materials::upload(QOpenGLExtraFunctions& gl, TextureLibrary& library)
{
    if (m_table == 0) {
        m_buffer.create();
        gl.glGenTextures(1, &m_table);
        std::ranges::for_each(m_arrays, [&](Array& array) { gl.glGenTextures(1, &array.texture); });
        GLint mostLayers = 0;
        gl.glGetIntegerv(GL_MAX_ARRAY_TEXTURE_LAYERS, &mostLayers);
        m_mostLayers = mostLayers;
    }
    if (std::exchange(m_generation, library.generation()) != library.generation()) {
        dropImages();
    }
    std::erase_if(m_waiting, [&](const auto& waiting) {
        const auto* picture = library.find(waiting.second, TextureLibrary::Detail::Full);
        if (picture == nullptr) {
            return false;
        }
        const auto side = std::bit_ceil(
            static_cast<unsigned>(std::max({picture->image.width(), picture->image.height(), smallestSide})));
        const auto index = std::countr_zero(side / smallestSide);
        auto& images = m_arrays[index].images;
        auto& row = m_rows[waiting.first];
        row = {row.colour, {picture->size.width(), picture->size.height()}, Row::missing};
        if (!picture->image.isNull() && images.size() < m_mostLayers) {
            row.array = static_cast<float>(index);
            row.layer = static_cast<float>(images.size());
            images.push_back(picture->image);
        }
        return m_isTableStale = true;
    });
    if (std::exchange(m_isTableStale, false)) {
        m_buffer.bind();
        m_buffer.allocate(m_rows.data(), static_cast<int>(m_rows.size() * sizeof(Row)));
        for (int index = 0; index < arrayCount; ++index) {
            upload(gl, m_arrays[index], smallestSide << index);
        }
    }
}

void Materials::upload(QOpenGLExtraFunctions& gl, Array& array, int side)
{
    gl.glActiveTexture(GL_TEXTURE2);
    gl.glBindTexture(GL_TEXTURE_2D_ARRAY, array.texture);
    if (array.images.size() > array.capacity) {
        array.capacity = std::min(array.images.size() * 5 / 4 + 1, m_mostLayers);
        array.uploadedCount = 0;
        for (int level = 0; side >> level > 0; ++level) {
            gl.glTexImage3D(GL_TEXTURE_2D_ARRAY, level, GL_RGBA8, side >> level, side >> level,
                            static_cast<GLsizei>(array.capacity), 0, GL_BGRA, GL_UNSIGNED_INT_8_8_8_8_REV, nullptr);
        }
        gl.glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
        gl.glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MIN_FILTER, GL_NEAREST_MIPMAP_LINEAR);
    }
    for (; array.uploadedCount < array.images.size(); ++array.uploadedCount) {
        // glGenerateMipmap would go over every layer again.
        auto image = array.images[array.uploadedCount];
        for (int level = 0; side >> level > 0; ++level) {
            image = image.scaled(side >> level, side >> level, Qt::IgnoreAspectRatio,
                                 level == 0 ? Qt::FastTransformation : Qt::SmoothTransformation);
            gl.glTexSubImage3D(GL_TEXTURE_2D_ARRAY, level, 0, 0, static_cast<GLint>(array.uploadedCount), image.width(),
                               image.height(), 1, GL_BGRA, GL_UNSIGNED_INT_8_8_8_8_REV, image.constBits());
        }
    }
    gl.glActiveTexture(GL_TEXTURE0);
}

void Materials::bind(QOpenGLExtraFunctions& gl) const
{
    gl.glActiveTexture(GL_TEXTURE1);
    gl.glBindTexture(GL_TEXTURE_BUFFER, m_table);
    gl.glTexBuffer(GL_TEXTURE_BUFFER, GL_RGBA32F, m_buffer.bufferId());
    for (GLenum unit = GL_TEXTURE2; const auto& array : m_arrays) {
        gl.glActiveTexture(unit++);
        gl.glBindTexture(GL_TEXTURE_2D_ARRAY, array.texture);
    }
    gl.glActiveTexture(GL_TEXTURE0);
}

void Materials::releaseGraphics(QOpenGLExtraFunctions& gl)
{
    gl.glDeleteTextures(1, &m_table);
    std::ranges::for_each(m_arrays, [&](const Array& array) { gl.glDeleteTextures(1, &array.texture); });
    *this = {};
}

} // namespace brushback
