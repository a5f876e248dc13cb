#include "render/Palette.h"

#include "support/Text.h"

#include <algorithm>
#include <array>

namespace brushback {
namespace {

/// The same on every system and in either letter case, unlike qHash().
unsigned hashOfName(std::string_view name)
{
    unsigned hash = 0;
    for (const char byte : name) {
        hash = (hash + (static_cast<unsigned char>(byte) | 0x20U)) * 0x9E3779B1U;
        hash ^= hash >> 15;
    }
    return hash;
}

} // namespace

QColor textureColour(std::string_view texture)
{
    constexpr std::array unseen{"trigger",    "aaatrigger",  "clip",     "full_clip", "playerclip",
                                "weapclip",   "monsterclip", "hint",     "hintskip",  "origin",
                                "areaportal", "nodrop",      "visportal"};
    const auto name = texture.substr(texture.rfind('/') + 1);
    const auto hash = hashOfName(name);
    if (std::ranges::any_of(unseen, [&](std::string_view each) { return equalsIgnoringCase(name, each); })) {
        return QColor::fromHsv(static_cast<int>(hash % 360), 130, 230, 56);
    }
    // A name that says what it is gets that material's hue. The rest stay pale, so that the selection stands out.
    struct Material {
        std::string_view word;
        int hue;
        int saturation;
    };
    constexpr std::array<Material, 9> materials{{{"sky", 212, 120},
                                                 {"water", 205, 150},
                                                 {"slime", 100, 150},
                                                 {"lava", 8, 190},
                                                 {"grass", 95, 100},
                                                 {"wood", 32, 110},
                                                 {"brick", 12, 72},
                                                 {"metal", 215, 40},
                                                 {"floor", 40, 26}}};
    const auto lowerName = QByteArray{name.data(), std::ssize(name)}.toLower();
    const auto* const known =
        std::ranges::find_if(materials, [&](const Material& each) { return lowerName.contains(each.word); });
    const auto value = static_cast<int>(150 + (hash >> 20) % 56);
    if (known != materials.end()) {
        return QColor::fromHsv(known->hue + static_cast<int>(hash % 12), known->saturation, value);
    }
    return QColor::fromHsv(static_cast<int>(20 + hash % 230), static_cast<int>(18 + (hash >> 10) % 44), value);
}

QColor classColour(const Definitions& definitions, std::string_view classname)
{
    if (const auto* definition = definitions.find(classname);
        definition != nullptr && definition->colour && glm::length(*definition->colour) > 0.2) {
        const glm::vec3 colour{*definition->colour};
        return QColor::fromRgbF(colour.r, colour.g, colour.b);
    }
    return QColor::fromHsv(static_cast<int>(hashOfName(classname) % 360), 160, 230);
}

} // namespace brushback
