#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace brushback {

constexpr std::uint32_t longestImageSide = 8192;
/// 256 triples of red, green and blue.
constexpr std::size_t paletteSize = 768;

struct Image {
    std::uint32_t width = 0;
    std::uint32_t height = 0;
    /// Four bytes a pixel, top row first.
    std::vector<std::uint8_t> rgba;
    /// Contents, surface and value, for the Quake 2 faces that give none.
    std::array<std::uint32_t, 3> defaultFlags{};
};

// A failure names the cause. Without a whole palette, the first two give shades of grey.

/// A texture of a WAD. In a masked one, the last colour is see-through.
Image decodeMiptex(std::string_view bytes, std::string_view palette, bool hasOwnColours, bool isMasked);
Image decodeWal(std::string_view bytes, std::string_view palette);
/// PNG, JPEG, TGA or BMP.
Image decodePicture(std::string_view bytes);

struct MaterialImages {
    std::string name;
    /// Its `qer_editorimage`; empty if it has none.
    std::string editorImage;
    /// What it draws, with the image that shows it best first.
    std::vector<std::string> stageImages;
};

/// The materials of a Quake 3 or Doom 3 script, with the images that could stand for each in an editor.
std::vector<MaterialImages> readEditorImages(std::string_view script);

} // namespace brushback
