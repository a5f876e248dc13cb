#pragma once

#include "scene/Hierarchy.h"

namespace brushback {

struct Problem {
    NodeId node = NodeId::None;
    std::string message;
    /// Where the node starts in the text that a save would write.
    std::size_t line = 0;
};

/// In the order of the file.
std::vector<Problem> findProblems(const Hierarchy& tree);

struct LevelCounts {
    /// With the world, layers and groups, as they are entities in the file.
    std::size_t entities = 0;
    std::size_t brushes = 0;
    std::size_t faces = 0;
    std::size_t patches = 0;
};

LevelCounts countLevel(const Hierarchy& tree);

} // namespace brushback
