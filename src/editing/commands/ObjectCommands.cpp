#include "editing/Problems.h"
#include "editing/commands/Topics.h"
#include "editing/operations/Carving.h"
#include "editing/operations/Copying.h"
#include "editing/operations/Creating.h"
#include "editing/operations/Keys.h"
#include "editing/operations/Resizing.h"
#include "editing/operations/Transforming.h"

namespace brushback {

namespace {

std::pair<Plane, double> faceAndDistance(const Document& document, Arguments& arguments)
{
    const auto direction = arguments.vector();
    const auto distance = arguments.number();
    return {faceToward(document, direction, arguments.hasMore() ? std::optional{arguments.vector()} : std::nullopt),
            distance};
}

} // namespace

Commands objectCommands()
{
    return {
        {"box", "X1 Y1 Z1 X2 Y2 Z2", "Create a box between two opposite corners.",
         Edit{"Create New Box", [](UndoBlock& block, Arguments& arguments) { createBox(block, arguments.box()); }}},
        {"entity", "CLASSNAME X Y Z", "Create a point entity.",
         Edit{"Create Entity",
              [](UndoBlock& block, Arguments& arguments) {
                  const auto& classname = arguments.word();
                  createEntity(block, classname, arguments.vector());
              }}},
        {"duplicate",
         "",
         "Copy the selection in place, and select the copy.",
         repeatable({"Duplicate", [](UndoBlock& block, Arguments&) { duplicateSelection(block); }}),
         {{"Edit", "Duplicate", "", "Ctrl+D", "duplicate", Needs::Selection, true}}},
        {"link",
         "",
         "Copy the selected groups in place, as linked copies that follow each other's edits.",
         repeatable({"Duplicate Linked", [](UndoBlock& block, Arguments&) { duplicateLinked(block); }}),
         {{"Edit", "Duplicate Linked", "", "Ctrl+Shift+D"}}},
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
        {"rename", "KEY NEWKEY", "Rename a key on every selected entity.",
         Edit{"Rename Key",
              [](UndoBlock& block, Arguments& arguments) {
                  const auto& key = arguments.word();
                  renameKey(block, key, arguments.word());
              },
              Aspect::None, true}},
        {"flag", "KEY BITS on|off", "Set or clear bits of a key such as spawnflags, and leave each entity its others.",
         Edit{"Set",
              [](UndoBlock& block, Arguments& arguments) {
                  const auto& key = arguments.word();
                  const auto bits = arguments.wholeNumber();
                  setBits(block, key, bits, arguments.choice({"on", "off"}) == 0);
              },
              Aspect::KeyInFirstArgument, true}},
        {"fix", "", "Mend the problems of the selected objects, where the way is clear.",
         Edit{"Fix Problems", [](UndoBlock& block, Arguments&) { fixSelection(block); }}},
    };
}

Commands transformCommands()
{
    return {
        {"move", "DX DY DZ", "Move the selection.",
         Edit{"Move", [](UndoBlock& block, Arguments& arguments) { moveSelection(block, arguments.vector()); },
              Aspect::Placement}},
        {"rotate", "x|y|z DEGREES [X Y Z]",
         "Turn the selection about its centre or a point, anticlockwise as seen from the axis's tip.",
         Edit{"Rotate",
              [](UndoBlock& block, Arguments& arguments) {
                  const auto axis = arguments.axis();
                  const auto degrees = arguments.number();
                  arguments.hasMore() ? rotateSelection(block, axis, degrees, arguments.vector())
                                      : rotateSelection(block, axis, degrees);
              },
              Aspect::Placement}},
        {"flip", "x|y|z", "Mirror the selection about its centre.",
         Edit{"Flip", [](UndoBlock& block, Arguments& arguments) { flipSelection(block, arguments.axis()); },
              Aspect::Placement}},
        {"scale", "SX SY SZ [X Y Z]", "Stretch the selection about its centre or a point.",
         Edit{"Scale",
              [](UndoBlock& block, Arguments& arguments) {
                  const auto factors = arguments.vector();
                  scaleSelection(block, factors,
                                 arguments.hasMore() ? std::optional{arguments.vector()} : std::nullopt);
              },
              Aspect::Placement}},
        {"repeat",
         "",
         "Do all that was done since the selection changed again, as one step.",
         Edit{"Repeat", [](UndoBlock& block, Arguments&) { repeatCommands(block); }},
         {{"Edit", "Repeat", "", "Ctrl+R", "", Needs::Faces}}},
        {"resize", "NX NY NZ DISTANCE [X Y Z]",
         "Push out the selection's faces that look along a direction: the outermost, or those through a point.",
         repeatable({"Resize",
                     [](UndoBlock& block, Arguments& arguments) {
                         const auto [plane, distance] = faceAndDistance(block.document(), arguments);
                         resizeSelection(block, plane, distance);
                     }})},
        {"extrude", "NX NY NZ DISTANCE [X Y Z]", "Grow new brushes out of those faces.",
         repeatable({"Extrude",
                     [](UndoBlock& block, Arguments& arguments) {
                         const auto [plane, distance] = faceAndDistance(block.document(), arguments);
                         extrudeSelection(block, plane, distance);
                     }})},
    };
}

} // namespace brushback
