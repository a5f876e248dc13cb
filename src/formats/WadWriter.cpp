#include "formats/WadWriter.h"

#include "geometry/Vector.h"

#include <algorithm>

namespace brushback {
namespace {

constexpr std::size_t mipLevels = 4;

std::string littleEndianWords(std::initializer_list<std::size_t> values)
{
    std::string bytes;
    for (const auto value : values) {
        for (int shift = 0; shift < 32; shift += 8) {
            bytes += static_cast<char>(value >> shift);
        }
    }
    return bytes;
}

std::string nameField(std::string name)
{
    name.resize(16);
    return name;
}

std::vector<Vec3> usableColours(std::string_view palette)
{
    // The palette starts with 16 greys, and the colours from 224 on shine in the dark.
    constexpr std::size_t greys = 16;
    constexpr std::size_t firstGlowing = 224;
    std::vector<Vec3> colours;
    if (palette.size() < paletteSize) {
        for (std::size_t index = 0; index < greys; ++index) {
            colours.emplace_back(static_cast<double>(index) * 16);
        }
        return colours;
    }
    const auto channel = [&](std::size_t offset) { return static_cast<unsigned char>(palette[offset]); };
    for (std::size_t index = 0; index < firstGlowing; ++index) {
        colours.emplace_back(channel(index * 3), channel(index * 3 + 1), channel(index * 3 + 2));
    }
    return colours;
}

Vec3 meanColour(const Image& image, std::size_t left, std::size_t top, std::size_t side)
{
    Vec3 sum{0};
    for (auto y = top; y < top + side; ++y) {
        for (auto x = left; x < left + side; ++x) {
            const auto* pixel = &image.rgba[(y * image.width + x) * 4];
            sum += Vec3{pixel[0], pixel[1], pixel[2]};
        }
    }
    return sum / static_cast<double>(side * side);
}

/// Taken at even steps through the image, so that its common colours get the most entries.
std::vector<Vec3> ownColours(const Image& image)
{
    constexpr std::size_t count = paletteSize / 3;
    const std::size_t pixelCount = std::size_t{image.width} * image.height;
    std::vector<Vec3> colours;
    for (std::size_t index = 0; index < count; ++index) {
        // The steps go aslant, or they would all fall into a few columns.
        const auto pixel = (index * pixelCount / count + index) % pixelCount;
        colours.push_back(meanColour(image, pixel % image.width, pixel / image.width, 1));
    }
    return colours;
}

/// `clearWidth` columns of colour 0 stand left of the image.
std::string encodeMiptex(const std::string& name, const Image& image, const std::vector<Vec3>& colours,
                         std::size_t clearWidth)
{
    constexpr std::size_t headerBytes = 40;
    auto header = nameField(name) + littleEndianWords({clearWidth + image.width, image.height});
    std::string pixels;
    for (std::size_t level = 0; level < mipLevels; ++level) {
        header += littleEndianWords({headerBytes + pixels.size()});
        const auto side = std::size_t{1} << level;
        for (std::size_t y = 0; y < image.height; y += side) {
            pixels.append(clearWidth / side, '\0');
            for (std::size_t x = 0; x < image.width; x += side) {
                const auto wanted = meanColour(image, x, y, side);
                const auto nearest = std::ranges::min_element(
                    colours, {}, [&](const Vec3& colour) { return glm::dot(colour - wanted, colour - wanted); });
                pixels += static_cast<char>(nearest - colours.begin());
            }
        }
    }
    return header + pixels;
}

std::string wadOf(std::string_view magic, std::size_t lumpType, const std::map<std::string, std::string>& lumps)
{
    constexpr std::size_t headerBytes = 12;
    std::string body;
    std::string directory;
    for (const auto& [name, lump] : lumps) {
        directory += littleEndianWords({headerBytes + body.size(), lump.size(), lump.size(), lumpType});
        directory += nameField(name);
        body += lump;
    }
    return std::string{magic} + littleEndianWords({lumps.size(), headerBytes + body.size()}) + body + directory;
}

} // namespace

std::string writeWad2(const std::map<std::string, Image>& textures, std::string_view palette)
{
    const auto colours = usableColours(palette);
    std::map<std::string, std::string> lumps;
    for (const auto& [name, image] : textures) {
        // A sky is two layers side by side. The left one lies in front, and colour 0 makes it clear.
        lumps[name] = encodeMiptex(name, image, colours, name.starts_with("sky") ? image.width : 0);
    }
    return wadOf("WAD2", 0x44, lumps);
}

std::string writeWad3(const std::map<std::string, Image>& textures)
{
    std::map<std::string, std::string> lumps;
    for (const auto& [name, image] : textures) {
        const auto colours = ownColours(image);
        auto& lump = lumps[name];
        lump = encodeMiptex(name, image, colours, 0) + littleEndianWords({colours.size()}).substr(0, 2);
        for (const auto& colour : colours) {
            for (int channel = 0; channel < 3; ++channel) {
                lump += static_cast<char>(static_cast<int>(colour[channel]));
            }
        }
        lump.append(2, '\0'); // to a whole word
    }
    return wadOf("WAD3", 0x43, lumps);
}

} // namespace brushback
