#pragma once

namespace brushback {

class Actions;
class Workspace;

/// The clipboard's items, and the tools that take their size from the grid.
void addToolItems(Actions& actions, Workspace& workspace);

} // namespace brushback
