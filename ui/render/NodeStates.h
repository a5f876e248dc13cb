#pragma once

#include "render/ShaderTable.h"
#include "scene/Node.h"

#include <vector>

namespace brushback {

/// Kept in step with level.vert.
enum NodeFlag : std::uint32_t {
    Shown = 1,
    Selected = 2,
    Highlighted = 4,
    InEntity = 8,
    IsEntity = 16,
    Locked = 32,
    Added = 64,
    Changed = 128,
    InOpenGroup = 256
};

/// Each node's offset and flags, in a texture that the shader reads. Moving, selecting or hiding a node writes 16
/// bytes.
class NodeStates {
public:
    struct State {
        glm::vec3 offset{0};
        std::uint32_t flags = 0;

        bool operator==(const State&) const = default;
    };

    static_assert(sizeof(State) == ShaderTable::entrySize);

    State get(NodeId id) const { return number(id) < m_states.size() ? m_states[number(id)] : State{}; }
    void setOffset(NodeId id, const Vec3& offset) { edit(id).offset = offset; }
    void setFlags(NodeId id, std::uint32_t mask, std::uint32_t flags);
    void clear();

    // These need an OpenGL context.
    void upload(QOpenGLExtraFunctions& gl, const GraphicsLimits& limits);
    void bind(QOpenGLExtraFunctions& gl) const;
    void releaseGraphics(QOpenGLExtraFunctions& gl);

private:
    State& edit(NodeId id);

    std::vector<State> m_states{1};
    std::vector<std::uint32_t> m_dirtyPages;
    std::vector<bool> m_isPageDirty;
    ShaderTable m_table;
    bool m_isAllStale = true;
};

} // namespace brushback
