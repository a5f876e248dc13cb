#include "copies/Sameness.h"

#include "copies/ShapeSameness.h"
#include "game/Directions.h"
#include "support/Numbers.h"

#include <tsl/robin_map.h>

#include <algorithm>

namespace brushback {
namespace {

using Value = std::optional<std::string_view>;

/// Only keys that transforms write are read as numbers: to other keys, 1 and 01 are different values.
bool isSameValue(std::string_view key, Value first, Value second, const Game& game)
{
    if (first == second || !first || !second) {
        return first == second;
    }
    const bool isDirection = isDirectionKey(key, game);
    if (!isDirection && key != "origin" && key != keys::transformation && key != keys::prefabPlacement &&
        std::ranges::count(game.rules().placeKeys, key) == 0) {
        return false;
    }
    const auto numbers = parseNumbers(*first);
    return !numbers.empty() && std::ranges::equal(numbers, parseNumbers(*second), [&](double one, double other) {
        // -1 and -2 are up and down, and to a trigger 0 is not 360.
        const bool wraps = isDirection && one != std::rint(one);
        return std::abs(wraps ? std::remainder(one - other, 360) : one - other) < transformNoise;
    });
}

/// The keys of `first` in its order, and then those that only `second` has.
std::vector<std::string_view> differingKeys(const Entity& first, const Entity& second, const Game& game)
{
    tsl::robin_map<std::string_view, std::array<Value, 2>> values;
    std::vector<std::string_view> found;
    for (std::size_t side = 0; side < 2; ++side) {
        for (const auto& [key, value] : (side == 0 ? first : second).keys) {
            auto [entry, isNew] = values.try_emplace(key);
            entry.value()[side] = entry->second[side].value_or(value);
            if (isNew) {
                found.emplace_back(key);
            }
        }
    }
    std::erase_if(found, [&](std::string_view key) {
        return isNestingKey(key) || isSameValue(key, values[key][0], values[key][1], game);
    });
    return found;
}

void copyKey(Entity& target, const Entity& source, std::string_view key)
{
    if (const auto value = source.find(key)) {
        target.set(key, *value);
    } else {
        target.unset(key);
    }
}

} // namespace

bool isNestingKey(std::string_view key)
{
    return key == keys::id || key == keys::layer || key == keys::group;
}

std::string aspectOfKey(std::string_view key)
{
    return std::string{keyAspectPrefix}.append(key);
}

Aspects differencesOf(const Body& first, const Body& second, const Game& game)
{
    if (first.entity() == nullptr) {
        return differencesOf(*first.shape(), *second.shape());
    }
    Aspects aspects;
    for (const auto key : differingKeys(*first.entity(), *second.entity(), game)) {
        aspects.insert(aspectOfKey(key));
    }
    return aspects;
}

bool isCongruent(const Body& first, const Body& second)
{
    if (first.kind != second.kind || first.isPointEntity != second.isPointEntity) {
        return false;
    }
    if (first.entity() == nullptr) {
        return hasSameGeometry(*first.shape(), *second.shape());
    }
    return !first.isPointEntity || glm::distance(first.entity()->origin(), second.entity()->origin()) < placeTolerance;
}

Body keeping(const Aspects& aspects, const Body& ours, Body theirs)
{
    if (theirs.entity() == nullptr) {
        theirs.value = keeping(aspects, *ours.shape(), *theirs.shape());
        return theirs;
    }
    for (const std::string_view aspect : aspects) {
        if (aspect.starts_with(keyAspectPrefix)) {
            copyKey(*theirs.entity(), *ours.entity(), aspect.substr(keyAspectPrefix.size()));
        }
    }
    return theirs;
}

Body withEdit(Body target, const Body& before, const Body& after, const Game& game)
{
    if (target.entity() == nullptr) {
        target.value = withEdit(*target.shape(), *before.shape(), *after.shape());
        return target;
    }
    for (const auto key : differingKeys(*before.entity(), *after.entity(), game)) {
        if (!isSameValue(key, target.entity()->find(key), after.entity()->find(key), game)) {
            copyKey(*target.entity(), *after.entity(), key);
        }
    }
    return target;
}

} // namespace brushback
