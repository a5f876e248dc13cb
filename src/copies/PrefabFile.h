#pragma once

#include "copies/Fingerprint.h"
#include "edit/Level.h"

namespace brushback {

/// A prefab's objects as a level can hold them: without layers, in its dialect and with paths from its folder.
struct PrefabFile {
    /// Fails if the file has nothing in it, or something that the level cannot hold.
    PrefabFile(const Level& level, const Path& path, const Scene& file);

    /// The id in the file of each object. Here and in `objects`, they are numbered as Fingerprints are.
    NodeIds fileIds{NodeId::None, NodeId::None};
    Hierarchy objects;
    GroupView view;
    Fingerprints prints;
    /// The names that link its objects to each other, and so get an instance's suffix.
    std::set<std::string> names;
};

} // namespace brushback
