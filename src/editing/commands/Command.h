#pragma once

#include "editing/UndoBlock.h"
#include "editing/commands/Arguments.h"

#include <iosfwd>

namespace brushback {

/// What must hold for a menu item to be enabled. Faces are there if they or any objects are selected.
enum class Needs : std::uint8_t { Nothing, Selection, Faces, UndoStep, RedoStep };

/// A way to run a command from the window.
struct MenuItem {
    std::string_view menu;
    std::string_view label;
    std::string_view arguments;
    /// As QKeySequence::listFromString() reads them.
    std::string_view shortcuts;
    /// A name from resources/icons.
    std::string_view icon;
    Needs needs = Needs::Selection;
    /// It stands under a separator.
    bool startsGroup = false;
};

/// An operation on the scene. It runs inside an undo block, and so needs no undo code.
struct Edit {
    std::string_view stepName;
    void (*apply)(UndoBlock&, Arguments&);

    enum class Aspect : std::uint8_t { None, Placement, Alignment, KeyInFirstArgument };
    /// What quick repeats must share to merge into one step.
    Aspect aspect = Aspect::None;
    /// The step's name goes on with the first argument, as in "Set light".
    bool isNamedByArgument = false;
    /// Whether `repeat` runs it again. All that have an aspect are.
    bool isRepeatable = aspect != Aspect::None;
};

inline Edit repeatable(Edit edit)
{
    edit.isRepeatable = true;
    return edit;
}

using Action = void (*)(Document&, Arguments&);
/// The only kind that prints.
using Report = void (*)(const Document&, Arguments&, std::ostream&);

/// A row of the command table, from which the command line, the console, the menus, the toolbar, the manual and the
/// undo property test all get their commands.
struct Command {
    /// One word or two.
    std::string_view name;
    /// A word for each, as in `X Y Z`, `x|y|z`, `[FILE]` or `ID...`.
    std::string_view parameters;
    std::string_view summary;
    std::variant<Edit, Action, Report> run;
    std::vector<MenuItem> menuItems;

    std::string usage() const;
};

std::span<const Command> commandTable();

using Words = std::vector<std::string>;

/// A command as words, with numbers that read back exactly.
Words wordsOf(std::string_view line, const std::vector<Vec3>& vectors);
Words withPoints(Words words, const std::vector<Vec3>& points);
/// Runs a command that is an Edit inside `block`. Gestures preview theirs through this.
void applyCommand(UndoBlock& block, std::span<const std::string> words);
/// Tells `repeat` of an Edit that has just made a step.
void noteDone(Document& document, std::span<const std::string> words, const Selection& selectionBefore);
/// Runs the document's Repeats inside `block`.
void repeatCommands(UndoBlock& block);

/// Runs one line. A failure leaves the document as it was.
void execute(Document& document, std::string_view line, std::ostream& output);
void execute(Document& document, std::span<const std::string> words, std::ostream& output);

} // namespace brushback
