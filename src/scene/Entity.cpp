#include "scene/Entity.h"

#include "support/Numbers.h"

#include <algorithm>

namespace brushback {

std::optional<std::string_view> Entity::find(std::string_view key) const
{
    const auto found = std::ranges::find(keys, key, &KeyValue::key);
    return found == keys.end() ? std::nullopt : std::optional<std::string_view>{found->value};
}

std::optional<Vec3> Entity::vector(std::string_view key) const
{
    const auto numbers = parseNumbers(value(key));
    return numbers.size() == 3 ? std::optional{Vec3{numbers[0], numbers[1], numbers[2]}} : std::nullopt;
}

void Entity::set(std::string_view key, std::string_view value)
{
    if (!find(key)) {
        keys.push_back({std::string{key}, std::string{value}});
        return;
    }
    for (auto& pair : keys) {
        if (pair.key == key) {
            pair.value = value;
        }
    }
}

void Entity::setVector(std::string_view key, const Vec3& value)
{
    if (vector(key) != value) {
        set(key, formatNumbers({value.x, value.y, value.z}));
    }
}

void Entity::unset(std::string_view key)
{
    std::erase_if(keys, [&](const KeyValue& pair) { return pair.key == key; });
}

} // namespace brushback
