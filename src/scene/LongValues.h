#pragma once

#include "scene/Entity.h"

namespace brushback {

// Compilers stop at a value of 1,024 bytes, so a longer text goes on in KEY_2, KEY_3 and so on.

std::string longValue(const Entity& entity, std::string_view key);
/// An empty text removes the keys.
void setLongValue(Entity& entity, std::string_view key, std::string_view text);
/// The same for an entity that has none of the keys, without looking through the others.
void appendLongValue(Entity& entity, std::string_view key, std::string_view text);

} // namespace brushback
