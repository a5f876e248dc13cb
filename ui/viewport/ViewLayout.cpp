#include "viewport/ViewLayout.h"

#include "app/Comparison.h"
#include "app/TextureLibrary.h"
#include "render/LevelRenderer.h"
#include "support/Numbers.h"
#include "viewport/Viewport.h"

#include <QSettings>

#include <algorithm>
#include <span>

namespace brushback {
namespace {

constexpr auto paneCountKey = "window/paneCount";
constexpr auto kindsKey = "window/paneKinds";
constexpr auto splitsKey = "window/paneSizes";

Box levelBounds(const Level& level)
{
    const auto& index = level.spatialIndex();
    const auto bounds = index.boundsOf(index.touching(worldBounds));
    return bounds.isEmpty() ? Box{Vec3{-256}, Vec3{256}} : bounds;
}

/// Where a player would start, or else a view of the whole from above.
Camera firstEye(const Level& level, const Box& bounds)
{
    constexpr double eyeHeight = 22;
    const auto& scene = level.scene();
    std::optional<Entity> start;
    for (const auto id : level.tree().allNodes()) {
        const auto classname = isShape(scene.kind(id)) ? "" : scene.value(id, "classname").value_or("");
        if (classname == "info_player_start" || (!start && classname.starts_with("info_player_"))) {
            start = scene.entity(id);
        }
        if (classname == "info_player_start") {
            break;
        }
    }
    if (!start) {
        Camera eye{.yaw = 60, .pitch = -35};
        eye.frame(bounds);
        return eye;
    }
    return {.position = start->origin() + unitVector(2) * eyeHeight,
            .yaw = parseNumber(start->value("angle")).value_or(0)};
}

} // namespace

ViewLayout::ViewLayout(Workspace& workspace) : m_workspace{workspace}, m_renderer{std::make_unique<LevelRenderer>()}
{
    for (std::size_t index = 0; index < m_panes.size(); ++index) {
        auto* pane = m_panes[index] = new Viewport{workspace, *m_renderer, m_highlight, static_cast<ViewKind>(index)};
        connect(pane, &Viewport::activated, this, [this, pane] { m_active = pane; });
    }
    m_active = m_panes.front();
    for (std::size_t side = 0; side < 2; ++side) {
        auto* column = new QSplitter{Qt::Vertical};
        column->addWidget(m_panes[side]);
        column->addWidget(m_panes[side + 2]);
        column->setSizes({6000, 4000});
        column->setChildrenCollapsible(false);
        addWidget(column);
    }
    setSizes({5600, 4400});
    setChildrenCollapsible(false);

    connect(&workspace, &Workspace::documentReplaced, this, &ViewLayout::showNewLevel);
    connect(&workspace, &Workspace::sceneUpdated, this, [this](const ChangeSet& changes) {
        // Much meshing is better done now, under the edit's progress window, than in the middle of painting.
        if (constexpr std::size_t many = 50'000; changes.added.size() + changes.reshaped.size() > many) {
            m_panes.front()->updateBuffers();
        }
        redraw();
    });
    connect(&workspace, &Workspace::selectionUpdated, this, &ViewLayout::redraw);
    connect(&workspace, &Workspace::overlaysUpdated, this, &ViewLayout::redraw);
    connect(&workspace.comparison(), &Comparison::updated, this, &ViewLayout::redraw);
    connect(&workspace, &Workspace::visibilityUpdated, this, &ViewLayout::redraw);
    connect(&workspace, &Workspace::framingWanted, this, &ViewLayout::frame);
    connect(&m_highlight, &ChangeHighlight::faded, this, &ViewLayout::redraw);
    connect(&workspace.textures(), &TextureLibrary::arrived, this, &ViewLayout::redraw);
    showNewLevel();
    restoreLayout();
}

ViewLayout::~ViewLayout()
{
    // The panes use the renderer to the last, and a parent deletes its children only after its members.
    m_workspace.disconnect(this);
    qDeleteAll(m_panes);
}

void ViewLayout::setPaneCount(int count)
{
    m_paneCount = count;
    for (int index = 0; index < std::ssize(m_panes); ++index) {
        m_panes[index]->setVisible(index < count);
    }
    widget(1)->setVisible(count > 1);
    if (m_active->isHidden()) {
        m_active = m_panes.front();
    }
    m_active->setFocus();
}

void ViewLayout::saveLayout() const
{
    QVariantList kinds;
    std::ranges::for_each(m_panes, [&](const Viewport* pane) { kinds.append(static_cast<int>(pane->camera().kind)); });
    QVariantList splits{saveState()};
    std::ranges::for_each(findChildren<QSplitter*>(),
                          [&](const QSplitter* column) { splits.append(column->saveState()); });
    QSettings settings;
    settings.setValue(paneCountKey, m_paneCount);
    settings.setValue(kindsKey, kinds);
    settings.setValue(splitsKey, splits);
}

void ViewLayout::restoreLayout()
{
    const QSettings settings;
    const auto kinds = settings.value(kindsKey).toList();
    for (int index = 0; index < std::ssize(m_panes); ++index) {
        m_panes[index]->setKind(static_cast<ViewKind>(std::clamp(kinds.value(index, index).toInt(), 0, 3)));
    }
    const auto splits = settings.value(splitsKey).toList();
    for (int index = 0; auto* splitter : QList<QSplitter*>{this} + findChildren<QSplitter*>()) {
        splitter->restoreState(splits.value(index++).toByteArray());
    }
    setPaneCount(std::clamp(settings.value(paneCountKey, 4).toInt(), 1, 4));
}

void ViewLayout::cycleActivePane()
{
    // A lone pane goes through all four views. With more, the first stays the 3D view's home.
    const auto next = static_cast<ViewKind>((static_cast<int>(m_active->camera().kind) + 1) % 4);
    m_active->setKind(next == ViewKind::Perspective && m_active != m_panes.front() ? ViewKind::Top : next);
}

void ViewLayout::frameSelection()
{
    const auto selected = m_workspace.selectionBounds();
    frame(selected.isEmpty() ? levelBounds(m_workspace.level()) : selected);
}

void ViewLayout::frame(const brushback::Box& bounds)
{
    for (auto* pane : std::span{m_panes}.first(bounds.isEmpty() ? 0 : m_panes.size())) {
        pane->frame(bounds);
    }
}

bool ViewLayout::highlightChange(const ChangeSet& changes)
{
    m_highlight.show(m_workspace.document(), changes);
    redraw();
    return !m_highlight.hasPlace() || std::ranges::any_of(m_panes, [&](const Viewport* pane) {
        return pane->isVisible() && m_highlight.isSeenBy(pane->camera());
    });
}

void ViewLayout::showNewLevel()
{
    // Beyond this, the 2D views would show only noise, and slowly.
    constexpr double largestOverview = 16384;
    m_highlight.clear();
    m_renderer->forgetLevel();
    auto bounds = levelBounds(m_workspace.level());
    const auto eye = firstEye(m_workspace.level(), bounds);
    if (std::max(bounds.size().x, bounds.size().y) > largestOverview) {
        const auto focus = glm::clamp(eye.position, bounds.min, bounds.max);
        bounds = brushback::Box{focus, focus}.grown(largestOverview / 8);
    }
    for (auto* pane : m_panes) {
        pane->showLevel(eye, bounds);
    }
    m_panes.front()->updateBuffers();
}

void ViewLayout::redraw()
{
    for (auto* pane : m_panes) {
        pane->update();
    }
}

} // namespace brushback
