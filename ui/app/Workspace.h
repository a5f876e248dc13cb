#pragma once

#include "app/Grid.h"
#include "storage/MapDocument.h"

#include <QObject>

namespace brushback {

class Comparison;
struct Command;
class Gesture;
class TextureLibrary;
class Toolbox;

/// What all parts of a window share: the open document and its textures, the grid, the tools and the gesture under way.
/// It passes the document's changes on as signals.
class Workspace : public QObject, private DocumentObserver {
    Q_OBJECT

public:
    Workspace();
    ~Workspace() override;

    MapDocument& document() { return *m_document; }
    const MapDocument& document() const { return *m_document; }
    /// What the views show, which in the middle of a drag is not the document's present.
    const Level& level() const { return m_document->shown(); }
    void setDocument(std::unique_ptr<MapDocument> document);
    /// For documents that are to be shown here.
    MapOptions mapOptions() const;
    /// Lets tests decide how long the user has paused.
    void setClock(std::function<StepMerger::Clock::time_point()> clock) { m_clock = std::move(clock); }

    /// Cancels any gesture and runs `action`. A failure is shown to the user, and gives false.
    bool attempt(const std::function<void()>& action);
    /// The same for what may take long. It first stores any value that is being typed, as the next two do.
    bool perform(const std::function<void(MapDocument&)>& action);
    bool apply(const Edit& edit);
    /// For a line that the user has typed.
    bool run(const QString& line);
    /// For one that needs no argument.
    bool run(const Command& row);

    Gesture* gesture() const { return m_gesture.get(); }
    void beginGesture(std::unique_ptr<Gesture> gesture);
    void finishGesture();
    /// Returns whether there was one.
    bool cancelGesture();

    Comparison& comparison() { return *m_comparison; }

    /// Follows the document's catalog.
    TextureLibrary& textures();
    Toolbox& toolbox() { return *m_toolbox; }
    /// The line of a point file; empty if none is loaded.
    const std::vector<Vec3>& leak() const { return m_leak; }
    void setLeak(std::vector<Vec3> line);
    const Grid& grid() const { return m_grid; }
    void setGridSize(double size);

    /// Empty if nothing is selected.
    Box selectionBounds() const;
    /// The last selection's bounds, from which a new box takes the size that its view cannot show.
    const Box& referenceBounds() const { return m_referenceBounds; }

signals:
    void documentReplaced();
    void sceneUpdated(const brushback::ChangeSet& changes);
    void selectionUpdated();
    void historyUpdated();
    void travelledInHistory(const QString& description, const brushback::ChangeSet& changes);
    /// The grid, the gesture or anything else that only the views show.
    void overlaysUpdated();
    /// What is hidden or locked, the open group, or the entity definitions.
    void visibilityUpdated();
    void framingWanted(const brushback::Box& bounds);
    void printed(const QString& text);
    void failed(const QString& message);
    void undoPaused(const brushback::UndoPaused& pause);

private:
    bool runPrinting(const std::function<void(std::ostream&)>& action);
    void sceneChanged(const ChangeSet& changes) override;
    void selectionChanged() override;
    void viewStateChanged() override;
    void historyChanged() override;
    void travelled(const std::string& description, const ChangeSet& changes) override;

    std::function<StepMerger::Clock::time_point()> m_clock = StepMerger::Clock::now;
    std::unique_ptr<MapDocument> m_document;
    std::unique_ptr<Gesture> m_gesture;
    std::unique_ptr<Comparison> m_comparison;
    std::unique_ptr<TextureLibrary> m_textures;
    std::unique_ptr<Toolbox> m_toolbox;
    std::vector<Vec3> m_leak;
    Grid m_grid;
    mutable std::optional<Box> m_selectionBounds;
    mutable Box m_referenceBounds{Vec3{0}, Vec3{64}};
};

} // namespace brushback
