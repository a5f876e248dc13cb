#pragma once

#include <QStackedWidget>

class QBoxLayout;

namespace brushback {

class Workspace;
enum class ToolKind : std::uint8_t;

/// How a tool is used, in a line.
QString hintFor(ToolKind kind);

/// The options of the tool in use, and its typed numbers.
class ToolOptions : public QStackedWidget {
    Q_OBJECT

public:
    explicit ToolOptions(Workspace& workspace);

private:
    void addShapeOptions(QBoxLayout& row);
    void addClipOptions(QBoxLayout& row);
    void addRotateOptions(QBoxLayout& row);
    void addScaleOptions(QBoxLayout& row);
    void addPivot(QBoxLayout& row);
    void addButton(QBoxLayout& row, const QString& label, const std::function<void()>& run);
    /// Calls `refresh` now, and whenever the tools may have changed while `widget` shows.
    void keepFresh(QWidget* widget, const std::function<void()>& refresh);

    Workspace& m_workspace;
};

} // namespace brushback
