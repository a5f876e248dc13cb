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
    m_isAllStale = true;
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

void NodeStates::upload(QOpenGLExtraFunctions& gl, const GraphicsLimits& limits)
{
    const std::span states{m_states};
    gl.glActiveTexture(GL_TEXTURE0);
    const bool hasGrown = m_table.reserve(gl, states.size(), limits);
    const bool writesAll = std::exchange(m_isAllStale, false) || hasGrown;
    if (writesAll) {
        m_table.write(gl, 0, std::as_bytes(states));
    }
    for (const auto page : std::exchange(m_dirtyPages, {})) {
        m_isPageDirty[page] = false;
        if (!writesAll) {
            m_table.write(gl, page * pageSize, std::as_bytes(states.subspan(page * pageSize, pageSize)));
        }
    }
}

void NodeStates::bind(QOpenGLExtraFunctions& gl) const
{
    gl.glActiveTexture(GL_TEXTURE0);
    m_table.bind(gl);
}

void NodeStates::releaseGraphics(QOpenGLExtraFunctions& gl)
{
    m_table.releaseGraphics(gl);
}

} // namespace brushback
