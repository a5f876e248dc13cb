#pragma once

#include <cstdint>
#include <string_view>

namespace brushback {

/// What must hold for a menu item to be enabled. Faces are there if they or any objects are selected.
enum class Needs : std::uint8_t { Nothing, Selection, Faces, UndoStep, RedoStep };

/// A way to run a command from the window.
struct MenuItem {
    /// Users' keys are stored under it, so it stays when the label changes.
    std::string_view id;
    std::string_view menu;
    std::string_view label;
    /// As QKeySequence::listFromString() reads them.
    std::string_view shortcuts;
    /// A name from resources/icons.
    std::string_view icon;
    Needs needs = Needs::Selection;
    /// It stands under a separator.
    bool startsGroup = false;
};

} // namespace brushback
