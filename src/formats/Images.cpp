#include "formats/Images.h"

#include "formats/Archives.h"
#include "support/Failure.h"
#include "support/Text.h"

#include <stb_image.h>

#include <algorithm>
#include <memory>

namespace brushback {
namespace {

void requireUsableSize(std::uint64_t width, std::uint64_t height)
{
    if (width == 0 || height == 0 || width > longestImageSide || height > longestImageSide) {
        throw Failure{"it is {} by {} pixels, and a side must have from 1 to {}", width, height, longestImageSide};
    }
}

std::string_view part(std::string_view bytes, std::size_t offset, std::size_t size)
{
    if (bytes.size() < offset + size) {
        throw Failure{"it is cut short"};
    }
    return bytes.substr(offset, size);
}

/// The width, the height and the offset of the pixels stand in a row, from `header` on.
Image decodeIndexed(std::string_view bytes, std::size_t header, std::string_view palette, bool isMasked)
{
    Image image{wordAt(bytes, header), wordAt(bytes, header + 4)};
    requireUsableSize(image.width, image.height);
    const auto indices = part(bytes, wordAt(bytes, header + 8), std::size_t{image.width} * image.height);
    image.rgba.resize(indices.size() * 4);
    for (auto* pixel = image.rgba.data(); const char byte : indices) {
        const std::size_t index = static_cast<unsigned char>(byte);
        for (std::size_t channel = 0; channel < 3; ++channel) {
            // Quake's colours lie in ramps of 16.
            *pixel++ = palette.size() < paletteSize ? 32 + index % 16 * 12 : palette[index * 3 + channel];
        }
        *pixel++ = isMasked && index == 255 ? 0 : 255;
    }
    return image;
}

} // namespace

Image decodeMiptex(std::string_view bytes, std::string_view palette, bool hasOwnColours, bool isMasked)
{
    if (hasOwnColours) {
        requireUsableSize(wordAt(bytes, 16), wordAt(bytes, 20));
        const std::size_t smallestImage = std::size_t{wordAt(bytes, 16) / 8} * (wordAt(bytes, 20) / 8);
        palette = part(bytes, wordAt(bytes, 36) + smallestImage + 2, paletteSize);
    }
    return decodeIndexed(bytes, 16, palette, isMasked);
}

Image decodeWal(std::string_view bytes, std::string_view palette)
{
    auto image = decodeIndexed(bytes, 32, palette, true);
    image.defaultFlags = {wordAt(bytes, 92), wordAt(bytes, 88), wordAt(bytes, 96)};
    return image;
}

Image decodePicture(std::string_view bytes)
{
    const auto* data = reinterpret_cast<const stbi_uc*>(bytes.data());
    const auto size = static_cast<int>(bytes.size());
    int width = 0;
    int height = 0;
    int channels = 0;
    if (stbi_info_from_memory(data, size, &width, &height, &channels) == 0) {
        throw Failure{"it is no PNG, JPEG, TGA or BMP image"};
    }
    requireUsableSize(width, std::abs(height));
    const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> pixels{
        stbi_load_from_memory(data, size, &width, &height, &channels, 4), stbi_image_free};
    if (!pixels) {
        throw Failure{"its pixels cannot be decoded"};
    }
    return {static_cast<std::uint32_t>(width),
            static_cast<std::uint32_t>(height),
            {pixels.get(), pixels.get() + std::size_t{4} * width * height}};
}

std::map<std::string, std::string> readEditorImages(std::string_view script)
{
    std::map<std::string, std::string> images;
    std::string material;
    std::ptrdiff_t depth = 0;
    for (auto line : splitAt(withoutEndMarks(script), "\r\n")) {
        line = line.substr(0, line.find("//"));
        const auto words = splitAt(line, " \t{}\"");
        if (depth == 0 && !words.empty()) {
            material = words.back();
        } else if (words.size() > 1 && equalsIgnoringCase(words[0], "qer_editorimage")) {
            images[material] = words[1];
        } else if (words.size() == 2 && !words[1].starts_with('$') &&
                   (equalsIgnoringCase(words[0], "map") || equalsIgnoringCase(words[0], "diffusemap"))) {
            images.emplace(material, words[1]);
        }
        depth = std::max<std::ptrdiff_t>(0, depth + std::ranges::count(line, '{') - std::ranges::count(line, '}'));
    }
    return images;
}

} // namespace brushback
