#pragma once

#include "game/Files.h"
#include "game/Links.h"

namespace brushback {

class Draft;

struct Problem {
    enum class Fix : std::uint8_t { None, DeleteObject, DropIdleFaces, DropRepeatedKeys, DropDeadTargets, Renumber };

    /// NodeId::None for a fault in the entity definitions, whose message names the file and the line.
    NodeId node = NodeId::None;
    std::string message;
    Fix fix = Fix::None;
    /// Where the node starts in the text that a save would write.
    std::size_t line = 0;

    std::string text() const { return line == 0 ? message : "line " + std::to_string(line) + ": " + message; }
};

/// In the order of the file.
std::vector<Problem> findProblems(const Hierarchy& tree, const MapLocation& map = {});

/// Mends what is wrong with the selection, where the way is clear.
void fixSelection(Draft& draft);

struct LevelCounts {
    /// With the world, layers and groups, as they are entities in the file.
    std::size_t entities = 0;
    std::size_t brushes = 0;
    std::size_t faces = 0;
    std::size_t patches = 0;
};

LevelCounts countLevel(const Hierarchy& tree);

} // namespace brushback
