#pragma once

#include <string>

namespace brushback {

/// `brushback-cli compile`. Without a name, it takes the first profile of the map's game.
void compileMap(const std::string& path, const std::string& profileName);

} // namespace brushback
