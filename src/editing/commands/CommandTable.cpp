#include "editing/commands/Command.h"
#include "editing/commands/Reports.h"
#include "editing/journal/Marks.h"
#include "editing/journal/Recovery.h"
#include "editing/operations/Creating.h"
#include "editing/operations/Keys.h"
#include "editing/operations/Resizing.h"
#include "editing/operations/Restoring.h"
#include "editing/operations/Selecting.h"
#include "editing/operations/Transforming.h"
#include "support/Failure.h"

#include <span>

namespace brushback {
namespace {

using Commands = std::vector<Command>;
using Aspect = Edit::Aspect;

std::size_t stepCount(Arguments& arguments)
{
    const auto count = arguments.hasMore() ? arguments.wholeNumber() : 1;
    if (count == 0) {
        throw Failure{"the number of steps must be 1 or more"};
    }
    return count;
}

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

StepId stepArgument(const Document& document, Arguments& arguments)
{
    return stepNamed(document.history().marks(), arguments.word());
}

NodeIds nodeArguments(Arguments& arguments)
{
    NodeIds ids;
    while (arguments.hasMore()) {
        ids.push_back(arguments.node());
    }
    return ids;
}

Commands pastCommands()
{
    return {
        {"goto", "STEP", "Go to the state after a step, on any branch. Step 0 is the start.",
         [](Document& document, Arguments& arguments) { document.jumpTo(stepArgument(document, arguments)); }},
        {"checkpoint", "NAME...", "Name the present state. The name serves as a STEP, and the state is never dropped.",
         [](Document& document, Arguments& arguments) { addCheckpoint(document, arguments.rest()); }},
        {"uncheckpoint", "NAME...", "Remove a checkpoint's name.",
         [](Document& document, Arguments& arguments) { removeCheckpoint(document, arguments.rest()); }},
        {"restore", "STEP [ID...]", "Put the selection back as it was at a step; or these objects, even deleted ones.",
         Edit{"Restore from Step",
              [](UndoBlock& block, Arguments& arguments) {
                  const auto step = stepArgument(block.document(), arguments);
                  restoreNodes(block, step,
                               arguments.hasMore() ? nodeArguments(arguments) : selectedRoots(block.document()));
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

Commands objectCommands()
{
    return {
        {"box", "X1 Y1 Z1 X2 Y2 Z2", "Create a box between two opposite corners.",
         Edit{"Create New Box",
              [](UndoBlock& block, Arguments& arguments) {
                  Box bounds;
                  bounds.add(arguments.vector());
                  bounds.add(arguments.vector());
                  createBox(block, bounds);
              }}},
        {"entity", "CLASSNAME X Y Z", "Create a point entity.",
         Edit{"Create Entity",
              [](UndoBlock& block, Arguments& arguments) {
                  const auto& classname = arguments.word();
                  createEntity(block, classname, arguments.vector());
              }}},
        {"duplicate",
         "",
         "Copy the selection in place, and select the copy.",
         Edit{"Duplicate", [](UndoBlock& block, Arguments&) { duplicateSelection(block); }},
         {{"Edit", "Duplicate", "", "Ctrl+D", "duplicate", Needs::Selection, true}}},
        {"delete",
         "",
         "Delete the selection.",
         Edit{"Delete", [](UndoBlock& block, Arguments&) { deleteSelection(block); }},
         {{"Edit", "Delete", "", "Del; Backspace", "delete"}}},
        {"set", "KEY VALUE", "Set a key on every selected entity, or on the world if there is none.",
         Edit{"Set",
              [](UndoBlock& block, Arguments& arguments) { setKey(block, {arguments.word(), arguments.word()}); },
              Aspect::KeyInFirstArgument, true}},
        {"unset", "KEY", "Remove a key from every selected entity, or from the world if there is none.",
         Edit{"Unset", [](UndoBlock& block, Arguments& arguments) { unsetKey(block, arguments.word()); },
              Aspect::KeyInFirstArgument, true}},
    };
}

Commands transformCommands()
{
    return {
        {"move", "DX DY DZ", "Move the selection.",
         Edit{"Move", [](UndoBlock& block, Arguments& arguments) { moveSelection(block, arguments.vector()); },
              Aspect::Placement}},
        {"rotate", "x|y|z DEGREES", "Turn the selection about its centre, anticlockwise as seen from the axis's tip.",
         Edit{"Rotate",
              [](UndoBlock& block, Arguments& arguments) {
                  const auto axis = arguments.axis();
                  rotateSelection(block, axis, arguments.number());
              },
              Aspect::Placement}},
        {"flip", "x|y|z", "Mirror the selection about its centre.",
         Edit{"Flip", [](UndoBlock& block, Arguments& arguments) { flipSelection(block, arguments.axis()); },
              Aspect::Placement}},
        {"resize", "NX NY NZ DISTANCE", "Push out the selection's outermost faces that look along a direction.",
         Edit{"Resize",
              [](UndoBlock& block, Arguments& arguments) {
                  const auto plane = outermostFace(block.document(), arguments.vector());
                  resizeSelection(block, plane, arguments.number());
              }}},
    };
}

Commands selectionCommands()
{
    return {
        {"select all",
         "",
         "Select everything that is neither hidden nor locked.",
         [](Document& document, Arguments&) { selectAll(document); },
         {{"Select", "All", "", "Ctrl+A", "", Needs::Nothing}}},
        {"select none",
         "",
         "Select nothing.",
         [](Document& document, Arguments&) { document.select({}); },
         {{"Select", "None", "", "Ctrl+Shift+A"}}},
        {"select invert",
         "",
         "Select what is not selected.",
         [](Document& document, Arguments&) { invertSelection(document); },
         {{"Select", "Invert", "", "Ctrl+Alt+A", "", Needs::Nothing}}},
        {"select siblings",
         "",
         "Select all that shares a parent with the selection.",
         [](Document& document, Arguments&) { selectSiblings(document); },
         {{"Select", "Siblings", "", "Ctrl+B"}}},
        {"select previous",
         "",
         "Go back to the selection before this one.",
         [](Document& document, Arguments&) { document.selectPrevious(); },
         {{"Select", "Previous Selection", "", "Ctrl+[", "", Needs::Nothing, true}}},
        {"select next",
         "",
         "Go forward again through recent selections.",
         [](Document& document, Arguments&) { document.selectNext(); },
         {{"Select", "Next Selection", "", "Ctrl+]", "", Needs::Nothing}}},
        {"select id", "ID...", "Select exactly these objects, even inside a group.",
         [](Document& document, Arguments& arguments) { selectIds(document, nodeArguments(arguments)); }},
        {"select classname", "CLASSNAME", "Select the entities of a class.",
         [](Document& document, Arguments& arguments) { selectByClassname(document, arguments.word()); }},
        {"select texture", "TEXTURE", "Select the brushes and patches that use a texture.",
         [](Document& document, Arguments& arguments) { selectByTexture(document, arguments.word()); }},
        {"select line", "LINE", "Select the object on a line of the file, as it was last opened or saved.",
         [](Document& document, Arguments& arguments) { selectByLine(document, arguments.wholeNumber()); }},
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

} // namespace

std::span<const Command> commandTable()
{
    static const auto table = [] {
        Commands all;
        for (const auto& topic : {historyCommands(), pastCommands(), objectCommands(), transformCommands(),
                                  selectionCommands(), fileCommands(), reportCommands()}) {
            all.insert(all.end(), topic.begin(), topic.end());
        }
        return all;
    }();
    return table;
}

} // namespace brushback
