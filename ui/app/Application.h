#pragma once

#include <QString>

namespace brushback {

/// Names the program and asks for OpenGL. Must come before the QApplication is made.
void prepareApplication();
/// Empty if the views can be drawn.
QString missingGraphics();

} // namespace brushback
