#pragma once

#include "editing/Document.h"
#include "render/WorldPainter.h"

namespace brushback {

/// For the selected entities and the nearest that are in sight: labels, arrows for direction, and lines to their
/// targets.
void paintEntities(WorldPainter& world, const Document& document);

} // namespace brushback
