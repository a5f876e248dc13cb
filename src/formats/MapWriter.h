#pragma once

#include "scene/Hierarchy.h"

namespace brushback {

/// The text of a level. A node that still equals what was read is copied from there, so a file that has not been
/// edited comes back byte for byte. It comes in blocks, which are formatted on every core.
std::vector<std::string> writeMapBlocks(const Hierarchy& tree);
std::string writeMap(const Hierarchy& tree);

struct NodeLines {
    NodeId node;
    /// Of its opening brace.
    std::size_t first;
    /// Of its closing brace.
    std::size_t last;
};

/// Where each node stands in the text that writeMap() gives, in the order of the file.
std::vector<NodeLines> linesOfNodes(const Hierarchy& tree);
/// The innermost one; NodeId::None if there is none.
NodeId nodeOnLine(const Hierarchy& tree, std::size_t line);

} // namespace brushback
