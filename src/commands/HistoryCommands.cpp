#include "commands/Reports.h"
#include "commands/Topics.h"
#include "document/Checkpoints.h"
#include "document/Marks.h"
#include "document/PastEdits.h"
#include "storage/Absorbing.h"
#include "storage/Recovery.h"
#include "support/Text.h"

namespace brushback {

using namespace parameters;

namespace {

std::size_t requireSome(std::uint32_t steps)
{
    if (steps == 0) {
        throw Failure{"the number of steps must be 1 or more"};
    }
    return steps;
}

StepId stepOf(const MapDocument& document, const std::string& numberOrName)
{
    return stepNamed(document.history().marks(), numberOrName);
}

/// Its name has the step as the user gave it, which may be by a checkpoint.
Edit namedAfter(Edit edit, const std::string& step)
{
    edit.name.replace(edit.name.rfind(' ') + 1, std::string::npos, printable(step));
    return edit;
}

} // namespace

Commands historyCommands()
{
    return {
        command(
            "undo", "Take back the last step, or the last N.",
            [](MapDocument& document, std::uint32_t steps) { document.performUndo(requireSome(steps)); },
            maybe(whole("N"), 1))
            .inMenu({"undo", "Edit", "Undo", "Ctrl+Z", "undo", Needs::UndoStep}),
        command(
            "redo", "Make the next step again, or the next N.",
            [](MapDocument& document, std::uint32_t steps) { document.performRedo(requireSome(steps)); },
            maybe(whole("N"), 1))
            .inMenu({"redo", "Edit", "Redo", "Ctrl+Shift+Z; Ctrl+Y", "redo", Needs::RedoStep}),
        command("begin", "Open one named step around the commands up to end. Blocks may nest.", &MapDocument::undoStart,
                text("NAME")),
        command("end", "Close the innermost block.", &MapDocument::undoEnd),
        command("cancel", "Close every open block, and put the level back as it was before the outermost.",
                &MapDocument::undoCancel),
    };
}

Commands pastCommands()
{
    return {
        command(
            "goto", "Go to the state after a step, on any branch. Step 0 is the start.",
            [](MapDocument& document, const std::string& step) { document.jumpTo(stepOf(document, step)); },
            word("STEP")),
        command(
            "checkpoint", "Name the present state. The name serves as a STEP, and the state is never dropped.",
            [](MapDocument& document, const std::string& name) {
                freeInheritedCheckpointName(document, name);
                addCheckpoint(document, name);
            },
            text("NAME")),
        command("uncheckpoint", "Remove a checkpoint's name.", removeCheckpoint, text("NAME")),
        command(
            "restore", "Put the selection back as it was at a step; or these objects, even deleted ones.",
            [](const MapDocument& document, const std::string& step, const NodeIds& nodes) {
                return namedAfter(edits::restore(document.history(), stepOf(document, step), nodes), step);
            },
            word("STEP"), maybe(many(node()), {})),
        command(
            "revert", "Take back that step alone, unless later ones have changed the same objects.",
            [](const MapDocument& document, const std::string& step) {
                return namedAfter(edits::revert(document.history(), stepOf(document, step)), step);
            },
            word("STEP")),
        command("recover", "Go to where the last run ended.",
                [](MapDocument& document) { recover(document, findLastRun(document)); }),
    };
}

Commands fileCommands()
{
    return {
        command(
            "save", "Save the level, under a new name if one is given.",
            [](MapDocument& document, const std::optional<Path>& path) {
                document.file().save(path.value_or(document.file().path()));
            },
            maybe(file())),
        command("export", "Write what save would, and leave the level's file and modified mark alone.", exportDocument,
                file()),
        command("reload", "Go back to what the file holds, as a step.",
                [](MapDocument& document) { document.file().revert(); }),
        command("keep mine", "After another program has changed the file: let the next save overwrite that.",
                [](MapDocument& document) { document.file().keepMine(); }),
        command("load theirs", "After another program has changed the file: go to that version.",
                [](MapDocument& document) { document.file().loadTheirs(); }),
    };
}

Commands reportCommands()
{
    return {
        command("list", "Print a JSON object for each, in file order.", printList,
                choice<Listed>({{"brushes", Listed::Brushes},
                                {"patches", Listed::Patches},
                                {"entities", Listed::Entities},
                                {"groups", Listed::Groups},
                                {"selection", Listed::Selection},
                                {"all", Listed::All}})),
        command("stats", "Print the state of the level and its history as one JSON object.", printStats),
        command("history", "Print a line for each step; a star marks the current one.", printHistory),
        command("echo", "Print the text.", printEcho, maybe(text("TEXT"), "")),
        command("help", "Describe a command, or list them all.", printHelp, maybe(text("COMMAND"), "")),
    };
}

} // namespace brushback
