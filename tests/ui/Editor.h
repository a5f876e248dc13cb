#pragma once

#include "app/TextureLibrary.h"
#include "support/Levels.h"
#include "viewport/ViewLayout.h"
#include "viewport/Viewport.h"
#include "window/MainWindow.h"

#include <QMessageBox>

namespace brushback {

/// The real window, with a user's hands. Places are given in the world and turned into pixels of a pane.
class Editor {
public:
    /// The 3D view looks down on the origin from the south, and the 2D views show it at a pixel a unit.
    explicit Editor(const std::string& level);
    explicit Editor(const Path& map);

    MainWindow& window() { return m_window; }
    MapDocument& document() { return m_window.workspace().document(); }
    const Level& shown() { return m_window.workspace().level(); }
    Viewport& pane(ViewKind kind) { return m_window.views().pane(static_cast<std::size_t>(kind)); }
    std::size_t steps() { return document().history().tree().size(); }
    Box selected() { return selectionBounds(shown()); }

    /// Time stands still between these, so tests decide which edits merge.
    void pause() { m_now += std::chrono::seconds{1}; }

    void use(ViewKind kind);
    void press(const Vec3& place, Qt::KeyboardModifiers modifiers = {}, Qt::MouseButton button = Qt::LeftButton);
    void moveTo(const Vec3& place, Qt::KeyboardModifiers modifiers = {});
    void release(Qt::KeyboardModifiers modifiers = {});
    void click(const Vec3& place, Qt::KeyboardModifiers modifiers = {});
    void drag(const Vec3& from, const Vec3& to, Qt::KeyboardModifiers modifiers = {});
    void wheel(const Vec3& place, int notches, Qt::KeyboardModifiers modifiers = {});
    QPoint pixelOf(const Vec3& place);

    /// Like "Ctrl+Z".
    void keys(const QString& sequence);
    void hold(Qt::Key key, int repeats, Qt::KeyboardModifiers modifiers = {});
    void type(const QString& command);
    void clickButton(const QString& label);
    /// Types into the field of that object name, and presses Return.
    void fill(const QString& name, const QString& text);
    /// Brings up a panel by its keys, types into its search field, and presses Return.
    void search(const QString& panelKeys, const QString& text);
    /// Saves a picture of the window in the folder that BRUSHBACK_PICTURES names, if any.
    void photograph(const QString& name);
    QAction& action(const QString& label);

    QString consoleText();
    QString toastText();
    QString banner(const QString& name);
    QColor colourAt(const Vec3& place);

    /// Handles the next modal dialog when it comes up.
    void whenAsked(const std::function<void(QWidget&)>& answer);
    /// The text of the message is kept in lastMessage.
    void answer(QMessageBox::StandardButton button);
    QString lastMessage;

private:
    void show();

    StepMerger::Clock::time_point m_now;
    MainWindow m_window;
    Viewport* m_pane = nullptr;
    QPoint m_pixel;
    Qt::MouseButton m_button = Qt::LeftButton;
};

/// Unlike a typed line, these may hold any character.
void runWords(Workspace& workspace, const std::vector<std::string>& words);

} // namespace brushback
