#pragma once

#include "panels/outliner/OutlinerModel.h"
#include "ui/Editor.h"

class QAbstractItemView;
class QTableView;
class QTreeView;

namespace brushback {

void clickOn(QAbstractItemView& view, const QModelIndex& index, Qt::KeyboardModifiers modifiers = {});
/// Into whatever has the keyboard. Unlike QTest::keyClicks(), it takes any letters.
void typeText(const QString& text);
/// What the field that has the keyboard holds.
QString textBeingTyped();

/// The inspector, brought to the front.
struct Keys {
    explicit Keys(Editor& editor);

    QModelIndex cell(const QString& key, int column = 1) const;
    QString shown(const QString& key) const { return cell(key).data().toString(); }
    QString currentKey() const;

    /// Opens the cell's editor and types, but does not press Return.
    void begin(const QModelIndex& index, const QString& text, bool replaces = true) const;
    void type(const QModelIndex& index, const QString& text, bool replaces = true) const;
    static void finish(const QString& text = {});

    QTableView& table;
};

struct Outline {
    explicit Outline(Editor& editor);

    QModelIndex row(std::uint32_t id) const { return model.indexOf(NodeId{id}); }
    void beginRenaming(std::uint32_t id, const QString& text) const;

    QTreeView& view;
    OutlinerModel& model;
};

} // namespace brushback
