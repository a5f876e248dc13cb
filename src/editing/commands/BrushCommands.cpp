#include "editing/commands/Topics.h"
#include "editing/operations/Carving.h"
#include "editing/operations/Exchange.h"
#include "editing/operations/Resizing.h"
#include "editing/operations/Texturing.h"

namespace brushback {
namespace {

Vec2 pairOf(Arguments& arguments)
{
    return {arguments.number(), arguments.number()};
}

/// Faces are counted from 1, as in the file.
std::uint32_t faceIndexOf(Arguments& arguments)
{
    return arguments.wholeNumber() - 1;
}

void setAlignmentField(UndoBlock& block, Arguments& arguments)
{
    const auto field = arguments.choice({"u", "v", "width", "height", "rotation"});
    changeAlignment(block, [field, value = arguments.number()](Alignment& each) {
        *std::array{&each.offset.x, &each.offset.y, &each.scale.x, &each.scale.y, &each.rotation}[field] = value;
    });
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
         Edit{"Hollow", [](UndoBlock& block, Arguments& arguments) { hollowSelection(block, arguments.number()); }}},
        {"extrude", "NX NY NZ DISTANCE",
         "Grow new brushes out of the selection's outermost faces that look along a direction.",
         Edit{"Extrude",
              [](UndoBlock& block, Arguments& arguments) {
                  const auto plane = outermostFace(block.document(), arguments.vector());
                  extrudeSelection(block, plane, arguments.number());
              }}},
        {"corners", "DX DY DZ X Y Z...",
         "Move one or more corners of the selected brushes: a vertex, an edge or a face.",
         Edit{"Move Vertices",
              [](UndoBlock& block, Arguments& arguments) {
                  const auto offset = arguments.vector();
                  std::vector<Vec3> corners;
                  while (arguments.hasMore()) {
                      corners.push_back(arguments.vector());
                  }
                  moveCorners(block, corners, offset);
              }}},
        {"snap", "GRID", "Move the selection's corners and origins to a grid.",
         Edit{"Snap to Grid",
              [](UndoBlock& block, Arguments& arguments) { snapSelection(block, arguments.number()); }}},
        {"paste", "FILE", "Add the objects of a file of .map text, in place.",
         Edit{"Paste", [](UndoBlock& block,
                          Arguments& arguments) { paste(block, readPastedText(readFile(arguments.path()))); }}},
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

Commands textureCommands()
{
    return {
        {"select face", "ID FACE...", "Select faces of a brush, counted from 1.",
         [](Document& document, Arguments& arguments) {
             const auto brush = arguments.node();
             std::vector<std::uint32_t> faces;
             while (arguments.hasMore()) {
                 faces.push_back(faceIndexOf(arguments));
             }
             selectFaces(document, brush, faces);
         }},
        {"texture", "TEXTURE", "Put a texture on every selected face or brush, and on new brushes.",
         Edit{"Texture", [](UndoBlock& block, Arguments& arguments) { applyTexture(block, arguments.word()); },
              Aspect::None, true}},
        {"replace", "TEXTURE TEXTURE", "Replace the first texture with the second everywhere.",
         Edit{"Replace",
              [](UndoBlock& block, Arguments& arguments) {
                  const auto& old = arguments.word();
                  replaceTexture(block, old, arguments.word());
              },
              Aspect::None, true}},
        {"texturelock", "on|off", "Say whether textures go along with transforms.",
         [](Document& document, Arguments& arguments) {
             document.settings().locksTextures = arguments.choice({"on", "off"}) == 0;
         }},
        {"face set", "u|v|width|height|rotation NUMBER",
         "Set the offset, scale or rotation of the selected faces' textures.",
         Edit{"Align Texture", setAlignmentField}},
        {"face shift", "DX DY", "Shift their textures, in texels.",
         Edit{"Shift Texture",
              [](UndoBlock& block, Arguments& arguments) {
                  changeAlignment(block, [by = pairOf(arguments)](Alignment& each) { each.offset += by; });
              }}},
        {"face turn", "DEGREES", "Turn their textures.",
         Edit{"Turn Texture",
              [](UndoBlock& block, Arguments& arguments) {
                  changeAlignment(block, [by = arguments.number()](Alignment& each) { each.rotation += by; });
              }}},
        {"face flip", "u|v", "Mirror their textures.",
         Edit{"Flip Texture",
              [](UndoBlock& block, Arguments& arguments) {
                  changeAlignment(block,
                                  [axis = arguments.choice({"u", "v"})](Alignment& each) { each.scale[axis] *= -1; });
              }}},
        {"face reset", "", "Align their textures as on a new face.",
         Edit{"Reset Texture", [](UndoBlock& block, Arguments&) { resetAlignment(block); }}},
        {"face flag", "contents|surface|value NUMBER", "Set one of Quake 2's and 3's three numbers.",
         Edit{"Set Surface Flags",
              [](UndoBlock& block, Arguments& arguments) {
                  const auto index = arguments.choice({"contents", "surface", "value"});
                  setSurfaceFlag(block, index, arguments.number());
              }}},
        {"face copy", "ID FACE", "Give them the texture and alignment of another face.",
         Edit{"Copy Texture",
              [](UndoBlock& block, Arguments& arguments) {
                  copyFace(block, {arguments.node(), faceIndexOf(arguments)}, targetFaces(block.document()));
              }}},
    };
}

} // namespace brushback
