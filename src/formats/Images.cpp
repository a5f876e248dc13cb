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

std::size_t bareWordSize(std::string_view text)
{
    constexpr std::string_view ends = " \t\r\n\f\v{}\"";
    std::size_t size = 0;
    while (size < text.size() && ends.find(text[size]) == std::string_view::npos && text.substr(size, 2) != "//" &&
           text.substr(size, 2) != "/*") {
        ++size;
    }
    return std::max<std::size_t>(size, 1);
}

/// Without comments and quotes. A brace is a word even if no blank stands beside it.
std::vector<std::string_view> scriptWords(std::string_view script)
{
    constexpr std::string_view blanks = " \t\r\n\f\v";
    const auto take = [&](std::size_t count) {
        const auto taken = script.substr(0, count);
        script.remove_prefix(taken.size());
        return taken;
    };
    std::vector<std::string_view> words;
    for (take(script.find_first_not_of(blanks)); !script.empty(); take(script.find_first_not_of(blanks))) {
        if (script.starts_with("//")) {
            take(script.find_first_of("\r\n"));
        } else if (script.starts_with("/*")) {
            take(2);
            take(script.find("*/"));
            take(2);
        } else if (script.starts_with('"')) {
            take(1);
            words.push_back(take(script.find_first_of("\"\r\n")));
            take(1);
        } else {
            words.push_back(take(bareWordSize(script)));
        }
    }
    return words;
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

std::vector<MaterialImages> readEditorImages(std::string_view script)
{
    const auto words = scriptWords(withoutEndMarks(script));
    const auto wordAfter = [&](std::size_t index) { return index + 1 < words.size() ? words[index + 1] : ""; };
    std::vector<MaterialImages> materials;
    std::size_t depth = 0;
    for (std::size_t index = 0; index < words.size(); ++index) {
        const auto word = lowerCase(words[index]);
        if (word == "{") {
            if (depth++ == 0) {
                materials.push_back({std::string{index > 0 ? words[index - 1] : ""}});
            }
        } else if (word == "}") {
            depth -= depth > 0 ? 1 : 0;
        } else if (depth > 0) {
            auto& stages = materials.back().stageImages;
            if (word == "qer_editorimage") {
                materials.back().editorImage = wordAfter(index);
            } else if (word == "diffusemap") {
                // It is either a stage of its own, or the way of blending a `map`.
                const bool isBlend = equalsIgnoringCase(wordAfter(index), "map");
                stages.emplace(stages.begin(), wordAfter(isBlend ? ++index : index));
            } else if (word == "animmap" || word == "clampanimmap") {
                stages.emplace_back(wordAfter(index + 1)); // after the frames a second
            } else if ((word == "map" || word == "clampmap") && !wordAfter(index).starts_with('$')) {
                stages.emplace_back(wordAfter(index));
            }
        }
    }
    return materials;
}

} // namespace brushback
