#include "render/Materials.h"

#include "app/TextureLibrary.h"

#include <QOpenGLExtraFunctions>

#include <algorithm>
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
    for (auto& array : m_arrays) {
        array.clear();
    }
    m_isTableStale = true;
}

std::array<int, Materials::arrayCount> Materials::tileShifts() const
{
    std::array<int, arrayCount> shifts{};
    std::ranges::transform(m_arrays, shifts.begin(), &ImageArray::tileShift);
    return shifts;
}

/// In the smallest array that keeps all of its detail. If that is full, less detail is better than none.
void Materials::place(const QImage& image, Row& row, const GraphicsLimits& limits)
{
    std::optional<std::size_t> best;
    for (std::size_t index = 0; index < arrayCount; ++index) {
        if (m_arrays[index].hasRoom(limits)) {
            best = index;
        }
        if (best && m_arrays[index].side() >= std::max(image.width(), image.height())) {
            break;
        }
    }
    if (best) {
        row.array = static_cast<float>(*best);
        row.image = static_cast<float>(m_arrays[*best].add(image));
    }
}

void Materials::upload(QOpenGLExtraFunctions& gl, TextureLibrary& library, const GraphicsLimits& limits)
{
    if (std::exchange(m_generation, library.generation()) != library.generation()) {
        dropImages();
    }
    std::erase_if(m_waiting, [&](const auto& waiting) {
        const auto* picture = library.find(waiting.second, TextureLibrary::Detail::Full);
        if (picture == nullptr) {
            return false;
        }
        auto& row = m_rows[waiting.first];
        row = {row.colour, {picture->size.width(), picture->size.height()}, Row::missing};
        if (!picture->image.isNull()) {
            place(picture->image, row, limits);
        }
        m_isTableStale = true;
        return true;
    });
    if (std::exchange(m_isTableStale, false)) {
        gl.glActiveTexture(GL_TEXTURE1);
        m_table.reserve(gl, m_rows.size() * entriesPerRow, limits);
        m_table.write(gl, 0, std::as_bytes(std::span{m_rows}));
        for (auto& array : m_arrays) {
            array.upload(gl, limits);
        }
        gl.glActiveTexture(GL_TEXTURE0);
    }
}

void Materials::bind(QOpenGLExtraFunctions& gl) const
{
    gl.glActiveTexture(GL_TEXTURE1);
    m_table.bind(gl);
    for (GLenum unit = GL_TEXTURE2; const auto& array : m_arrays) {
        gl.glActiveTexture(unit++);
        array.bind(gl);
    }
    gl.glActiveTexture(GL_TEXTURE0);
}

void Materials::releaseGraphics(QOpenGLExtraFunctions& gl)
{
    m_table.releaseGraphics(gl);
    for (auto& array : m_arrays) {
        array.releaseGraphics(gl);
    }
    clear();
}

} // namespace brushback
