#pragma once

#include "edit/Aligning.h"
#include "edit/Carving.h"
#include "edit/Edit.h"
#include "geometry/Primitives.h"

namespace brushback {

/// One of the numbers that place a face's texture.
enum class AlignmentField : std::uint8_t { OffsetU, OffsetV, ScaleU, ScaleV, Rotation };
/// In the order in which they end a face.
enum class SurfaceFlag : std::uint8_t { Contents, Surface, Value };
enum class TexturePivot : std::uint8_t { WorldOrigin, FaceCentre };

/// The operations as values. docs/commands.md says what each does, under the name of its command.
namespace edits {

// Objects.
Edit box(const Box& bounds);
Edit shape(Primitive kind, const Box& bounds, std::uint32_t segments);
Edit entity(const std::string& classname, const Vec3& origin);
Edit duplicate();
Edit remove();
Edit paste(const Scene& objects, const Path& source);
Edit fix();

// Keys.
Edit set(const std::string& key, const std::string& value);
Edit unset(const std::string& key);
Edit rename(const std::string& key, const std::string& newKey);
Edit flag(const std::string& key, std::uint32_t bits, bool isOn);

// Transforms.
Edit move(const Vec3& offset);
Edit rotate(int axis, double degrees, const std::optional<Vec3>& pivot = {});
Edit flip(int axis);
Edit scale(const Vec3& factors, const std::optional<Vec3>& pivot = {});
Edit resize(const Vec3& direction, double distance, const std::optional<Vec3>& point);
Edit extrude(const Vec3& direction, double distance, const std::optional<Vec3>& point);

// Brushes.
Edit clip(const PlanePoints& points, KeptSide side);
Edit subtract();
Edit intersect();
Edit merge();
Edit hollow(double thickness);
Edit corners(const Vec3& offset, const std::vector<Vec3>& points);
Edit uncorner(const std::vector<Vec3>& points);
Edit snap(double gridSize);

// Textures.
Edit texture(const std::string& name);
Edit replace(const std::string& old, const std::string& name);
Edit faceSet(AlignmentField field, double value);
Edit faceShift(const Vec2& texels);
Edit faceTurn(double degrees, TexturePivot pivot);
Edit faceFlip(int imageAxis);
Edit faceFit(const Vec2& repeats);
Edit faceAlign(ImageEdge edge);
Edit faceReset();
Edit faceFlag(SurfaceFlag which, double value);
Edit faceBits(SurfaceFlag which, std::uint32_t bits, bool isOn);
Edit faceCopy(FaceId source);

// Layers, groups and brush entities.
Edit group(const std::string& name);
Edit ungroup();
Edit layer(const std::string& name);
Edit activate(NodeId id);
Edit tie(const std::string& classname);
Edit untie();
Edit reparent(NodeId parent, const std::optional<NodeId>& before = {});

} // namespace edits

} // namespace brushback
