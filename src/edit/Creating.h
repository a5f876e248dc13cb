#pragma once

#include "edit/Draft.h"
#include "geometry/Primitives.h"

namespace brushback {

// Whatever creates nodes selects them.

void createBox(Draft& draft, const Box& bounds);
void createPrimitive(Draft& draft, Primitive kind, const Box& bounds, std::size_t segments);
void createEntity(Draft& draft, std::string_view classname, const Vec3& origin);

/// Brush entities and groups that it leaves empty go too. What a deleted layer held moves to the default layer, unless
/// it is selected itself.
void deleteSelection(Draft& draft);

/// Deletes the brush entities and groups among `parents` that have nothing left in them, and so on upwards.
void deleteEmptied(Draft& draft, NodeIds parents);

/// With the flags that its class sets by default, and in Doom 3 with a name.
Entity newEntity(const Level& level, std::string_view classname);

void requireClassname(std::string_view classname);
Entity newWorld(FaceSyntax syntax);
/// The first worldspawn. A level that has none gets one.
NodeId ensureWorld(Draft& draft);
/// The level's dialect, with the current texture.
FaceStyle newFaceStyle(const Level& level);
/// Fails if `bounds` reach beyond the world.
void requireInsideWorld(const Box& bounds);

} // namespace brushback
