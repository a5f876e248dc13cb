#pragma once

#include "editing/UndoBlock.h"

namespace brushback {

/// The entities that key edits go to: those selected, and those that own a selected shape. If there are none, the
/// world.
NodeIds selectedEntities(const Document& document);

void setKey(UndoBlock& block, const KeyValue& pair);
void unsetKey(UndoBlock& block, std::string_view key);

} // namespace brushback
