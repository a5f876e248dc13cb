#pragma once

#include "app/Workspace.h"
#include "editing/UndoBlock.h"
#include "tools/Gesture.h"

namespace brushback {

/// A gesture that is one undo block. Nothing is hashed or stored until it finishes.
class EditGesture : public Gesture {
public:
    void finish() override;

protected:
    using Operation = std::function<void(UndoBlock&)>;

    /// `preparation` runs once, and what it does stays through the gesture.
    EditGesture(Workspace& workspace, std::string_view name, std::string_view aspect,
                const Operation& preparation = {});

    /// Shows `operation` applied to the scene as it was at the start. If it fails, the last that worked stays.
    bool show(const Operation& operation);
    const Grid& grid() const { return m_workspace.grid(); }

private:
    Workspace& m_workspace;
    UndoBlock m_whole;
    std::optional<UndoBlock> m_attempt;
    std::string m_lastFailure;
};

} // namespace brushback
