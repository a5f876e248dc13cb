#pragma once

#include "edit/Problems.h"
#include "game/TextureCatalog.h"

namespace brushback {

struct TextureUse {
    /// As one of the faces spells it.
    std::string name;
    /// Faces and patches.
    std::size_t count = 0;
    NodeId firstUser = NodeId::None;
};

/// By TextureCatalog::keyOf(). O(level), on every core.
std::map<std::string, TextureUse> texturesInUse(const Hierarchy& tree);

/// A line for each file that cannot be read, and for each texture in use that cannot be shown.
std::vector<Problem> findTextureProblems(const Hierarchy& tree, const TextureCatalog& catalog);

} // namespace brushback
