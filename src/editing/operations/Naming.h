#pragma once

#include "editing/UndoBlock.h"

namespace brushback {

/// The names that one of `nodes` has and one of them points at.
std::set<std::string> namesLinkedWithin(const Hierarchy& tree, const NodeIds& nodes);

using Renames = std::map<std::string, std::string, std::less<>>;
void renameLinks(Entity& entity, const Hierarchy& tree, const Renames& renames);

/// One that no instance has, and that makes none of `names` one that is in use.
std::string freeSuffix(const Document& document, const std::set<std::string>& names);

/// Gives copies names of their own where both ends of a link are among them, and only there. In Doom 3, where names
/// must be unique, every name is changed.
void giveFreshNames(UndoBlock& block, const NodeIds& copies);

/// `name` with a number that neither the level nor `taken` has used.
std::string freshName(const Document& document, std::string_view name, const std::set<std::string>& taken = {});

} // namespace brushback
