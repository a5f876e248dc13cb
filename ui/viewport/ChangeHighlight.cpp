#include "viewport/ChangeHighlight.h"

#include "app/Colours.h"
#include "scene/Bounds.h"

#include <algorithm>

namespace brushback {
namespace {

constexpr double lifeInMilliseconds = 900;
constexpr std::size_t mostOutlines = 200;

} // namespace

ChangeHighlight::ChangeHighlight()
{
    m_timer.setInterval(60);
    connect(&m_timer, &QTimer::timeout, this, [this] {
        if (strength() == 0) {
            clear();
        }
        emit faded();
    });
}

void ChangeHighlight::show(const Level& level, const ChangeSet& changes)
{
    clear();
    // What has gone must be built again to know where it was, so a large change is sampled.
    const auto& before = changes.before;
    for (std::size_t index = 0; index < changes.removed.size(); index += changes.removed.size() / mostOutlines + 1) {
        const auto id = changes.removed[index];
        if (isShape(before.kind(id))) {
            m_places.push_back(boundsOf(before.shape(id)));
        } else if (const auto origin = before.entity(id).vector("origin")) {
            m_places.push_back(level.tree().definitions()->boxOf(before.entity(id).classname()).moved(*origin));
        }
    }
    std::erase_if(m_places, std::mem_fn(&Box::isEmpty));
    m_goneCount = m_places.size();

    auto touched = Selection{changes.added}.with(changes.changed).nodes();
    const auto& tree = level.tree();
    std::erase_if(touched, [&](NodeId id) { return isLayerOrWorld(tree.kind(id)); });
    m_nodes = tree.withDescendants(std::move(touched));
    const auto& index = level.spatialIndex();
    for (const auto id : m_nodes) {
        if (const auto place = index.boundsOf(id); !place.isEmpty()) {
            m_places.push_back(place);
        }
    }
    m_age.start();
    m_timer.start();
}

void ChangeHighlight::clear()
{
    m_nodes = NodeIds{};
    m_places = std::vector<Box>{};
    m_goneCount = 0;
    m_timer.stop();
}

double ChangeHighlight::strength() const
{
    const double left = m_timer.isActive() ? 1 - static_cast<double>(m_age.elapsed()) / lifeInMilliseconds : 0;
    return std::clamp(left * 1.5, 0.0, 1.0);
}

bool ChangeHighlight::isSeenBy(const Camera& camera) const
{
    return std::ranges::any_of(m_places,
                               [frustum = camera.frustum()](const Box& place) { return frustum.sees(place); });
}

void ChangeHighlight::paint(WorldPainter& world) const
{
    auto colour = colours::highlight;
    colour.setAlphaF(static_cast<float>(strength()));
    world.setPen(colour, 1.5);
    for (std::size_t index = 0; index < m_goneCount; ++index) {
        world.outline(m_places[index]);
    }
}

} // namespace brushback
