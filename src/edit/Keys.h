#pragma once

#include "edit/Draft.h"

namespace brushback {

/// The entities that key edits go to: those selected, and those that own a selected shape. If there are none, the
/// world.
NodeIds selectedEntities(const Level& level);

void setKey(Draft& draft, const KeyValue& pair);
void unsetKey(Draft& draft, std::string_view key);

/// Refuses if an entity has both keys, since one value would be lost.
void renameKey(Draft& draft, std::string_view key, std::string_view newKey);
/// Sets or clears bits of a number, and leaves each entity its others.
void setBits(Draft& draft, std::string_view key, std::uint32_t bits, bool isOn);
/// On one node, whatever is selected. An empty value removes the key.
void setKeyOf(Draft& draft, NodeId id, const KeyValue& pair);

} // namespace brushback
