#pragma once

#include "viewport/ChangeHighlight.h"

#include <QSplitter>

namespace brushback {

class LevelRenderer;
class Viewport;

/// The panes: one, two or four.
class ViewLayout : public QSplitter {
    Q_OBJECT

public:
    explicit ViewLayout(Workspace& workspace);
    ~ViewLayout() override;

    int paneCount() const { return m_paneCount; }
    void setPaneCount(int count);
    /// At first: 3D, top, front, side.
    Viewport& pane(std::size_t index) const { return *m_panes.at(index); }
    /// The one that had the keyboard last.
    Viewport& activePane() const { return *m_active; }
    LevelRenderer& renderer() { return *m_renderer; }
    const ChangeHighlight& highlight() const { return m_highlight; }

    /// The number of panes, their sizes and their kinds of view.
    void saveLayout() const;
    void cycleActivePane();
    void frame(const brushback::Box& bounds);
    /// The whole level, if nothing is selected.
    void frameSelection();
    /// Returns false if the change has a place and no pane shows it.
    bool highlightChange(const ChangeSet& changes);

private:
    void restoreLayout();
    void showNewLevel();
    void redraw();

    Workspace& m_workspace;
    std::unique_ptr<LevelRenderer> m_renderer;
    ChangeHighlight m_highlight;
    std::array<Viewport*, 4> m_panes{};
    Viewport* m_active = nullptr;
    int m_paneCount = 4;
};

} // namespace brushback
