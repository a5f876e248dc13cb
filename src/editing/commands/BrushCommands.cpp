#include "editing/commands/Topics.h"
#include "editing/operations/Carving.h"
#include "editing/operations/Corners.h"
#include "editing/operations/Creating.h"
#include "editing/operations/Exchange.h"

namespace brushback {
namespace {

std::vector<Vec3> pointsOf(Arguments& arguments)
{
    std::vector<Vec3> points;
    while (arguments.hasMore()) {
        points.push_back(arguments.vector());
    }
    return points;
}

} // namespace

Commands brushCommands()
{
    return {
        {"shape", "cylinder|cone|wedge|arch|stairs X1 Y1 Z1 X2 Y2 Z2 [SEGMENTS]", "Create a shape that fills a box.",
         Edit{"Create",
              [](UndoBlock& block, Arguments& arguments) {
                  const auto kind =
                      static_cast<Primitive>(arguments.choice({"cylinder", "cone", "wedge", "arch", "stairs"}) + 1);
                  const auto bounds = arguments.box();
                  createPrimitive(block, kind, bounds, arguments.hasMore() ? arguments.wholeNumber() : 8);
              },
              Aspect::None, true}},
        {"clip", "X Y Z X Y Z X Y Z front|back|both",
         "Cut the selection. The front is the side from which the points run clockwise.",
         Edit{"Clip",
              [](UndoBlock& block, Arguments& arguments) {
                  const PlanePoints points{arguments.vector(), arguments.vector(), arguments.vector()};
                  clipSelection(block, points, static_cast<KeptSide>(arguments.choice({"front", "back", "both"})));
              }}},
        {"subtract",
         "",
         "Carve the selection out of what it touches, and remove it.",
         Edit{"Subtract", [](UndoBlock& block, Arguments&) { subtractSelection(block); }},
         {{"Tools", "Subtract", "", "Ctrl+K"}}},
        {"intersect",
         "",
         "Replace the selected brushes with what they have in common.",
         Edit{"Intersect", [](UndoBlock& block, Arguments&) { intersectSelection(block); }},
         {{"Tools", "Intersect", "", "Ctrl+L"}}},
        {"merge",
         "",
         "Replace the selected brushes with their convex hull.",
         Edit{"Merge", [](UndoBlock& block, Arguments&) { mergeSelection(block); }},
         {{"Tools", "Convex Merge", "", "Ctrl+J"}}},
        {"hollow", "THICKNESS", "Turn each selected brush into walls that do not overlap.",
         repeatable(
             {"Hollow", [](UndoBlock& block, Arguments& arguments) { hollowSelection(block, arguments.number()); }})},
        {"corners", "DX DY DZ X Y Z...",
         "Move one or more corners of the selected brushes: a vertex, an edge or a face.",
         Edit{"Move Vertices",
              [](UndoBlock& block, Arguments& arguments) {
                  const auto offset = arguments.vector();
                  moveCorners(block, pointsOf(arguments), offset);
              }}},
        {"uncorner", "X Y Z...", "Remove one or more corners from the selected brushes.",
         Edit{"Remove Vertices",
              [](UndoBlock& block, Arguments& arguments) { removeCorners(block, pointsOf(arguments)); }}},
        {"snap", "GRID", "Move the selection's corners and origins to a grid.",
         repeatable({"Snap to Grid",
                     [](UndoBlock& block, Arguments& arguments) { snapSelection(block, arguments.number()); }})},
        {"paste", "FILE", "Add the objects of a file of .map text, in place.",
         Edit{"Paste",
              [](UndoBlock& block, Arguments& arguments) {
                  const auto file = arguments.path();
                  paste(block, readPastedText(readFile(file)), file);
              }}},
        {"select touching",
         "",
         "Select what the selected brushes touch.",
         [](Document& document, Arguments&) { selectByVolume(document, false); },
         {{"Select", "Touching", "", "Ctrl+T", "", Needs::Selection, true}}},
        {"select inside",
         "",
         "Select what lies inside a selected brush.",
         [](Document& document, Arguments&) { selectByVolume(document, true); },
         {{"Select", "Inside", "", "Ctrl+E"}}},
    };
}

} // namespace brushback
