#pragma once

#include "copies/Instance.h"

namespace brushback {

/// The text of a prefab's file with an instance's overrides made in it, as edits: all else stays as it is written.
/// Fails unless the file is still as the instance remembers it.
std::string withOverridesApplied(const Level& level, NodeId instance, const Path& path);

} // namespace brushback
