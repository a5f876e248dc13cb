#include "ui/PanelHands.h"

#include <QApplication>
#include <QLineEdit>
#include <QTableView>
#include <QTest>
#include <QTreeView>

namespace brushback {

void clickOn(QAbstractItemView& view, const QModelIndex& index, Qt::KeyboardModifiers modifiers)
{
    view.scrollTo(index);
    QApplication::processEvents();
    QTest::mouseClick(view.viewport(), Qt::LeftButton, modifiers, view.visualRect(index).center());
}

void typeText(const QString& text)
{
    for (const auto letter : text) {
        if (letter.unicode() < 0x80) {
            QTest::keyClick(QApplication::focusWidget(), letter.toLatin1());
        } else {
            QTest::sendKeyEvent(QTest::Click, QApplication::focusWidget(), Qt::Key_unknown, QString{letter}, {});
        }
    }
}

QString textBeingTyped()
{
    const auto* field = qobject_cast<QLineEdit*>(QApplication::focusWidget());
    return field != nullptr ? field->text() : "no field has the keyboard";
}

Keys::Keys(Editor& editor) : table{*editor.window().findChild<QTableView*>("keys")}
{
    editor.action("Inspector").trigger();
}

QModelIndex Keys::cell(const QString& key, int column) const
{
    QApplication::processEvents();
    return table.model()
        ->match(table.model()->index(0, 0), Qt::DisplayRole, key, 1, Qt::MatchEndsWith)
        .value(0)
        .siblingAtColumn(column);
}

QString Keys::currentKey() const
{
    return table.currentIndex().siblingAtColumn(0).data().toString();
}

void Keys::begin(const QModelIndex& index, const QString& text, bool replaces) const
{
    table.setFocus();
    table.setCurrentIndex(index);
    QTest::keyClick(&table, Qt::Key_F2);
    if (!replaces) {
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_End);
    }
    typeText(text);
}

void Keys::type(const QModelIndex& index, const QString& text, bool replaces) const
{
    begin(index, text, replaces);
    finish();
}

void Keys::finish(const QString& text)
{
    typeText(text);
    QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
    QApplication::processEvents();
    QApplication::processEvents();
}

Outline::Outline(Editor& editor)
    : view{*editor.window().findChild<QTreeView*>("outliner")}, model{*qobject_cast<OutlinerModel*>(view.model())}
{
}

void Outline::beginRenaming(std::uint32_t id, const QString& text) const
{
    clickOn(view, row(id));
    QTest::keyClick(&view, Qt::Key_F2);
    typeText(text);
}

} // namespace brushback
