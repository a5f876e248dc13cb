#pragma once

#include <QString>

namespace brushback {

class Editor;

/// Names a panel, or the renderer, that holds something else than a new one would; empty if there is none.
QString findStalePart(Editor& editor);

} // namespace brushback
