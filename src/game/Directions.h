#pragma once

#include "game/Game.h"

namespace brushback {

/// Takes an entity's places and directions along, by the rules of its game and class.
void transformEntity(Entity& entity, const Transform& change, bool isPointEntity, const Game& game);

/// The point that a transform takes along: the origin, or the middle of a model that cannot be turned about it.
Vec3 anchorOf(const Entity& pointEntity, const Game& game);

/// Which way it faces or goes. Nothing if that means nothing for it.
std::optional<Vec3> directionOf(const Entity& entity, bool isPointEntity, const Game& game);

/// Whether the key says a direction for any class, so that its value is numbers that transforms rewrite.
bool isDirectionKey(std::string_view key, const Game& game);

} // namespace brushback
