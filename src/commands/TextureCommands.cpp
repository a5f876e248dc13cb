#include "commands/Topics.h"
#include "edit/Edits.h"
#include "edit/Texturing.h"

namespace brushback {

using namespace parameters;

Commands textureCommands()
{
    return {
        command("select face", "Select faces of a brush, counted from 1.", selectFaces, node(), many(faceNumber())),
        command("select faces", "Select the faces that have a texture.", selectFacesByTexture, word("TEXTURE")),
        command("texture", "Put a texture on every selected face or brush, and on new brushes.", edits::texture,
                word("TEXTURE")),
        command("replace", "Replace the first texture with the second everywhere.", edits::replace, word("TEXTURE"),
                word("TEXTURE")),
        command(
            "texturelock", "Say whether textures go along with transforms.",
            [](MapDocument& document, bool isOn) {
                document.settings().locksTextures = isOn;
                document.publish();
            },
            onOrOff()),
        command("face set", "Set the offset, scale or rotation of the selected faces' textures.", edits::faceSet,
                choice<AlignmentField>({{"u", AlignmentField::OffsetU},
                                        {"v", AlignmentField::OffsetV},
                                        {"width", AlignmentField::ScaleU},
                                        {"height", AlignmentField::ScaleV},
                                        {"rotation", AlignmentField::Rotation}}),
                real("NUMBER")),
        command("face shift", "Shift their textures, in texels.", edits::faceShift, pair("DX DY")),
        command(
            "face turn", "Turn their textures, about the world's origin or each face's centre.", edits::faceTurn,
            real("DEGREES"),
            maybe(choice<TexturePivot>({{"origin", TexturePivot::WorldOrigin}, {"centre", TexturePivot::FaceCentre}}),
                  TexturePivot::WorldOrigin)),
        command("face flip", "Mirror their textures.", edits::faceFlip, choice<int>({{"u", 0}, {"v", 1}})),
        command("face fit", "Stretch their textures to repeat so often across and down; 0 leaves a direction alone.",
                edits::faceFit, pair("NUMBER NUMBER")),
        command("face align", "Shift that edge of their textures to the same edge of the faces.", edits::faceAlign,
                choice<ImageEdge>({{"left", ImageEdge::Left},
                                   {"right", ImageEdge::Right},
                                   {"top", ImageEdge::Top},
                                   {"bottom", ImageEdge::Bottom},
                                   {"centre", ImageEdge::Centre}})),
        command("face reset", "Align their textures as on a new face.", edits::faceReset),
        command("face flag", "Set one of Quake 2's and 3's three numbers.", edits::faceFlag,
                choice<SurfaceFlag>({{"contents", SurfaceFlag::Contents},
                                     {"surface", SurfaceFlag::Surface},
                                     {"value", SurfaceFlag::Value}}),
                real("NUMBER")),
        command("face bits", "Set or clear bits of one, and leave each face its others.", edits::faceBits,
                choice<SurfaceFlag>({{"contents", SurfaceFlag::Contents}, {"surface", SurfaceFlag::Surface}}),
                whole("BITS"), onOrOff()),
        command("face copy", "Give them the texture and alignment of another face.", edits::faceCopy, face()),
    };
}

} // namespace brushback
