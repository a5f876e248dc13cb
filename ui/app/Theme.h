#pragma once

#include <QColor>
#include <QIcon>

namespace brushback {

/// The one in the preferences. The views stay dark in both, as levels are.
void applyTheme();
bool isLightTheme();
/// A name from resources/icons. It follows the theme, and is sharp at any density.
QIcon themedIcon(std::string_view name);
/// One of `colours`, dark enough to be read on a panel of the light theme.
QColor onPanel(const QColor& colour);

} // namespace brushback
