#pragma once

#include "edit/Draft.h"

namespace brushback {

/// The selection as .map text, which other editors paste too. Its paths are whole.
std::string copyText(const Level& level);

/// A whole map, or bare brushes as TrenchBroom copies them. Fails with the cause on any other text.
Scene readPastedText(std::string_view text);
/// Adds the objects in this level's dialect, and selects them. Relative paths start at `source`, if that is given.
void paste(Draft& draft, const Scene& pasted, const Path& source = {});

} // namespace brushback
