#pragma once

#include <QColor>

#include <array>

namespace brushback {

/// The colours of the views. The shaders are given theirs from here.
namespace colours {
constexpr QColor viewBackground{24, 26, 31};
constexpr QColor minorGrid{35, 38, 45};
constexpr QColor majorGrid{50, 54, 64};
constexpr QColor selection{255, 138, 61};
constexpr QColor highlight{110, 231, 255};
constexpr QColor handle{255, 224, 102};
constexpr QColor text{222, 226, 233};
constexpr QColor link{120, 220, 150};
constexpr QColor quietText{140, 146, 158};
// From Okabe and Ito's palette, which the common kinds of colour blindness leave distinct.
constexpr QColor added{86, 180, 233};
constexpr QColor changed{240, 228, 66};
constexpr QColor removed{213, 94, 0};
constexpr QColor error{255, 128, 120};
inline constexpr std::array axes{QColor{226, 92, 92}, QColor{116, 196, 104}, QColor{96, 150, 240}};
} // namespace colours

} // namespace brushback
