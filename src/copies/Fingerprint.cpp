#include "copies/Fingerprint.h"

#include "copies/InstanceKeys.h"
#include "game/Directions.h"
#include "game/LevelPaths.h"
#include "game/Links.h"
#include "scene/GroupPlacement.h"
#include "support/Numbers.h"
#include "support/Text.h"

#include <algorithm>

namespace brushback {
namespace {

/// The steps lie off the round numbers, where noise would tip a value from one to the next.
void appendRounded(std::string& text, double value, double step)
{
    appendNumber(text, std::floor(value / step + 0.382) + 0.0);
    text += ' ';
}

std::uint32_t layoutHashOf(const Face& face)
{
    const auto plane = face.plane().value_or(Plane{});
    const auto mapping = mappingOf(face);
    const double step = std::holds_alternative<MatrixProjection>(face.projection) ? 1e-3 : 0.05;
    std::string text = face.flags.words;
    for (int axis = 0; axis < 3; ++axis) {
        const auto texel = mapping(plane.normal * plane.distance + glm::cross(plane.normal, unitVector(axis)) * 64.0);
        appendRounded(text, texel.x, step);
        appendRounded(text, texel.y, step);
    }
    // Other editors add and drop flags that are all 0.
    for (const double flag : face.flags.values) {
        appendRounded(text, flag, 1e-3);
    }
    return shortHashOf(text);
}

/// A sum, so that the order of the faces does not matter.
std::uint32_t layoutHashOf(const Shape& shape)
{
    if (const auto* brush = std::get_if<Brush>(&shape)) {
        std::uint32_t sum = 1;
        for (const auto& face : brush->faces) {
            sum += layoutHashOf(face);
        }
        return sum;
    }
    std::string text;
    for (const auto& point : std::get<Patch>(shape).points) {
        appendRounded(text, point.texture.x, 1e-3);
        appendRounded(text, point.texture.y, 1e-3);
    }
    return shortHashOf(text);
}

/// What stays of a value when its instance is turned and turned back, or saved into another folder. Nothing if it
/// means the same as no key.
std::optional<std::string> lastingValue(const KeyValue& pair, const Game& game)
{
    if (holdsPath(pair)) {
        return lowerCase(pair.value.substr(pair.value.find_last_of("/\\") + 1));
    }
    const bool isDirection = isDirectionKey(pair.key, game);
    const auto numbers = isDirection || pair.key == "origin" ? parseNumbers(pair.value) : std::vector<double>{};
    if (numbers.empty()) {
        return pair.value;
    }
    if (isDirection && numbers.size() == 1 && std::abs(std::remainder(numbers.front(), 360)) < 1e-3) {
        return std::nullopt;
    }
    std::string text;
    for (const double number : numbers) {
        appendRounded(text, isDirection ? number - 360 * std::floor((number + 2.5) / 360) : number, 1e-3);
    }
    return text;
}

/// Whether both list the same objects in the same order, and all that have moved have done so by one offset.
bool differByOneMove(const Version& old, const Version& now)
{
    const auto isAlike = [](const Traits& one, const Traits& other) {
        return one.kind == other.kind && one.parent == other.parent && one.sort == other.sort &&
               one.likeness == other.likeness;
    };
    if (!std::ranges::equal(old.traits, now.traits, isAlike)) {
        return false;
    }
    std::optional<Vec3> offset;
    for (std::uint32_t index = 2; index < old.traits.size(); ++index) {
        if (old.traits[index].place != now.traits[index].place) {
            const auto own = now.boundsOf(NodeId{index}).centre() - old.boundsOf(NodeId{index}).centre();
            if (glm::distance(own, offset.value_or(own)) > 2) { // centres are whole numbers
                return false;
            }
            offset = offset.value_or(own);
        }
    }
    return offset.has_value();
}

} // namespace

std::uint32_t shortHashOf(std::string_view bytes)
{
    return static_cast<std::uint32_t>(traitOf(bytes));
}

Fingerprint fingerprintOf(const Body& body, const Game& game)
{
    Fingerprint print{body.entity() != nullptr ? traitsOf(body.kind, *body.entity()) : traitsOf(*body.shape())};
    auto& traits = print.traits;
    if (body.kind == NodeKind::Group) {
        traits.likeness = traitOf(body.entity()->value(keys::name)); // its id is another in each instance
    }
    for (auto* trait : {&traits.place, &traits.likeness, &traits.sort}) {
        *trait = static_cast<std::uint32_t>(*trait);
    }
    if (body.entity() == nullptr) {
        print.hashes.emplace(shapeAspect, traits.place);
        print.hashes.emplace(textureAspect, traits.likeness);
        print.hashes.emplace(textureLayoutAspect, layoutHashOf(*body.shape()));
        return print;
    }
    for (const auto& pair : body.entity()->keys) {
        if (const auto value = lastingValue(pair, game); value && !isNestingKey(pair.key)) {
            print.hashes.emplace(aspectOfKey(pair.key), shortHashOf(*value));
        }
    }
    return print;
}

Aspects differencesOf(const Fingerprint& first, const Fingerprint& second)
{
    std::vector<std::pair<std::string, std::uint32_t>> unshared;
    std::ranges::set_symmetric_difference(first.hashes, second.hashes, std::back_inserter(unshared));
    Aspects aspects;
    for (auto& [aspect, hash] : unshared) {
        aspects.insert(std::move(aspect));
    }
    return aspects;
}

Version versionOf(const Fingerprints& prints)
{
    std::vector<Traits> all(prints.size());
    for (std::size_t index = 2; index < prints.size(); ++index) {
        all[index] = prints[index].traits;
        all[index].body = 1;
        for (const auto& [aspect, hash] : prints[index].hashes) {
            all[index].body += traitOf(aspect) * hash;
        }
    }
    for (const auto& traits : all) {
        all[number(traits.parent)].content += isShape(traits.kind) ? traits.place : 0;
    }
    all[1] = worldTraits();
    return {std::move(all), [&prints](NodeId id) { return Box{prints[number(id)].centre, prints[number(id)].centre}; }};
}

NodeIds pairVersions(Version old, Version now)
{
    if (!differByOneMove(old, now)) {
        return pairNodes(std::move(old), std::move(now));
    }
    NodeIds partners;
    for (std::uint32_t index = 0; index < now.traits.size(); ++index) {
        partners.push_back(NodeId{index});
    }
    return partners;
}

GroupView::GroupView(GroupContents contents, const Transform& change, Game game, std::string suffix)
    : m_contents{std::move(contents)}, m_change{change}, m_game{std::move(game)}, m_suffix{std::move(suffix)},
      m_indices{{m_contents.group(), 1}}, m_prints(2)
{
    for (const auto id : m_contents.nodes()) {
        m_indices.emplace(id, m_prints.size());
        auto& print = m_prints.emplace_back(fingerprintOf(body(id), m_game));
        print.traits.parent = static_cast<NodeId>(indexOf(m_contents.scene().parent(id)));
    }
}

GroupView GroupView::ofInstance(GroupContents contents, const Game& game)
{
    const auto back = placementOf(contents.scene(), contents.group(), keys::prefabPlacement).inverse();
    std::string suffix{contents.scene().value(contents.group(), keys::suffix).value_or("")};
    return {std::move(contents), back, game, std::move(suffix)};
}

Body GroupView::body(NodeId id) const
{
    auto body = m_contents.body(id);
    makePlain(body);
    body = body.transformed(m_change, m_game);
    if (body.kind == NodeKind::Entity && !m_suffix.empty()) {
        Renames renames;
        for (const auto& [end, text, index] : linksOf(*body.entity(), m_game)) {
            if (text.ends_with(m_suffix)) {
                renames.emplace(comparableName(text, m_game), text.substr(0, text.size() - m_suffix.size()));
            }
        }
        renameLinks(*body.entity(), m_game, renames);
    }
    return body;
}

Fingerprint GroupView::printWithCentre(std::size_t index) const
{
    auto print = m_prints[index];
    print.centre = glm::round(m_change(m_contents.centreOf(nodeAt(index), m_game))) + 0.0;
    return print;
}

Version GroupView::version() const
{
    return {versionOf(m_prints).traits, [this](NodeId id) {
                const auto centre = printWithCentre(number(id)).centre;
                return Box{centre, centre};
            }};
}

} // namespace brushback
