#pragma once

#include "editing/UndoBlock.h"
#include "geometry/Brush.h"

namespace brushback {

/// The selected brushes that are valid. Fails if there are fewer than `fewest`, which is 2 at most.
std::map<NodeId, Brush> selectedSolids(const Document& document, std::size_t fewest = 1);

// These skip brushes that are invalid already. Whatever they make or change is selected.

enum class KeptSide : std::uint8_t { Front, Back, Both };

/// The front is the side from which the points run clockwise.
std::vector<Brush> clippedPieces(const Brush& brush, const PlanePoints& points, KeptSide side);
void clipSelection(UndoBlock& block, const PlanePoints& points, KeptSide side);

/// Carves the selection out of what it touches, and removes it.
void subtractSelection(UndoBlock& block);
void intersectSelection(UndoBlock& block);
void mergeSelection(UndoBlock& block);
void hollowSelection(UndoBlock& block, double thickness);
/// Grows a new brush out of each selected face that lies in `plane`.
void extrudeSelection(UndoBlock& block, const Plane& plane, double distance);

/// Selects what the selected brushes touch, or what lies wholly inside one of them, in their place.
void selectByVolume(Document& document, bool mustBeInside);

} // namespace brushback
