#pragma once

#include "app/Gesture.h"
#include "commands/Command.h"

#include <memory>

namespace brushback {

class Workspace;
struct Camera;

/// A mode of the left button. Whatever it passes over works as it does with no tool, which is this class itself.
class Tool {
public:
    explicit Tool(Workspace& workspace) : m_workspace{workspace} {}
    Tool(const Tool&) = delete;
    Tool& operator=(const Tool&) = delete;
    virtual ~Tool() = default;

    virtual std::unique_ptr<Gesture> drag(const Camera& /*camera*/, const Pointer& /*start*/) { return nullptr; }
    virtual bool click(const Camera& /*camera*/, const Pointer& /*pointer*/) { return false; }
    /// What the arrow keys move in place of the selection.
    virtual std::vector<Vec3> movableCorners() const { return {}; }
    /// Whether the selection has handles that this tool shows.
    virtual bool holdsHandles() const { return false; }
    /// The Delete key, while it holds handles.
    virtual void removeHandles() {}
    /// `pointer` is empty in the panes that it is not over.
    virtual void paint(WorldPainter& /*world*/, const std::optional<Pointer>& /*pointer*/) const {}

protected:
    Workspace& workspace() const { return m_workspace; }
    Document& document() const;
    /// As the views show it.
    const Level& level() const;

private:
    Workspace& m_workspace;
};

} // namespace brushback
