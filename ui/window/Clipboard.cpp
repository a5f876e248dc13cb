#include "window/Clipboard.h"

#include "app/LongWork.h"
#include "app/Strings.h"
#include "edit/Edits.h"
#include "edit/Exchange.h"
#include "edit/Selecting.h"
#include "edit/Transforming.h"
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
    workspace.apply(edits::remove());
}

void pasteClipboard(Workspace& workspace, const std::optional<Spot>& spot)
{
    const LongWork work;
    const auto pasted = readPastedText(fromClipboardText(QApplication::clipboard()->text()));
    workspace.apply({"Paste", [&](Draft& draft) {
                         paste(draft, pasted);
                         if (const auto bounds = spot ? boundsOf(draft.tree(), draft.selection().nodes()) : Box{};
                             !bounds.isEmpty()) {
                             transformNodes(draft, affectedNodes(draft), {.translation = spot->offsetFor(bounds)});
                         }
                     }});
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
    actions.add({"cut", "Edit", "Cut", "Ctrl+X"}, [copy] { copy(true); });
    actions.add(always("copy", "Edit", "Copy", "Ctrl+C"), [copy] { copy(false); });
    actions.add(
        always("paste", "Edit", "Paste", "Ctrl+V"),
        [&] {
            const auto& pane = window.views().activePane();
            pasteClipboard(workspace, Spot{workspace, pane.camera(), pane.aim()});
        },
        tr("Paste at the pointer."));
    actions.add(always("paste-in-place", "Edit", "Paste in Place", "Ctrl+Alt+V"),
                [&] { pasteClipboard(workspace, std::nullopt); });
}

} // namespace brushback
