#pragma once

namespace brushback {

class Actions;
class MainWindow;

void addClipboardItems(Actions& actions, MainWindow& window);

} // namespace brushback
