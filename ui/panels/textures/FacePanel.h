#pragma once

#include "app/Workspace.h"

#include <QWidget>

#include <span>

class QGridLayout;
class QMenu;

namespace brushback {

class FaceView;
class NumberBox;
class SteadyLabel;

/// The alignment and flags of the selected faces, or of all faces of the selected brushes.
class FacePanel : public QWidget {
    Q_OBJECT

public:
    explicit FacePanel(Workspace& workspace);

protected:
    void showEvent(QShowEvent* event) override;

private:
    /// Offsets, scales and rotation; then contents, surface and value.
    using Numbers = std::array<std::optional<double>, 8>;

    void addAlignment(QGridLayout& grid);
    void addFlags(QGridLayout& grid);
    NumberBox* addField(const char* name, double step, const std::function<Edit(double)>& editFor);
    void fillFlagMenu(QMenu& menu, std::size_t index);
    void refresh();
    /// Of each, the value that all faces share.
    Numbers numbersOf(std::span<const FaceId> faces, bool hasFlags);

    Workspace& m_workspace;
    SteadyLabel* m_title;
    FaceView* m_view;
    QWidget* m_controls;
    QWidget* m_flags;
    std::vector<NumberBox*> m_fields;
    Numbers m_numbers;
};

} // namespace brushback
