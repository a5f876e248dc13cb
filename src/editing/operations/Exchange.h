#pragma once

#include "editing/UndoBlock.h"

namespace brushback {

/// The selection as .map text, which other editors paste too.
std::string copyText(const Document& document);

/// A whole map, or bare brushes as TrenchBroom copies them. Fails with the cause on any other text.
Scene readPastedText(std::string_view text);
/// Adds the objects in this level's dialect, and selects them.
void paste(UndoBlock& block, const Scene& pasted);

} // namespace brushback
