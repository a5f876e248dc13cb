#include "render/NodeStates.h"

#include <QOpenGLExtraFunctions>

#include <utility>

namespace brushback {
namespace {

constexpr std::size_t pageSize = 256;

} // namespace

void NodeStates::setFlags(NodeId id, std::uint32_t mask, std::uint32_t flags)
{
    auto& state = edit(id);
    state.flags = (state.flags & ~mask) | flags;
}

void NodeStates::clear()
{
    m_states = std::vector<State>(1);
    m_dirtyPages.clear();
    m_isPageDirty.clear();
    m_capacity = 0;
}

NodeStates::State& NodeStates::edit(NodeId id)
{
    const auto page = number(id) / pageSize;
    if (page >= m_isPageDirty.size()) {
        m_isPageDirty.resize(page + 1);
        m_states.resize((page + 1) * pageSize);
    }
    if (!m_isPageDirty[page]) {
        m_isPageDirty[page] = true;
        m_dirtyPages.push_back(static_cast<std::uint32_t>(page));
    }
    return m_states[number(id)];
}

void NodeStates::upload(QOpenGLExtraFunctions& gl)
{
    const auto write = [&](std::size_t first, std::size_t count) {
        m_buffer.write(static_cast<int>(first * sizeof(State)), &m_states[first],
                       static_cast<int>(count * sizeof(State)));
    };
    if (m_texture == 0) {
        m_buffer.create();
        gl.glGenTextures(1, &m_texture);
    }
    m_buffer.bind();
    const bool mustGrow = m_states.size() > m_capacity;
    if (mustGrow) {
        m_capacity = m_states.size() + m_states.size() / 2;
        m_buffer.allocate(static_cast<int>(m_capacity * sizeof(State)));
        write(0, m_states.size());
    }
    for (const auto page : std::exchange(m_dirtyPages, {})) {
        m_isPageDirty[page] = false;
        if (!mustGrow) {
            write(page * pageSize, pageSize);
        }
    }
}

void NodeStates::bind(QOpenGLExtraFunctions& gl) const
{
    gl.glActiveTexture(GL_TEXTURE0);
    gl.glBindTexture(GL_TEXTURE_BUFFER, m_texture);
    gl.glTexBuffer(GL_TEXTURE_BUFFER, GL_RGBA32UI, m_buffer.bufferId());
}

void NodeStates::releaseGraphics(QOpenGLExtraFunctions& gl)
{
    gl.glDeleteTextures(1, &m_texture);
    m_texture = 0;
    m_buffer.destroy();
    m_capacity = 0;
}

} // namespace brushback
