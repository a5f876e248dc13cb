#pragma once

#include "support/Levels.h"

#include <random>

namespace brushback {

/// Each dialect that a new level can have, and `quark`, whose faces have marks.
std::vector<std::string> levelKinds();

/// Boxes, wedges and prisms at odd places and with odd alignments, some of them in entities with an origin. Where the
/// dialect can, it has surface flags, a patch and an escaped quote.
std::string randomLevel(std::string_view kind, std::mt19937& random);

} // namespace brushback
