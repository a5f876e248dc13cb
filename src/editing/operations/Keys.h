#pragma once

#include "editing/UndoBlock.h"

namespace brushback {

/// The entities that key edits go to: those selected, and those that own a selected shape. If there are none, the
/// world.
NodeIds selectedEntities(const Document& document);

void setKey(UndoBlock& block, const KeyValue& pair);
void unsetKey(UndoBlock& block, std::string_view key);

/// Refuses if an entity has both keys, since one value would be lost.
void renameKey(UndoBlock& block, std::string_view key, std::string_view newKey);
/// Sets or clears bits of a number, and leaves each entity its others.
void setBits(UndoBlock& block, std::string_view key, std::uint32_t bits, bool isOn);
/// On one node, whatever is selected. An empty value removes the key.
void setKeyOf(UndoBlock& block, NodeId id, const KeyValue& pair);

} // namespace brushback
