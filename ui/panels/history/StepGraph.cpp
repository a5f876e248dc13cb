#include "panels/history/StepGraph.h"

#include "app/Colours.h"
#include "app/Theme.h"

#include <QPainter>
#include <QPainterPath>

#include <algorithm>

namespace brushback {
namespace {

constexpr std::size_t mostLanes = 8;
constexpr int laneWidth = 12;

QColor laneColour(std::size_t lane)
{
    return QColor::fromHsv(static_cast<int>(205 + lane * 83) % 360, 95, 215);
}

} // namespace

void StepGraph::layOut(const StepTree& tree)
{
    std::vector<Line> lines;
    for (const auto& [first, run] : tree.runs()) {
        lines.push_back({run.parent, first, run.last});
    }
    std::ranges::stable_sort(lines, {}, &Line::parent);
    m_lanes.assign(1, {});
    for (const auto& line : lines) {
        const auto isFree = [&](const std::vector<Line>& lane) {
            return lane.empty() || lane.back().last <= line.parent;
        };
        // A line goes on in its parent's lane if it can.
        auto lane = m_lanes.begin() + static_cast<std::ptrdiff_t>(laneOf(line.parent));
        lane = isFree(*lane) ? lane : std::ranges::find_if(m_lanes, isFree);
        if (lane != m_lanes.end()) {
            lane->push_back(line);
        } else if (m_lanes.size() < mostLanes) {
            m_lanes.push_back({line});
        }
    }
}

int StepGraph::width() const
{
    return static_cast<int>(m_lanes.size()) * laneWidth + 10;
}

void StepGraph::paint(QPainter& painter, const QRect& rect, StepId step, Dot dot, bool hasLines) const
{
    const QRectF area{rect};
    const auto xOf = [&](std::size_t lane) { return area.left() + 11 + static_cast<double>(lane) * laneWidth; };
    const auto own = laneOf(step);
    const QPointF centre{xOf(own), area.center().y()};
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    for (std::size_t lane = 0; hasLines && lane < m_lanes.size(); ++lane) {
        QPainterPath path;
        if (const auto* arriving = lineAt(lane, step)) {
            path.moveTo(xOf(lane), area.top());
            path.lineTo(xOf(lane), arriving->last == step ? centre.y() : area.bottom());
        }
        if (const auto* leaving = lineAt(lane, step + 1); leaving != nullptr && leaving->parent == step) {
            path.moveTo(centre);
            path.quadTo({xOf(lane), centre.y()}, {xOf(lane), area.bottom()});
        }
        painter.strokePath(path, {laneColour(lane), 1.5});
    }
    painter.setPen(dot.isMarked ? QPen{onPanel(colours::handle), 1.5} : QPen{Qt::NoPen});
    painter.setBrush(dot.isCurrent ? colours::selection : laneColour(own));
    const double radius = dot.isCurrent || dot.isMarked ? 4.5 : 3;
    painter.drawEllipse(centre, radius, radius);
    painter.restore();
}

const StepGraph::Line* StepGraph::lineAt(std::size_t lane, StepId step) const
{
    const auto found = std::ranges::lower_bound(m_lanes[lane], step, {}, &Line::last);
    return found != m_lanes[lane].end() && found->parent < step ? &*found : nullptr;
}

std::size_t StepGraph::laneOf(StepId step) const
{
    for (std::size_t lane = 0; lane < m_lanes.size(); ++lane) {
        if (const auto* line = lineAt(lane, step); line != nullptr && line->first <= step) {
            return lane;
        }
    }
    return 0;
}

} // namespace brushback
