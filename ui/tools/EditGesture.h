#pragma once

#include "app/Gesture.h"
#include "app/Workspace.h"
#include "edit/Edits.h"

namespace brushback {

/// A gesture that edits a draft and shows it as a preview. The document gets nothing until it finishes.
class EditGesture : public Gesture {
public:
    /// `preparation` is applied once, and what it does stays through the gesture.
    EditGesture(Workspace& workspace, std::string_view name, std::string_view aspect,
                std::optional<Edit> preparation = std::nullopt);
    ~EditGesture() override;

    void finish() override;

protected:
    /// Shows an edit of the level as it was at the start, so that errors do not add up. If it fails, the last that
    /// worked stays.
    bool show(std::optional<Edit> edit);
    const Grid& grid() const { return m_workspace.grid(); }

private:
    Workspace& m_workspace;
    std::string m_name;
    std::string m_aspect;
    std::optional<Edit> m_preparation;
    Draft m_start;
    std::optional<Edit> m_shownEdit;
    Draft m_shown;
    std::string m_lastFailure;
};

} // namespace brushback
