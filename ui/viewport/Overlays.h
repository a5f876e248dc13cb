#pragma once

#include "app/Workspace.h"
#include "render/WorldPainter.h"

namespace brushback {

/// Under the level: the grid of a 2D view, or the ground of the 3D view.
void paintGrid(WorldPainter& world, const Grid& grid);

void paintLeak(WorldPainter& world, std::span<const Vec3> line);
void paintSelectionSize(WorldPainter& world, const Box& bounds);
/// The view's name and the directions of the axes.
void paintCaption(WorldPainter& world, bool isActive);

} // namespace brushback
