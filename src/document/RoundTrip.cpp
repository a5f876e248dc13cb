#include "document/RoundTrip.h"

#include "support/Numbers.h"

#include <algorithm>
#include <map>
#include <utility>

namespace brushback {
namespace {

bool cancelsOut(const Transform& change)
{
    constexpr double noise = 1e-9;
    const auto rest = change.linear - Mat3{1};
    return std::ranges::all_of(std::array{rest[0], rest[1], rest[2], change.translation},
                               [](const Vec3& each) { return glm::length(each) < noise; });
}

/// Those that both scenes have, with other keys.
NodeIds entitiesChangedBetween(const Scene& before, const Scene& after)
{
    NodeIds changed;
    forEachDifference(before, after, [&](NodeId id, Part part, std::string_view old, std::string_view now) {
        if (part == Part::Body && id != NodeId::None && !old.empty() && !now.empty() && !isShape(after.kind(id))) {
            changed.push_back(id);
        }
        return true;
    });
    return changed;
}

bool hasOtherKeys(const Scene& model, const Scene& scene, NodeId id)
{
    return model.contains(id) && !isShape(model.kind(id)) &&
           model.record(id, Part::Body) != scene.record(id, Part::Body);
}

} // namespace

Scene RoundTrip::settle(std::optional<TransformRecord> leg, const Scene& before, const Scene& after)
{
    if (!leg || !leg->start.isKnownEqual(before) || after.isKnownEqual(before)) {
        return after;
    }
    const bool continues =
        m_run && m_end.isKnownEqual(before) && m_run->nodes == leg->nodes && m_run->locksTextures == leg->locksTextures;
    if (continues) {
        m_run->change = leg->change.after(m_run->change);
    } else {
        m_run = std::move(leg);
    }
    m_end = continues && cancelsOut(m_run->change) ? m_run->start : after;
    return m_end;
}

void respellAs(std::initializer_list<const Scene*> models, const Scene& before, Scene& after)
{
    for (const auto id : entitiesChangedBetween(before, after)) {
        for (const auto* model : models) {
            if (!hasOtherKeys(*model, before, id)) {
                continue;
            }
            auto entity = after.entity(id);
            const auto spelled = model->entity(id);
            std::map<std::string_view, std::string_view> spellings;
            for (const auto& [key, value] : spelled.keys) {
                spellings.emplace(key, value);
            }
            bool isRespelled = false;
            for (auto& [key, value] : entity.keys) {
                const auto spelling = spellings.try_emplace(key, value).first->second;
                if (spelling != value && !parseNumbers(value).empty() &&
                    parseNumbers(value) == parseNumbers(spelling) && before.value(id, key) != value) {
                    value = spelling;
                    isRespelled = true;
                }
            }
            if (isRespelled) {
                after.setEntity(id, entity);
            }
        }
    }
}

void reorderKeysAs(const Scene& model, const Scene& before, Scene& after)
{
    const auto sortedKeys = [](Entity entity) {
        std::ranges::stable_sort(entity.keys, {}, &KeyValue::key);
        return entity;
    };
    for (const auto id : entitiesChangedBetween(before, after)) {
        if (hasOtherKeys(model, after, id) && sortedKeys(model.entity(id)) == sortedKeys(after.entity(id))) {
            after.setRecord(id, Part::Body, model.record(id, Part::Body));
        }
    }
}

} // namespace brushback
