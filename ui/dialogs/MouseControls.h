#pragma once

#include <QtGlobal>

#include <array>

namespace brushback {

/// What the mouse and the fixed keys do in the views, and how. The other controls come from Actions.
inline constexpr auto mouseControls = std::to_array<std::pair<const char*, const char*>>({
    {QT_TR_NOOP("Look around, or pan a 2D view"), QT_TR_NOOP("Right drag")},
    {QT_TR_NOOP("Pan"), QT_TR_NOOP("Middle drag")},
    {QT_TR_NOOP("Orbit"), QT_TR_NOOP("Alt + right drag")},
    {QT_TR_NOOP("Go forward, or zoom"), QT_TR_NOOP("Wheel")},
    {QT_TR_NOOP("Select; add or remove"), QT_TR_NOOP("Click; Ctrl + click")},
    {QT_TR_NOOP("Select what lies behind"), QT_TR_NOOP("Ctrl + wheel")},
    {QT_TR_NOOP("Select a whole entity, or open a group"), QT_TR_NOOP("Double click")},
    {QT_TR_NOOP("Select by painting, or in a rectangle"), QT_TR_NOOP("Ctrl + drag")},
    {QT_TR_NOOP("Select a face"), QT_TR_NOOP("Shift + click")},
    {QT_TR_NOOP("Draw a brush"), QT_TR_NOOP("Drag with nothing selected")},
    {QT_TR_NOOP("Move; vertically; a duplicate"), QT_TR_NOOP("Drag; with Alt; with Ctrl")},
    {QT_TR_NOOP("Move by a grid step, or shift a texture"), QT_TR_NOOP("Arrows, Page Up, Page Down")},
    {QT_TR_NOOP("Turn by 90 degrees"), QT_TR_NOOP("Alt + arrows")},
    {QT_TR_NOOP("Resize; extrude"), QT_TR_NOOP("Shift + drag a face; with Ctrl")},
    {QT_TR_NOOP("Copy the selected face's texture"), QT_TR_NOOP("Alt + click")},
    {QT_TR_NOOP("Create an entity, tie, group"), QT_TR_NOOP("Right click")},
    {QT_TR_NOOP("Cancel, or let go"), QT_TR_NOOP("Esc")},
});

} // namespace brushback
