#pragma once

#include <string>

namespace brushback {

/// What TrenchBroom does to a map that it opens and saves: it drops comments, sorts each brush's faces, leaves a group
/// only its own keys, and gives each group a link id.
std::string asTrenchBroomSaves(const std::string& map);

} // namespace brushback
