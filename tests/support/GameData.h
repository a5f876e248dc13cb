#pragma once

#include "game/Files.h"

#include <map>

namespace brushback {

using NamedBytes = std::map<std::string, std::string>;

/// Colour n is red n, green 255 - n and blue `blue`.
std::string paletteBytes(char blue = 0);
/// 32 by 16. The left half has colour `left`, and the right half colour 255. With a palette, it is for a WAD3.
std::string miptexBytes(char left, const std::string& palette = {});
/// 32 by 16, with the contents 32, the surface 8 and the value 300.
std::string walBytes(char left);
/// 2 by 1, run-length encoded as the games' are, in one colour.
std::string tgaBytes(char red);

std::string wadBytes(const NamedBytes& textures, char version = '2');
std::string pakBytes(const NamedBytes& files);
void writeZip(const Path& file, const NamedBytes& files);

/// A stand-in for a compiler, as a shell script.
std::string writeProgram(const Path& file, const std::string& script);
/// Stand-ins for qbsp, vis and light that find their files, and fail, as ericw-tools 0.18 does. The BSP is the WADs
/// and the external maps that were found, and then the map.
void writeCompilers(const Path& folder);

} // namespace brushback
