#include "window/Clipboard.h"

#include "app/LongWork.h"
#include "app/Strings.h"
#include "editing/operations/Exchange.h"
#include "editing/operations/Selecting.h"
#include "editing/operations/Transforming.h"
#include "scene/Bounds.h"
#include "viewport/ViewLayout.h"
#include "viewport/Viewport.h"
#include "window/MainWindow.h"
#include "window/Placing.h"

#include <QApplication>
#include <QClipboard>
#include <QMenu>
#include <QPlainTextEdit>
#include <QTextEdit>

#include <algorithm>

namespace brushback {
namespace {

/// A log does not claim the keys as an editable field does, yet they are meant for it. Returns whether it was one.
bool copyFromLog()
{
    auto* focus = QApplication::focusWidget();
    return (qobject_cast<QPlainTextEdit*>(focus) != nullptr || qobject_cast<QTextEdit*>(focus) != nullptr) &&
           QMetaObject::invokeMethod(focus, "copy");
}

/// Of a layer, it is the contents that were copied, and which deleting the layer would spare.
void deleteCopied(Workspace& workspace)
{
    auto& document = workspace.document();
    const auto isLayer = [&](NodeId id) { return isLayerOrWorld(document.scene().kind(id)); };
    if (std::ranges::any_of(document.selection().nodes(), isLayer)) {
        auto copied = affectedNodes(document);
        std::erase_if(copied, isLayer);
        document.select(Selection{std::move(copied)});
    }
    workspace.run("delete");
}

void pasteClipboard(Workspace& workspace, const std::optional<Spot>& spot)
{
    const LongWork work;
    const auto pasted = readPastedText(fromClipboardText(QApplication::clipboard()->text()));
    applyEdit(workspace.document(), "Paste", {}, [&](UndoBlock& block) {
        paste(block, pasted);
        if (const auto bounds = spot ? boundsOf(block.tree(), block.selection().nodes()) : Box{}; !bounds.isEmpty()) {
            transformNodes(block, affectedNodes(block.document()), {.translation = spot->offsetFor(bounds)});
        }
    });
    workspace.document().repeats().noteNewSelection();
}

} // namespace

void addClipboardItems(Actions& actions, MainWindow& window)
{
    auto& workspace = window.workspace();
    const auto copy = [&workspace](bool cuts) {
        if (!copyFromLog()) {
            const LongWork work;
            QApplication::clipboard()->setText(toClipboardText(copyText(workspace.document())));
            if (cuts) {
                deleteCopied(workspace);
            }
        }
    };
    actions.menu("Edit").addSeparator();
    actions.add({"Edit", "Cut", {}, "Ctrl+X"}, [copy] { copy(true); });
    actions.add(always("Edit", "Copy", "Ctrl+C"), [copy] { copy(false); });
    actions.add(
        always("Edit", "Paste", "Ctrl+V"),
        [&] {
            const auto& pane = window.views().activePane();
            pasteClipboard(workspace, Spot{workspace, pane.camera(), pane.aim()});
        },
        tr("Paste at the pointer."));
    actions.add(always("Edit", "Paste in Place", "Ctrl+Alt+V"), [&] { pasteClipboard(workspace, std::nullopt); });
}

} // namespace brushback
