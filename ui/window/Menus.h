#pragma once

namespace brushback {

class Actions;
class MainWindow;

/// Fills the menus and the toolbar: with the command table's items, and with those that need a view or a dialog.
void buildMenus(Actions& actions, MainWindow& window);

} // namespace brushback
