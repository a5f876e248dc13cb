#pragma once

#include "edit/Level.h"
#include "render/WorldPainter.h"

namespace brushback {

/// For the selected entities and the nearest that are in sight: labels, arrows for direction, and lines to their
/// targets.
void paintEntities(WorldPainter& world, const Level& level);

} // namespace brushback
