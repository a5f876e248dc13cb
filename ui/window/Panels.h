#pragma once

namespace brushback {

class Actions;
class MainWindow;

/// Docks the panels, and gives each an item in the View menu that brings it up with the keyboard in it.
void addPanels(Actions& actions, MainWindow& window);

} // namespace brushback
