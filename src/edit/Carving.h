#pragma once

#include "edit/Draft.h"
#include "geometry/Brush.h"

namespace brushback {

/// The selected brushes that are valid. Fails if there are fewer than `fewest`, which is 2 at most.
std::map<NodeId, Brush> selectedSolids(const Level& level, std::size_t fewest = 1);

// These skip brushes that are invalid already. Whatever they make or change is selected.

enum class KeptSide : std::uint8_t { Front, Back, Both };

/// The front is the side from which the points run clockwise.
std::vector<Brush> clippedPieces(const Brush& brush, const PlanePoints& points, KeptSide side);
void clipSelection(Draft& draft, const PlanePoints& points, KeptSide side);

/// Carves the selection out of what it touches, and removes it.
void subtractSelection(Draft& draft);
void intersectSelection(Draft& draft);
void mergeSelection(Draft& draft);
void hollowSelection(Draft& draft, double thickness);
/// Grows a new brush out of each selected face that lies in `plane`.
void extrudeSelection(Draft& draft, const Plane& plane, double distance);

/// Selects what the selected brushes touch, or what lies wholly inside one of them, in their place.
void selectByVolume(Level& level, bool mustBeInside);

} // namespace brushback
