#pragma once

#include "window/Placing.h"

class QPoint;

namespace brushback {

class Actions;
class MainWindow;

/// The items for layers, entities and prefabs that need a dialog.
void addStructureItems(Actions& actions, MainWindow& window);

/// Without a spot, it offers nothing that needs one.
void showContextMenu(MainWindow& window, const QPoint& globalPoint, const std::optional<Spot>& spot);

} // namespace brushback
