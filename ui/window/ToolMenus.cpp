#include "window/ToolMenus.h"

#include "app/Workspace.h"
#include "editing/operations/Exchange.h"
#include "window/Actions.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>

namespace brushback {

void addToolItems(Actions& actions, Workspace& workspace)
{
    // Latin-1 keeps every byte of a map's text.
    const auto copy = [&] {
        QGuiApplication::clipboard()->setText(QString::fromLatin1(copyText(workspace.document()).c_str()));
    };
    actions.menu("Edit").addSeparator();
    actions.add({"Edit", "Cut", {}, "Ctrl+X"}, [&workspace, copy] {
        copy();
        workspace.run("delete");
    });
    actions.add({"Edit", "Copy", {}, "Ctrl+C"}, copy);
    actions.add({"Edit", "Paste in Place", {}, "Ctrl+V", {}, Needs::Nothing}, [&] {
        const auto pasted = readPastedText(QGuiApplication::clipboard()->text().toLatin1().toStdString());
        applyEdit(workspace.document(), "Paste", {}, [&](UndoBlock& block) { paste(block, pasted); });
    });
    actions.add({"Tools", "Hollow", {}, "Ctrl+Shift+K"},
                [&] { workspace.run(QString{"hollow %1"}.arg(workspace.grid().size)); });
    actions.add({"Tools", "Snap to Grid"}, [&] { workspace.run(QString{"snap %1"}.arg(workspace.grid().size)); });
}

} // namespace brushback
