#pragma once

#include "formats/Dialects.h"

namespace brushback {

/// Nothing for a texture that cannot be found.
using ImageSizeOf = std::function<std::optional<Vec2>(std::string_view texture)>;

/// A shape of `source` as `level` can hold it, with its texture in the same place. Fails if there is no such form.
Shape inDialectOf(const Scene& level, Shape shape, const Scene& source, const ImageSizeOf& imageSizeOf = {});
/// The keys of an entity of `source` that has shapes. Doom 3's `origin` and `model` only say where those are kept, and
/// other games would move the shapes by the one and look for a file by the other.
Entity brushEntityInDialectOf(const Scene& level, Entity entity, const Scene& source);
/// Whether the shapes of one can go into the other as they are.
bool hasSameDialect(const Scene& first, const Scene& second);

/// Fails on a key or a texture name that the level's compiler would take to end early.
void requireEscapable(std::string_view text, const DialectRules& rules);
/// Does so for each key that `after` has and `before` had not. It costs what differs.
void requireWritableKeys(const Scene& before, const Scene& after);

} // namespace brushback
