#include "scene/Migration.h"

#include "scene/Encoding.h"
#include "support/Numbers.h"
#include "support/Text.h"

#include <algorithm>

namespace brushback {
namespace {

bool hasMarkedText(const Scene& scene, NodeId id)
{
    return scene.record(id, Part::Text).find("//TX") != std::string_view::npos;
}

bool startsWithPointsOf(std::string_view line, const Face& face)
{
    const auto words = splitAt(line, " \t()");
    const auto& points = std::get<PlanePoints>(face.definition);
    for (std::size_t index = 0; index < 9; ++index) {
        if (index >= words.size() || parseNumber(words[index]) != points[index / 3][static_cast<int>(index % 3)]) {
            return false;
        }
    }
    return true;
}

/// Marks were comments of the text alone. A face had the line of its position or, once faces had come or gone, the
/// line with its points.
void takeMarksFromText(Brush& brush, std::string_view record)
{
    auto lines = splitAt(record.substr(sizeof(std::uint64_t)), "\r\n"); // after the body's hash
    std::erase_if(lines, [](std::string_view line) { return std::ranges::count(line, ')') < 3; });
    for (std::size_t index = 0; index < brush.faces.size(); ++index) {
        auto& face = brush.faces[index];
        if (syntaxOf(face) != FaceSyntax::Standard) {
            continue;
        }
        const auto line = lines.size() == brush.faces.size()
                              ? lines.begin() + static_cast<std::ptrdiff_t>(index)
                              : std::ranges::find_if(lines, [&](auto each) { return startsWithPointsOf(each, face); });
        if (line != lines.end()) {
            face.mark = quarkMarkOf(line->substr(std::min(line->rfind("//TX"), line->size())));
        }
    }
}

} // namespace

void migrate(Scene& scene)
{
    if (!isEarlyLevelInfo(scene.record(NodeId::None, Part::Body))) {
        return;
    }
    const auto early = scene;
    const auto info = early.info();
    if (!info.hasLocalBrushes &&
        std::ranges::none_of(firstShapes(early), [&](NodeId id) { return hasMarkedText(early, id); })) {
        return;
    }
    scene.setInfo(info);
    forEachDifference(Scene{}, early, [&](NodeId id, Part part, std::string_view, std::string_view) {
        if (part != Part::Placement || early.kind(id) != NodeKind::Brush) {
            return true;
        }
        const auto origin = brushOriginUnder(early, early.parent(id));
        if (origin != Vec3{0} || hasMarkedText(early, id)) {
            auto brush = std::get<Brush>(early.unplacedShape(id));
            // Textures were taken to be relative to the entity's origin, as planes are.
            moveTextures(brush, -origin);
            if (hasMarkedText(early, id)) {
                takeMarksFromText(brush, early.record(id, Part::Text));
            }
            scene.setUnplacedShape(id, brush);
        }
        return true;
    });
}

} // namespace brushback
