#pragma once

#include "storage/MapDocument.h"

namespace brushback {

/// Takes in, as branches, every step and checkpoint of the map's further journals that are not in use: those of other
/// windows, and of maps that had its name before. They are deleted once the map's own journal has it all.
/// `history` is the document's.
void absorbFurtherJournals(MapDocument& document, History& history);

/// If a checkpoint of this name came from a map that this one has replaced, gives it another.
void freeInheritedCheckpointName(MapDocument& document, std::string_view name);

} // namespace brushback
