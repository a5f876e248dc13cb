#pragma once

#include "app/Gesture.h"
#include "app/Workspace.h"
#include "editing/commands/Command.h"

namespace brushback {

/// Left without end(), it takes back only its own edits. A block that the user has begun around it stays open.
class GestureBlock : public UndoBlock {
public:
    GestureBlock(Document& document, std::string_view name, std::string_view aspect, bool isInUsersBlock)
        : UndoBlock{document, name, aspect}, m_isInUsersBlock{isInUsersBlock}
    {
    }
    GestureBlock(const GestureBlock&) = delete;
    GestureBlock& operator=(const GestureBlock&) = delete;
    ~GestureBlock();

private:
    bool m_isInUsersBlock;
};

/// A gesture that is one undo block. Nothing is hashed or stored until it finishes.
class EditGesture : public Gesture {
public:
    /// `preparation` is a command that runs once, and what it does stays through the gesture.
    EditGesture(Workspace& workspace, std::string_view name, std::string_view aspect, Words preparation = {});

    void finish() override;
    /// Shows a command applied to the scene as it was at the start. If it fails, the last that worked stays.
    bool show(Words command);

protected:
    /// The same, for what is no command.
    bool show(const std::function<void(UndoBlock&)>& operation);
    const Grid& grid() const { return m_workspace.grid(); }

private:
    Workspace& m_workspace;
    Scene m_sceneAtStart;
    Selection m_selectionAtStart;
    bool m_isInUsersBlock;
    GestureBlock m_whole;
    std::optional<GestureBlock> m_attempt;
    Words m_preparation;
    Words m_shown;
    std::string m_lastFailure;
};

} // namespace brushback
