#include "edit/Edits.h"

#include "edit/Copying.h"
#include "edit/Corners.h"
#include "edit/Creating.h"
#include "edit/Exchange.h"
#include "edit/Keys.h"
#include "edit/Problems.h"
#include "edit/Resizing.h"
#include "edit/Structure.h"
#include "edit/Texturing.h"
#include "edit/Transforming.h"
#include "support/Text.h"

namespace brushback::edits {
namespace {

double& fieldOf(Alignment& alignment, AlignmentField field)
{
    switch (field) {
    case AlignmentField::OffsetU:
        return alignment.offset.x;
    case AlignmentField::OffsetV:
        return alignment.offset.y;
    case AlignmentField::ScaleU:
        return alignment.scale.x;
    case AlignmentField::ScaleV:
        return alignment.scale.y;
    case AlignmentField::Rotation:
        break;
    }
    return alignment.rotation;
}

void turnTextures(Draft& draft, double degrees, TexturePivot pivot)
{
    if (pivot == TexturePivot::FaceCentre) {
        turnAboutCentres(draft, degrees);
    } else {
        changeAlignment(draft, [&](Alignment& each) { each.rotation += degrees; });
    }
}

} // namespace

Edit box(const Box& bounds)
{
    return {"Create New Box", [=](Draft& draft) { createBox(draft, bounds); }};
}

Edit shape(Primitive kind, const Box& bounds, std::uint32_t segments)
{
    return {fmt::format("Create {}", nameOf(kind)),
            [=](Draft& draft) { createPrimitive(draft, kind, bounds, segments); }};
}

Edit entity(const std::string& classname, const Vec3& origin)
{
    return {"Create Entity", [=](Draft& draft) { createEntity(draft, classname, origin); }};
}

Edit duplicate()
{
    return {"Duplicate", duplicateSelection, Edit::Repeat::Always};
}

Edit remove()
{
    return {"Delete", deleteSelection};
}

Edit paste(const Scene& objects, const Path& source)
{
    return {"Paste", [=](Draft& draft) { brushback::paste(draft, objects, source); }};
}

Edit fix()
{
    return {"Fix Problems", fixSelection};
}

Edit set(const std::string& key, const std::string& value)
{
    return {"Set " + printable(key), [=](Draft& draft) { setKey(draft, {key, value}); }, Edit::Repeat::Always,
            keyAspect(key)};
}

Edit unset(const std::string& key)
{
    return {"Unset " + printable(key), [=](Draft& draft) { unsetKey(draft, key); }, Edit::Repeat::Always,
            keyAspect(key)};
}

Edit rename(const std::string& key, const std::string& newKey)
{
    return {"Rename Key " + printable(key), [=](Draft& draft) { renameKey(draft, key, newKey); }};
}

Edit flag(const std::string& key, std::uint32_t bits, bool isOn)
{
    return {"Set " + printable(key), [=](Draft& draft) { setBits(draft, key, bits, isOn); }, Edit::Repeat::Always,
            keyAspect(key)};
}

Edit move(const Vec3& offset)
{
    return {"Move", [=](Draft& draft) { moveSelection(draft, offset); }, Edit::Repeat::Always,
            std::string{placementAspect}};
}

Edit rotate(int axis, double degrees, const std::optional<Vec3>& pivot)
{
    return {"Rotate", [=](Draft& draft) { rotateSelection(draft, axis, degrees, pivot); }, Edit::Repeat::Always,
            std::string{placementAspect}};
}

Edit flip(int axis)
{
    return {"Flip", [=](Draft& draft) { flipSelection(draft, axis); }, Edit::Repeat::Always,
            std::string{placementAspect}};
}

Edit scale(const Vec3& factors, const std::optional<Vec3>& pivot)
{
    return {"Scale", [=](Draft& draft) { scaleSelection(draft, factors, pivot); }, Edit::Repeat::Always,
            std::string{placementAspect}};
}

Edit resize(const Vec3& direction, double distance, const std::optional<Vec3>& point)
{
    return {"Resize", [=](Draft& draft) { resizeSelection(draft, faceToward(draft, direction, point), distance); },
            Edit::Repeat::Always};
}

Edit extrude(const Vec3& direction, double distance, const std::optional<Vec3>& point)
{
    return {"Extrude", [=](Draft& draft) { extrudeSelection(draft, faceToward(draft, direction, point), distance); },
            Edit::Repeat::Always};
}

Edit clip(const PlanePoints& points, KeptSide side)
{
    return {"Clip", [=](Draft& draft) { clipSelection(draft, points, side); }};
}

Edit subtract()
{
    return {"Subtract", subtractSelection};
}

Edit intersect()
{
    return {"Intersect", intersectSelection};
}

Edit merge()
{
    return {"Merge", mergeSelection};
}

Edit hollow(double thickness)
{
    return {"Hollow", [=](Draft& draft) { hollowSelection(draft, thickness); }, Edit::Repeat::Always};
}

Edit corners(const Vec3& offset, const std::vector<Vec3>& points)
{
    return {"Move Vertices", [=](Draft& draft) { moveCorners(draft, points, offset); }};
}

Edit uncorner(const std::vector<Vec3>& points)
{
    return {"Remove Vertices", [=](Draft& draft) { removeCorners(draft, points); }};
}

Edit snap(double gridSize)
{
    return {"Snap to Grid", [=](Draft& draft) { snapSelection(draft, gridSize); }, Edit::Repeat::Always};
}

Edit texture(const std::string& name)
{
    return {"Texture " + printable(name), [=](Draft& draft) { applyTexture(draft, name); }, Edit::Repeat::Always};
}

Edit replace(const std::string& old, const std::string& name)
{
    return {"Replace " + printable(old), [=](Draft& draft) { replaceTexture(draft, old, name); }};
}

Edit faceSet(AlignmentField field, double value)
{
    return {"Align Texture",
            [=](Draft& draft) { changeAlignment(draft, [&](Alignment& each) { fieldOf(each, field) = value; }); },
            Edit::Repeat::Always, std::string{alignmentAspect}};
}

Edit faceShift(const Vec2& texels)
{
    return {"Shift Texture",
            [=](Draft& draft) { changeAlignment(draft, [&](Alignment& each) { each.offset += texels; }); },
            Edit::Repeat::Always, std::string{alignmentAspect}};
}

Edit faceTurn(double degrees, TexturePivot pivot)
{
    return {"Turn Texture", [=](Draft& draft) { turnTextures(draft, degrees, pivot); }, Edit::Repeat::Always,
            std::string{alignmentAspect}};
}

Edit faceFlip(int imageAxis)
{
    return {"Flip Texture",
            [=](Draft& draft) { changeAlignment(draft, [&](Alignment& each) { each.scale[imageAxis] *= -1; }); },
            Edit::Repeat::Always};
}

Edit faceFit(const Vec2& repeats)
{
    return {"Fit Texture", [=](Draft& draft) { fitTextures(draft, repeats); }, Edit::Repeat::Always};
}

Edit faceAlign(ImageEdge edge)
{
    return {"Align Texture", [=](Draft& draft) { justifyTextures(draft, edge); }, Edit::Repeat::Always};
}

Edit faceReset()
{
    return {"Reset Texture", resetAlignment, Edit::Repeat::Always};
}

Edit faceFlag(SurfaceFlag which, double value)
{
    return {"Set Surface Flags",
            [=](Draft& draft) { changeSurfaceFlag(draft, number(which), [&](double) { return value; }); },
            Edit::Repeat::Always};
}

Edit faceBits(SurfaceFlag which, std::uint32_t bits, bool isOn)
{
    return {"Set Surface Flags",
            [=](Draft& draft) {
                changeSurfaceFlag(draft, number(which),
                                  [&](double old) { return isOn ? flagBitsOf(old) | bits : flagBitsOf(old) & ~bits; });
            },
            Edit::Repeat::Always};
}

Edit faceCopy(FaceId source)
{
    return {"Copy Texture", [=](Draft& draft) { copyFace(draft, source, targetFaces(draft)); }, Edit::Repeat::Always};
}

Edit group(const std::string& name)
{
    return {"Group", [=](Draft& draft) { groupSelection(draft, name); }};
}

Edit ungroup()
{
    return {"Ungroup", ungroupSelection};
}

Edit layer(const std::string& name)
{
    return {"Layer " + printable(name), [=](Draft& draft) { useLayer(draft, name); }};
}

Edit activate(NodeId id)
{
    return {"Activate Layer", [=](Draft& draft) { activateLayer(draft, id); }};
}

Edit tie(const std::string& classname)
{
    return {"Tie to " + printable(classname), [=](Draft& draft) { tieSelection(draft, classname); }};
}

Edit untie()
{
    return {"Untie", untieSelection};
}

Edit reparent(NodeId parent, const std::optional<NodeId>& before)
{
    return {"Reparent", [=](Draft& draft) { reparentSelection(draft, parent, before); }};
}

} // namespace brushback::edits
