#include "editing/commands/Reports.h"
#include "editing/commands/Topics.h"
#include "editing/journal/Absorbing.h"
#include "editing/journal/Marks.h"
#include "editing/journal/Recovery.h"
#include "editing/operations/Restoring.h"
#include "editing/operations/Selecting.h"

namespace brushback {
namespace {

std::size_t stepCount(Arguments& arguments)
{
    const auto count = arguments.hasMore() ? arguments.wholeNumber() : 1;
    if (count == 0) {
        throw Failure{"the number of steps must be 1 or more"};
    }
    return count;
}

StepId stepArgument(const Document& document, Arguments& arguments)
{
    return stepNamed(document.history().marks(), arguments.word());
}

} // namespace

Commands historyCommands()
{
    return {
        {"undo",
         "[N]",
         "Take back the last step, or the last N.",
         [](Document& document, Arguments& arguments) { document.performUndo(stepCount(arguments)); },
         {{"Edit", "Undo", "", "Ctrl+Z", "undo", Needs::UndoStep}}},
        {"redo",
         "[N]",
         "Make the next step again, or the next N.",
         [](Document& document, Arguments& arguments) { document.performRedo(stepCount(arguments)); },
         {{"Edit", "Redo", "", "Ctrl+Shift+Z; Ctrl+Y", "redo", Needs::RedoStep}}},
        {"begin", "NAME...", "Open one named step around the commands up to end. Blocks may nest.",
         [](Document& document, Arguments& arguments) { document.undoStart(arguments.rest()); }},
        {"end", "", "Close the innermost block.", [](Document& document, Arguments&) { document.undoEnd(); }},
        {"cancel", "", "Close every open block, and put the level back as it was before the outermost.",
         [](Document& document, Arguments&) { document.undoCancel(); }},
    };
}

Commands pastCommands()
{
    return {
        {"goto", "STEP", "Go to the state after a step, on any branch. Step 0 is the start.",
         [](Document& document, Arguments& arguments) { document.jumpTo(stepArgument(document, arguments)); }},
        {"checkpoint", "NAME...", "Name the present state. The name serves as a STEP, and the state is never dropped.",
         [](Document& document, Arguments& arguments) {
             const auto name = arguments.rest();
             freeInheritedCheckpointName(document, name);
             addCheckpoint(document, name);
         }},
        {"uncheckpoint", "NAME...", "Remove a checkpoint's name.",
         [](Document& document, Arguments& arguments) { removeCheckpoint(document, arguments.rest()); }},
        {"restore", "STEP [ID...]", "Put the selection back as it was at a step; or these objects, even deleted ones.",
         Edit{"Restore from Step",
              [](UndoBlock& block, Arguments& arguments) {
                  const auto step = stepArgument(block.document(), arguments);
                  restoreNodes(block, step, arguments.hasMore() ? arguments.nodes() : selectedRoots(block.document()));
              },
              Aspect::None, true}},
        {"revert", "STEP", "Take back that step alone, unless later ones have changed the same objects.",
         Edit{"Revert Step",
              [](UndoBlock& block, Arguments& arguments) {
                  revertStep(block, stepArgument(block.document(), arguments));
              },
              Aspect::None, true}},
        {"recover", "", "Go to where the last run ended.",
         [](Document& document, Arguments&) { recover(document, findLastRun(document)); }},
    };
}

Commands fileCommands()
{
    return {
        {"save", "[FILE]", "Save the level, under a new name if one is given.",
         [](Document& document, Arguments& arguments) {
             document.file().save(arguments.hasMore() ? arguments.path() : document.file().path());
         }},
        {"export", "FILE", "Write what save would, and leave the level's file and modified mark alone.",
         [](Document& document, Arguments& arguments) { exportDocument(document, arguments.path()); }},
        {"reload", "", "Go back to what the file holds, as a step.",
         [](Document& document, Arguments&) { document.file().revert(); }},
        {"keep mine", "", "After another program has changed the file: let the next save overwrite that.",
         [](Document& document, Arguments&) { document.file().keepMine(); }},
        {"load theirs", "", "After another program has changed the file: go to that version.",
         [](Document& document, Arguments&) { document.file().loadTheirs(); }},
    };
}

Commands reportCommands()
{
    return {
        {"list", "brushes|patches|entities|groups|selection|all", "Print a JSON object for each, in file order.",
         printList},
        {"stats", "", "Print the state of the level and its history as one JSON object.", printStats},
        {"history", "", "Print a line for each step; a star marks the current one.", printHistory},
        {"echo", "[TEXT...]", "Print the text.", printEcho},
        {"help", "[COMMAND...]", "Describe a command, or list them all.", printHelp},
    };
}

} // namespace brushback
