#pragma once

#include "editing/UndoBlock.h"

namespace brushback {

/// The selection as .map text, which other editors paste too. Its paths are whole.
std::string copyText(const Document& document);

/// A whole map, or bare brushes as TrenchBroom copies them. Fails with the cause on any other text.
Scene readPastedText(std::string_view text);
/// Adds the objects in this level's dialect, and selects them. Relative paths start at `source`, if that is given.
void paste(UndoBlock& block, const Scene& pasted, const Path& source = {});

} // namespace brushback
