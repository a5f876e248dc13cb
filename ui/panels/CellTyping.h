#pragma once

#include <QPointer>
#include <QStyledItemDelegate>

namespace brushback {

class Workspace;

/// Edits the cells of a list as text, and never drops what is typed: it is not replaced when the cell changes, it is
/// stored before any command, and if the model refuses it, it stays to be mended.
class CellTyping : public QStyledItemDelegate {
    Q_OBJECT

public:
    /// Becomes the delegate of `view`, which owns it.
    CellTyping(Workspace& workspace, QAbstractItemView& view);

    /// Invalid if no cell is being edited. The model must keep its row meanwhile, or the view would close the editor.
    QModelIndex editedCell() const;

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void destroyEditor(QWidget* editor, const QModelIndex& index) const override;
    void setEditorData(QWidget* editor, const QModelIndex& index) const override;
    void setModelData(QWidget* editor, QAbstractItemModel* model, const QModelIndex& index) const override;

signals:
    /// The view is still closing the editor, so rows should change only later.
    void ended() const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    Workspace& m_workspace;
    QAbstractItemView& m_view;
    mutable QPointer<QWidget> m_editor;
};

} // namespace brushback
