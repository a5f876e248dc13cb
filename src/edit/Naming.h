#pragma once

#include "edit/Draft.h"

namespace brushback {

/// The names that one of `nodes` has and one of them points at.
std::set<std::string> namesLinkedWithin(const Scene& scene, const NodeIds& nodes, const Game& game);

/// One that no instance has, and that makes none of `names` one that is in use.
std::string freeSuffix(const Level& level, const std::set<std::string>& names);

/// Gives copies names of their own where both ends of a link are among them, and only there. In Doom 3, where names
/// must be unique, every name is changed.
void giveFreshNames(Draft& draft, const NodeIds& copies);

/// `name` with a number that neither the level nor `taken`, in small letters, has used.
std::string freshName(const Level& level, std::string_view name, const std::set<std::string>& taken = {});

} // namespace brushback
