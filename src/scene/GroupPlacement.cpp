#include "scene/GroupPlacement.h"

#include "support/Numbers.h"

namespace brushback {

Transform parseTransform(std::string_view text)
{
    const auto rows = parseNumbers(text);
    if (rows.size() != 16) {
        return {};
    }
    const auto column = [&](std::size_t index) { return tidy(Vec3{rows[index], rows[index + 4], rows[index + 8]}); };
    const Transform found{{column(0), column(1), column(2)}, column(3)};
    return std::abs(glm::determinant(found.linear)) > 1e-12 ? found : Transform{};
}

std::string formatTransform(const Transform& transform)
{
    std::vector<double> rows;
    for (int row = 0; row < 3; ++row) {
        rows.insert(rows.end(), {transform.linear[0][row], transform.linear[1][row], transform.linear[2][row],
                                 transform.translation[row]});
    }
    return formatNumbers(rows) + " 0 0 0 1";
}

Transform placementOf(const Scene& scene, NodeId group, std::string_view key)
{
    return parseTransform(scene.value(group, key).value_or(""));
}

Transform carryBetween(const Scene& before, const Scene& after, NodeId group, std::string_view key)
{
    return before.value(group, key) == after.value(group, key)
               ? Transform{}
               : placementOf(after, group, key).after(placementOf(before, group, key).inverse());
}

void transformGroup(Entity& group, const Transform& change)
{
    for (const auto& [owner, key] :
         {std::pair{keys::linkId, keys::transformation}, std::pair{keys::prefab, keys::prefabPlacement}}) {
        if (!group.find(owner)) {
            continue;
        }
        const auto text = formatTransform(change.after(parseTransform(group.value(key))));
        if (key == keys::transformation && text == formatTransform({})) {
            group.unset(key);
        } else if (parseNumbers(text) != parseNumbers(group.value(key))) {
            group.set(key, text);
        }
    }
}

bool isSameTransform(const Transform& first, const Transform& second)
{
    const auto turn = first.linear - second.linear;
    return glm::length(turn[0]) + glm::length(turn[1]) + glm::length(turn[2]) < 1e-7 &&
           glm::distance(first.translation, second.translation) < 1e-4;
}

} // namespace brushback
