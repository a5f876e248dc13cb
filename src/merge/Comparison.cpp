#include "merge/Comparison.h"

#include "scene/Selection.h"
#include "support/Numbers.h"
#include "support/Text.h"

#include <fmt/format.h>
#include <tsl/robin_map.h>

#include <algorithm>

namespace brushback {
namespace {

using Lines = std::vector<std::string>;

void describeKeys(const Entity& before, const Entity& after, Lines& lines)
{
    const auto valuesOf = [](const Entity& entity) {
        tsl::robin_map<std::string_view, std::string_view> values;
        std::ranges::for_each(entity.keys, [&](const KeyValue& pair) { values.emplace(pair.key, pair.value); });
        return values;
    };
    const auto old = valuesOf(before);
    const auto now = valuesOf(after);
    const auto linesBefore = lines.size();
    for (const auto& [key, value] : before.keys) {
        if (!now.contains(key)) {
            lines.push_back(fmt::format("{}: removed, was \"{}\"", printable(key), printable(value)));
        }
    }
    for (const auto& [key, value] : after.keys) {
        if (const auto found = old.find(key); found == old.end()) {
            lines.push_back(fmt::format("{}: added, \"{}\"", printable(key), printable(value)));
        } else if (found->second != now.at(key)) {
            lines.push_back(
                fmt::format("{}: \"{}\" -> \"{}\"", printable(key), printable(found->second), printable(value)));
        }
    }
    if (lines.size() == linesBefore && before != after) {
        lines.emplace_back("its keys are in another order, or repeated");
    }
}

/// Nothing unless `after` is `before` moved.
std::optional<Vec3> offsetBetween(const Shape& before, const Shape& after)
{
    const auto old = boundsOf(before);
    const auto now = boundsOf(after);
    const bool hasMoved =
        !old.isEmpty() && !now.isEmpty() && old.min != now.min && glm::distance(old.size(), now.size()) < 1e-6;
    return hasMoved ? std::optional{tidy(now.min - old.min)} : std::nullopt;
}

void describeFaces(const Brush& before, const Brush& after, Lines& lines)
{
    const auto planeOf = [](const Face& face) { return face.plane().value_or(Plane{unitVector(2), 0}); };
    std::vector<bool> isTaken(before.faces.size());
    std::vector<std::optional<std::size_t>> partners(after.faces.size());
    // A face keeps its identity if it stays in its plane, or else looks the same way, or else keeps its line.
    for (int looseness = 0; looseness < 3; ++looseness) {
        for (std::size_t index = 0; index < after.faces.size(); ++index) {
            const auto now = planeOf(after.faces[index]);
            for (std::size_t old = 0; old < isTaken.size() && !partners[index]; ++old) {
                const auto then = planeOf(before.faces[old]);
                const std::array fits{then.coincidesWith(now), Plane{then.normal}.coincidesWith({now.normal}),
                                      old == index};
                if (!isTaken[old] && fits[looseness]) {
                    isTaken[old] = true;
                    partners[index] = old;
                }
            }
        }
    }
    for (std::size_t index = 0; index < after.faces.size(); ++index) {
        const auto& now = after.faces[index];
        const auto note = [&](bool differs, const std::string& what) {
            if (differs) {
                lines.push_back(fmt::format("face {}: {}", index + 1, what));
            }
        };
        note(!partners[index], "added, " + printable(now.texture));
        if (partners[index]) {
            const auto& old = before.faces[*partners[index]];
            const auto from = planeOf(old);
            const auto to = planeOf(now);
            const bool isParallel = Plane{from.normal}.coincidesWith({to.normal});
            note(!from.coincidesWith(to),
                 isParallel ? "pushed out by " + formatNumber(tidy(to.distance - from.distance)) : "turned");
            note(old.texture != now.texture,
                 fmt::format("texture {} -> {}", printable(old.texture), printable(now.texture)));
            note(old.projection != now.projection, "texture aligned differently");
            note(old.flags != now.flags, "other surface flags");
        }
    }
    for (std::size_t old = 0; old < isTaken.size(); ++old) {
        if (!isTaken[old]) {
            lines.push_back(fmt::format("former face {}: removed", old + 1));
        }
    }
}

void describeShape(Shape before, const Shape& after, Lines& lines)
{
    if (const auto offset = offsetBetween(before, after)) {
        lines.push_back("moved by " + formatNumbers({offset->x, offset->y, offset->z}));
        before = translated(std::move(before), *offset);
    }
    if (const auto* brush = std::get_if<Brush>(&after)) {
        describeFaces(std::get<Brush>(before), *brush, lines);
        return;
    }
    const auto& old = std::get<Patch>(before);
    const auto& now = std::get<Patch>(after);
    if (old.texture != now.texture) {
        lines.push_back(fmt::format("texture {} -> {}", printable(old.texture), printable(now.texture)));
    }
    if (old.points != now.points || old.parameters != now.parameters) {
        lines.emplace_back("other control points");
    }
}

} // namespace

ChangeSet compare(const Scene& before, const Scene& after)
{
    auto changes = changesBetween(before, after);
    std::erase_if(changes.changed, [&](NodeId id) { return hasSameValue(before, after, id); });
    std::erase_if(changes.reshaped, [&](NodeId id) { return !std::ranges::binary_search(changes.changed, id); });
    return changes;
}

std::string describeNode(const Scene& scene, NodeId id)
{
    const auto kind = scene.kind(id);
    if (isContainer(kind)) {
        return fmt::format("{} \"{}\" {}", nameOf(kind), printable(scene.value(id, keys::name).value_or("")),
                           number(id));
    }
    return fmt::format(
        "{} {}", isShape(kind) ? nameOf(kind) : printable(scene.value(id, "classname").value_or("entity")), number(id));
}

std::vector<std::string> describeChange(const Scene& before, const Scene& after, NodeId id)
{
    Lines lines;
    const auto old = before.placement(id);
    const auto now = after.placement(id);
    if (old.parent != now.parent) {
        lines.push_back("now in " + (now.parent == NodeId::None ? "no entity" : describeNode(after, now.parent)));
    } else if (old.order != now.order) {
        lines.emplace_back("at another place in the file");
    }
    if (isShape(now.kind)) {
        describeShape(before.shape(id), after.shape(id), lines);
    } else {
        describeKeys(before.entity(id), after.entity(id), lines);
    }
    if (lines.empty()) {
        lines.emplace_back("the same shape, written differently");
    }
    return lines;
}

} // namespace brushback
