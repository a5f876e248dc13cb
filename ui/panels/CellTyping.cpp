#include "panels/CellTyping.h"

#include "app/Typing.h"
#include "app/Workspace.h"

#include <QAbstractItemView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QScopedValueRollback>

#include <limits>

namespace brushback {
namespace {

class CellEditor : public QLineEdit, public TypedField {
public:
    CellEditor(Workspace& workspace, QAbstractItemView& view, const QModelIndex& cell)
        : QLineEdit{view.viewport()}, m_workspace{workspace}, m_view{view}, m_cell{cell}
    {
        setMaxLength(std::numeric_limits<int>::max());
    }

    QModelIndex cell() const { return m_cell; }

    /// Unless something has been typed over it.
    void showStoredText()
    {
        if (const auto stored = m_cell.data(Qt::EditRole).toString(); text() == m_stored && stored != m_stored) {
            setText(stored);
            m_stored = text();
        }
    }

    /// An editor in which nothing was typed stores nothing, so it cannot hand a default, or a blank, to anything.
    bool store()
    {
        if (text() == m_stored || m_isStoring) {
            return true;
        }
        const QScopedValueRollback storing{m_isStoring, true};
        if (!m_view.model()->setData(m_cell, text())) {
            return false;
        }
        m_stored = text();
        return true;
    }

    bool finishTyping() override
    {
        if (m_isStoring) {
            return true;
        }
        if (!store()) {
            emit m_workspace.failed(
                CellTyping::tr("nothing was done, as the value being typed is refused: mend it, or press Esc"));
            return false;
        }
        emit m_view.itemDelegate()->closeEditor(this);
        return true;
    }

private:
    Workspace& m_workspace;
    QAbstractItemView& m_view;
    QPersistentModelIndex m_cell;
    QString m_stored;
    bool m_isStoring = false;
};

CellEditor& asCellEditor(QObject* editor)
{
    return dynamic_cast<CellEditor&>(*editor);
}

/// Whether the editor, which the event would close, could as well stay open.
bool mayStayOpenAfter(const QEvent& event)
{
    if (event.type() == QEvent::KeyPress) {
        const int key = static_cast<const QKeyEvent&>(event).key();
        return key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Tab || key == Qt::Key_Backtab;
    }
    return event.type() == QEvent::FocusOut &&
           static_cast<const QFocusEvent&>(event).reason() == Qt::ActiveWindowFocusReason;
}

} // namespace

CellTyping::CellTyping(Workspace& workspace, QAbstractItemView& view)
    : QStyledItemDelegate{&view}, m_workspace{workspace}, m_view{view}
{
    view.setItemDelegate(this);
}

QModelIndex CellTyping::editedCell() const
{
    return m_editor ? asCellEditor(m_editor).cell() : QModelIndex{};
}

QWidget* CellTyping::createEditor(QWidget* /*parent*/, const QStyleOptionViewItem& /*option*/,
                                  const QModelIndex& index) const
{
    m_editor = new CellEditor{m_workspace, m_view, index};
    return m_editor;
}

void CellTyping::destroyEditor(QWidget* editor, const QModelIndex& index) const
{
    if (editor == m_editor) {
        m_editor.clear();
        emit ended();
    }
    QStyledItemDelegate::destroyEditor(editor, index);
}

void CellTyping::setEditorData(QWidget* editor, const QModelIndex& /*index*/) const
{
    asCellEditor(editor).showStoredText();
}

void CellTyping::setModelData(QWidget* editor, QAbstractItemModel* /*model*/, const QModelIndex& /*index*/) const
{
    // The user has gone elsewhere, and the editor closes whatever comes of this.
    if (auto& closing = asCellEditor(editor); !closing.store()) {
        emit m_workspace.printed(tr("Not stored: %1").arg(closing.text()));
    }
}

bool CellTyping::eventFilter(QObject* watched, QEvent* event)
{
    if (watched == m_editor && mayStayOpenAfter(*event) && !asCellEditor(watched).store()) {
        return event->type() == QEvent::KeyPress;
    }
    return QStyledItemDelegate::eventFilter(watched, event);
}

} // namespace brushback
