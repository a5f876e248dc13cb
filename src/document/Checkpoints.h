#pragma once

#include "document/Document.h"

namespace brushback {

/// Gives the present state a name, which also keeps it in the journal for good.
void addCheckpoint(Document& document, std::string_view name);
void removeCheckpoint(Document& document, std::string_view name);

} // namespace brushback
