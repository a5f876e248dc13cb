#include "editing/commands/Topics.h"
#include "editing/operations/Aligning.h"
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

void turn(UndoBlock& block, Arguments& arguments)
{
    const auto degrees = arguments.number();
    if (arguments.hasMore() && arguments.choice({"origin", "centre"}) == 1) {
        turnAboutCentres(block, degrees);
    } else {
        changeAlignment(block, [degrees](Alignment& each) { each.rotation += degrees; });
    }
}

void setFlagBits(UndoBlock& block, Arguments& arguments)
{
    const auto index = arguments.choice({"contents", "surface"});
    const auto bits = arguments.wholeNumber();
    changeSurfaceFlag(block, index, [bits, isOn = arguments.choice({"on", "off"}) == 0](double flags) {
        const auto old = flagBitsOf(flags);
        return isOn ? old | bits : old & ~bits;
    });
}

} // namespace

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
        {"select faces", "TEXTURE", "Select the faces that have a texture.",
         [](Document& document, Arguments& arguments) { selectFacesByTexture(document, arguments.word()); }},
        {"texture", "TEXTURE", "Put a texture on every selected face or brush, and on new brushes.",
         repeatable({"Texture", [](UndoBlock& block, Arguments& arguments) { applyTexture(block, arguments.word()); },
                     Aspect::None, true})},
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
             document.publish();
         }},
        {"face set", "u|v|width|height|rotation NUMBER",
         "Set the offset, scale or rotation of the selected faces' textures.",
         Edit{"Align Texture", setAlignmentField, Aspect::Alignment}},
        {"face shift", "DX DY", "Shift their textures, in texels.",
         Edit{"Shift Texture",
              [](UndoBlock& block, Arguments& arguments) {
                  changeAlignment(block, [by = pairOf(arguments)](Alignment& each) { each.offset += by; });
              },
              Aspect::Alignment}},
        {"face turn", "DEGREES [origin|centre]", "Turn their textures, about the world's origin or each face's centre.",
         Edit{"Turn Texture", turn, Aspect::Alignment}},
        {"face flip", "u|v", "Mirror their textures.",
         repeatable({"Flip Texture",
                     [](UndoBlock& block, Arguments& arguments) {
                         changeAlignment(
                             block, [axis = arguments.choice({"u", "v"})](Alignment& each) { each.scale[axis] *= -1; });
                     }})},
        {"face fit", "NUMBER NUMBER",
         "Stretch their textures to repeat so often across and down; 0 leaves a direction alone.",
         repeatable(
             {"Fit Texture", [](UndoBlock& block, Arguments& arguments) { fitTextures(block, pairOf(arguments)); }})},
        {"face align", "left|right|top|bottom|centre",
         "Shift that edge of their textures to the same edge of the faces.",
         repeatable({"Align Texture",
                     [](UndoBlock& block, Arguments& arguments) {
                         justifyTextures(block, static_cast<ImageEdge>(
                                                    arguments.choice({"left", "right", "top", "bottom", "centre"})));
                     }})},
        {"face reset", "", "Align their textures as on a new face.",
         repeatable({"Reset Texture", [](UndoBlock& block, Arguments&) { resetAlignment(block); }})},
        {"face flag", "contents|surface|value NUMBER", "Set one of Quake 2's and 3's three numbers.",
         repeatable({"Set Surface Flags",
                     [](UndoBlock& block, Arguments& arguments) {
                         const auto index = arguments.choice({"contents", "surface", "value"});
                         changeSurfaceFlag(block, index, [value = arguments.number()](double) { return value; });
                     }})},
        {"face bits", "contents|surface BITS on|off", "Set or clear bits of one, and leave each face its others.",
         repeatable({"Set Surface Flags", setFlagBits})},
        {"face copy", "ID FACE", "Give them the texture and alignment of another face.",
         repeatable({"Copy Texture",
                     [](UndoBlock& block, Arguments& arguments) {
                         copyFace(block, {arguments.node(), faceIndexOf(arguments)}, targetFaces(block.document()));
                     }})},
    };
}

} // namespace brushback
