#include "ui/Freshness.h"

#include "app/Comparison.h"
#include "panels/history/HistoryModel.h"
#include "panels/inspector/KeysModel.h"
#include "panels/outliner/OutlinerModel.h"
#include "panels/textures/FacePanel.h"
#include "render/LevelRenderer.h"
#include "ui/Editor.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QDoubleSpinBox>
#include <QTest>

#include <algorithm>

namespace brushback {
namespace {

/// The outliner's folders depend on what came when, and are passed through.
void addRows(const QAbstractItemModel& model, const QModelIndex& parent, int depth, QStringList& rows)
{
    const auto* outliner = qobject_cast<const OutlinerModel*>(&model);
    for (int row = 0; row < model.rowCount(parent); ++row) {
        const auto index = model.index(row, 0, parent);
        const bool isFolder = outliner != nullptr && outliner->nodeAt(index) == NodeId::None;
        for (int column = 0; !isFolder && column < model.columnCount(parent); ++column) {
            rows << QString::number(depth) + index.siblingAtColumn(column).data().toString();
        }
        addRows(model, index, depth + (isFolder ? 0 : 1), rows);
    }
}

/// Panels follow after a short pause, and only while they show.
bool showsTheSame(Editor& editor, const char* name, const QAbstractItemModel& fresh)
{
    const auto* view = editor.window().findChild<QAbstractItemView*>(name);
    return !view->isVisible() || QTest::qWaitFor(
                                     [&] {
                                         std::array<QStringList, 2> rows;
                                         addRows(*view->model(), {}, 0, rows[0]);
                                         addRows(fresh, {}, 0, rows[1]);
                                         return rows[0] == rows[1];
                                     },
                                     1000);
}

QStringList fieldsOf(const FacePanel& panel)
{
    QStringList texts;
    std::ranges::transform(panel.findChildren<QDoubleSpinBox*>(), std::back_inserter(texts),
                           [](const auto* field) { return field->text(); });
    return texts;
}

auto contentOf(const LevelBuffers& buffers)
{
    std::map<NodeId, std::pair<NodeStates::State, std::vector<std::pair<glm::vec3, glm::vec2>>>> nodes;
    for (const auto& batch : buffers.batches()) {
        for (const auto& member : batch->members()) {
            auto& [state, vertices] = nodes[member.node];
            state = buffers.states().get(member.node);
            std::ranges::for_each(batch->read(member), [&, &all = vertices](const Vertex& vertex) {
                all.emplace_back(vertex.position, vertex.texel);
            });
        }
    }
    return nodes;
}

} // namespace

QString findStalePart(Editor& editor)
{
    auto& workspace = editor.window().workspace();
    auto& views = editor.window().views();
    views.pane(0).updateBuffers();
    std::ignore = QTest::qWaitFor([&] { return !workspace.textures().isBusy(); });
    QApplication::processEvents();
    QApplication::processEvents();

    KeysModel keys{workspace};
    keys.refresh();
    HistoryModel steps{workspace};
    steps.refresh();
    FacePanel faces{workspace};
    faces.setAttribute(Qt::WA_DontShowOnScreen);
    faces.show();
    const auto& ownFaces = *editor.window().findChild<FacePanel*>();
    const bool hasFreshFaces =
        !ownFaces.isVisible() || QTest::qWaitFor([&] { return fieldsOf(ownFaces) == fieldsOf(faces); }, 500);

    views.pane(0).updateBuffers();
    LevelBuffers buffers;
    buffers.update(editor.document(), views.highlight().nodes(), workspace.comparison().changes());
    const bool hasFreshBuffers = contentOf(buffers) == contentOf(views.renderer().buffers());
    return !hasFreshBuffers                                              ? "renderer"
           : !hasFreshFaces                                              ? "face panel"
           : !showsTheSame(editor, "outliner", OutlinerModel{workspace}) ? "outliner"
           : !showsTheSame(editor, "keys", keys)                         ? "inspector"
           : !showsTheSame(editor, "historySteps", steps)                ? "history"
                                                                         : "";
}

} // namespace brushback
