#include "game/Directions.h"

#include "game/Notation.h"
#include "support/Numbers.h"

#include <algorithm>
#include <ranges>

namespace brushback {
namespace {

using Meaning = DirectionRule::Meaning;

const Mat3 mirror = Transform::scaling({1, -1, 1}).linear;

/// Leaves a value's spelling alone if its numbers are the same.
void setNumbers(Entity& entity, std::string_view key, std::vector<double> numbers)
{
    for (auto& number : numbers) {
        number = tidy(number);
    }
    if (parseNumbers(entity.value(key)) != numbers) {
        entity.set(key, formatNumbers(numbers));
    }
}

bool fits(const DirectionRule& rule, const Entity& entity, bool isPointEntity)
{
    const auto otherKind = isPointEntity ? DirectionRule::Kind::Brush : DirectionRule::Kind::Point;
    const auto isWanted = [&](const KeyValue& pair) { return !pair.value.empty() && matches(rule.onlyWith, pair.key); };
    return rule.kind != otherKind && matches(rule.classes, entity.classname()) &&
           (rule.onlyWith.empty() || std::ranges::any_of(entity.keys, isWanted));
}

std::vector<const DirectionRule*> rulesFitting(const Entity& entity, bool isPointEntity, const Game& game)
{
    std::vector<const DirectionRule*> found;
    for (const auto& rule : game.rules().directions) {
        if (fits(rule, entity, isPointEntity) && !found.emplace_back(&rule)->isPartial) {
            break;
        }
    }
    return found;
}

/// From the origin to the middle of the box, for a model that has its origin at a corner.
Vec3 cornerOffsetOf(const Entity& pointEntity, const Game& game)
{
    const auto middle = game.definitions().boxOf(pointEntity.classname()).centre();
    if (middle.x == 0 && middle.y == 0) {
        return Vec3{0};
    }
    const auto rules = rulesFitting(pointEntity, true, game);
    return !rules.empty() && rules.front()->mayHaveCornerOrigin ? Vec3{middle.x, middle.y, 0} : Vec3{0};
}

/// One entity's keys, read and written by one rule.
class Heading {
public:
    Heading(const DirectionRule& rule, const Entity& entity, const Game& game)
        : m_rule{rule}, m_definition{game.definitions().find(entity.classname())}
    {
    }

    /// The key that counts, or null.
    const DirectionKey* leadingKey(const Entity& entity) const
    {
        for (const auto& key : m_rule.keys) {
            // Half-Life's light compiler passes over an `angle` of 0.
            const bool yields = !m_rule.pitchOverride.empty() && key.notation == DirectionKey::Notation::Yaw &&
                                parseNumber(entity.value(key.name)) == 0 && entity.find(m_rule.keys.back().name);
            if (read(entity, key) && !yields) {
                return &key;
            }
        }
        return nullptr;
    }

    Frame frame(const Entity& entity) const
    {
        const auto* leading = leadingKey(entity);
        const auto found = leading != nullptr ? *read(entity, *leading) : Frame{1};
        const double pitch = separatePitch(entity);
        if (pitch == 0) {
            return found;
        }
        const double yaw = degreesOf({found[1].y, -found[1].x});
        return *frameOf(DirectionKey::Notation::PitchUpYawRoll, {pitch, yaw, 0});
    }

    /// False for an entity that has no direction, and must not get one.
    bool isDirected(const Entity& entity) const
    {
        const auto* leading = leadingKey(entity);
        if (leading != nullptr && !(m_rule.isZeroNone && isZero(parseNumbers(entity.value(leading->name))))) {
            return true;
        }
        return std::ranges::any_of(m_rule.keys, [&](const DirectionKey& key) { return mayGain(key); });
    }

    bool isDefined(const DirectionKey& key) const
    {
        return m_definition != nullptr && m_definition->find(key.name) != nullptr;
    }

    void turn(Entity& entity, const Mat3& change) const
    {
        if (!isDirected(entity)) {
            return;
        }
        const auto wanted = turned(frame(entity), change);
        const auto before = entity;
        for (const auto& key : m_rule.keys) {
            // Keys that add up to one direction all get that one. Others each keep their own.
            if (const auto old = read(before, key)) {
                write(entity, key, m_rule.pitchOverride.empty() ? turned(*old, change) : wanted);
            }
        }
        if (!m_rule.pitchOverride.empty() && entity.find(m_rule.pitchOverride)) {
            const auto angles = numbersOf(DirectionKey::Notation::PitchUpYawRoll, wanted, {}, false);
            setNumbers(entity, m_rule.pitchOverride, {angles.front()});
        }
        if (!isSame(frame(entity), wanted)) {
            gainKey(entity, wanted);
        }
        for (const auto& key : m_rule.localVectors) {
            if (const auto vector = entity.vector(key); vector && glm::determinant(change) < 0) {
                setNumbers(entity, key, {vector->x, -vector->y, vector->z});
            }
        }
    }

private:
    static bool isZero(const std::vector<double>& numbers)
    {
        return std::ranges::count(numbers, 0.0) == std::ssize(numbers);
    }

    /// A light that aims by several keys, and what travels, have a direction but no roll.
    bool isOnlyForward() const { return m_rule.meaning == Meaning::Travel || !m_rule.pitchOverride.empty(); }

    double separatePitch(const Entity& entity) const
    {
        if (m_rule.pitchOverride.empty()) {
            return 0;
        }
        const double pitch = parseNumber(entity.value(m_rule.pitchOverride)).value_or(0);
        return pitch != 0 ? pitch : entity.vector(m_rule.keys.back().name).value_or(Vec3{0}).x;
    }

    Frame turned(const Frame& old, const Mat3& change) const
    {
        if (m_rule.meaning == Meaning::Orientation) {
            // The same turn as the brushes see it, which differs only after a mirroring or a turn about another axis.
            const auto rigid = turnedFrame(Frame{1}, change) * (glm::determinant(change) < 0 ? mirror : Mat3{1});
            return rigid * old * glm::inverse(rigid);
        }
        return isOnlyForward() ? frameAlong(glm::normalize(change * old[0])) : turnedFrame(old, change);
    }

    bool isSame(const Frame& first, const Frame& second) const
    {
        return glm::distance(first[0], second[0]) < 1e-6 &&
               (isOnlyForward() || glm::distance(first[2], second[2]) < 1e-6);
    }

    std::optional<Frame> read(const Entity& entity, const DirectionKey& key) const
    {
        const auto numbers = parseNumbers(entity.value(key.name));
        // The games store `angle` as the middle of three, and only then look for up and down.
        if (m_rule.meaning == Meaning::Travel && numbers.size() == 3 && numbers[0] == 0 && numbers[2] == 0) {
            return frameOf(DirectionKey::Notation::Yaw, {numbers[1]});
        }
        return frameOf(key.notation, numbers);
    }

    void write(Entity& entity, const DirectionKey& key, const Frame& wanted) const
    {
        const auto old = read(entity, key);
        if (old && isSame(*old, wanted)) {
            return;
        }
        const bool mayBeVertical = m_rule.meaning == Meaning::Travel;
        auto numbers = numbersOf(key.notation, wanted, parseNumbers(entity.value(key.name)), mayBeVertical);
        if (m_rule.isZeroNone && isZero(numbers)) {
            numbers[numbers.size() / 2] = 360;
        }
        setNumbers(entity, key.name, std::move(numbers));
    }

    bool mayGain(const DirectionKey& key) const
    {
        return key.gain == DirectionKey::Gain::Always || (key.gain != DirectionKey::Gain::Never && isDefined(key));
    }

    /// The entity with `key`, and without those that the game would read into the same field.
    Entity with(Entity entity, const DirectionKey& key, const Frame& wanted) const
    {
        for (const auto& other : m_rule.keys) {
            if (&other != &key && key.notation != DirectionKey::Notation::Matrix && m_rule.pitchOverride.empty()) {
                entity.unset(other.name);
            }
        }
        write(entity, key, wanted);
        return entity;
    }

    /// The simplest key that says it exactly, or else a plain yaw. A value that cannot be read is left to be mended.
    void gainKey(Entity& entity, const Frame& wanted) const
    {
        std::vector<const DirectionKey*> candidates;
        for (const auto& key : m_rule.keys | std::views::reverse) {
            if (!entity.value(key.name).empty() && !read(entity, key)) {
                return;
            }
            if (mayGain(key)) {
                candidates.push_back(&key);
            }
        }
        std::ranges::stable_partition(candidates, [&](const DirectionKey* key) { return isDefined(*key); });
        for (const auto* key : candidates) {
            if (auto gained = with(entity, *key, wanted); isSame(frame(gained), wanted)) {
                entity = std::move(gained);
                return;
            }
        }
        if (!candidates.empty() && leadingKey(entity) == nullptr) {
            if (auto gained = with(entity, *candidates.front(), wanted); !isSame(frame(gained), Frame{1})) {
                entity = std::move(gained);
            }
        }
    }

    const DirectionRule& m_rule;
    const EntityClass* m_definition;
};

/// The flags can only name the world's axes, so a turn to any other leaves them.
void turnSpin(Entity& entity, const SpinRule& rule, const Mat3& change)
{
    constexpr std::string_view key = "spawnflags";
    const auto old = bitsOf(entity.value(key));
    const int oldAxis = (old & rule.aboutX) != 0 ? 0 : (old & rule.aboutY) != 0 ? 1 : 2;
    // In a mirror, a spin goes the other way round.
    const auto spin = glm::normalize(change[oldAxis] * glm::determinant(change));
    const int axis = majorAxis(spin);
    if (std::abs(spin[axis]) < 0.999) {
        return;
    }
    const std::array axisBits{rule.aboutX, rule.aboutY, 0U};
    auto bits = axis == oldAxis ? old : (old & ~(rule.aboutX | rule.aboutY)) | axisBits[axis];
    bits ^= spin[axis] < 0 ? rule.reverse : 0;
    if (bits != old) {
        entity.set(key, std::to_string(bits));
    }
}

void movePlace(Entity& entity, std::string_view key, const Vec3& from, const Vec3& to)
{
    if (glm::distance(from, to) > 1e-9) {
        entity.setVector(key, tidy(to));
    }
}

} // namespace

void transformEntity(Entity& entity, const Transform& change, bool isPointEntity, const Game& game)
{
    const auto offset = isPointEntity && !change.isTranslation() ? cornerOffsetOf(entity, game) : Vec3{0};
    // A point entity without an origin stands at 0 0 0. An origin that cannot be read is left for the user to mend.
    if (entity.vector("origin") || (isPointEntity && !entity.find("origin"))) {
        const auto origin = entity.origin();
        movePlace(entity, "origin", origin, change(origin + offset) - offset);
    }
    for (const auto& key : game.rules().placeKeys) {
        if (const auto place = entity.vector(key)) {
            movePlace(entity, key, *place, change(*place));
        }
    }
    if (change.isTranslation() || offset != Vec3{0}) {
        return;
    }
    for (const auto* rule : rulesFitting(entity, isPointEntity, game)) {
        Heading{*rule, entity, game}.turn(entity, change.linear);
    }
    for (const auto& rule : game.rules().spins) {
        if (matches(rule.classes, entity.classname())) {
            turnSpin(entity, rule, change.linear);
        }
    }
}

Vec3 anchorOf(const Entity& pointEntity, const Game& game)
{
    return pointEntity.origin() + cornerOffsetOf(pointEntity, game);
}

std::optional<Vec3> directionOf(const Entity& entity, bool isPointEntity, const Game& game)
{
    const auto rules = rulesFitting(entity, isPointEntity, game);
    if (rules.empty() || rules.front()->meaning == Meaning::Orientation) {
        return std::nullopt;
    }
    const auto& rule = *rules.front();
    const Heading heading{rule, entity, game};
    // Anything without a key faces east, but that is worth showing only where the class makes use of it.
    const bool isOfUse =
        heading.leadingKey(entity) != nullptr || rule.meaning == Meaning::Travel || !rule.pitchOverride.empty() ||
        std::ranges::any_of(rule.keys, [&](const DirectionKey& key) { return heading.isDefined(key); });
    return isOfUse && heading.isDirected(entity) ? std::optional{glm::normalize(heading.frame(entity)[0])}
                                                 : std::nullopt;
}

bool isDirectionKey(std::string_view key, const Game& game)
{
    return std::ranges::any_of(game.rules().directions, [&](const DirectionRule& rule) {
        return key == rule.pitchOverride || std::ranges::count(rule.keys, key, &DirectionKey::name) > 0;
    });
}

} // namespace brushback
