#pragma once

namespace brushback {

class Actions;
class MainWindow;

/// The mouse tools, those that take their size from the grid, and texture lock.
void addToolItems(Actions& actions, MainWindow& window);

} // namespace brushback
