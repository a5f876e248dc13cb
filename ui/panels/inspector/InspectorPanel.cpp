#include "panels/inspector/InspectorPanel.h"

#include "app/Strings.h"
#include "edit/Edits.h"
#include "panels/CellTyping.h"
#include "panels/SteadyLabel.h"
#include "panels/inspector/ValueEditors.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QKeyEvent>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTableView>

#include <utility>

namespace brushback {

InspectorPanel::InspectorPanel(Workspace& workspace)
    : m_workspace{workspace}, m_model{workspace}, m_title{new SteadyLabel{"inspectorTitle"}}, m_table{new QTableView},
      m_typing{new CellTyping{workspace, *m_table}}, m_editors{new ValueEditors{m_model}}, m_help{new QPlainTextEdit}
{
    auto* remove = new QPushButton{tr("Remove Key")};
    m_table->setObjectName("keys");
    m_table->setModel(&m_model);
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->setEditTriggers(QAbstractItemView::DoubleClicked | QAbstractItemView::SelectedClicked |
                             QAbstractItemView::EditKeyPressed | QAbstractItemView::AnyKeyPressed);
    m_table->setWordWrap(false);
    m_table->verticalHeader()->hide();
    m_table->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 7);
    m_table->horizontalHeader()->hide();
    m_table->horizontalHeader()->setStretchLastSection(true);
    m_table->setColumnWidth(KeysModel::Key, 128);
    m_table->installEventFilter(this);
    m_help->setObjectName("keyHelp");
    m_help->setReadOnly(true);
    m_help->setMaximumHeight(96);
    m_help->setPlaceholderText(tr("No definition describes this."));
    setFocusProxy(m_table);

    auto* top = new QHBoxLayout;
    top->addWidget(m_title, 1);
    top->addWidget(remove);
    auto* layout = new QVBoxLayout{this};
    layout->setContentsMargins(4, 4, 4, 4);
    layout->addLayout(top);
    layout->addWidget(m_table, 1);
    layout->addWidget(m_editors);
    layout->addWidget(m_help);

    // Once for all that one event has changed, and not while a drag is under way.
    m_refreshTimer.setSingleShot(true);
    connect(&m_refreshTimer, &QTimer::timeout, this, &InspectorPanel::refresh);
    for (const auto signal : {&Workspace::historyUpdated, &Workspace::selectionUpdated, &Workspace::visibilityUpdated,
                              &Workspace::overlaysUpdated}) {
        connect(&workspace, signal, this, [this] { m_refreshTimer.start(0); });
    }
    connect(&workspace, &Workspace::sceneUpdated, this, [this] { m_refreshTimer.start(0); });
    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &InspectorPanel::showCurrentKey);
    connect(remove, &QPushButton::clicked, this, &InspectorPanel::removeCurrentKey);
    connect(m_typing, &CellTyping::ended, this, [this] { m_refreshTimer.start(0); });
    connect(&m_model, &KeysModel::keyAdded, this,
            [this](const std::string& key) { m_namedKey.emplace(key, KeysModel::Value); });
    connect(&m_model, &KeysModel::keyRenamed, this,
            [this](const std::string& key) { m_namedKey.emplace(key, KeysModel::Key); });
}

void InspectorPanel::showEvent(QShowEvent* /*event*/)
{
    refresh();
}

bool InspectorPanel::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress) {
        return false;
    }
    // Here Delete removes a key rather than the entity, and a digit starts a value rather than changing the grid.
    const auto& press = static_cast<const QKeyEvent&>(*event);
    const bool isDelete = press.key() == Qt::Key_Delete || press.key() == Qt::Key_Backspace;
    if (event->type() == QEvent::ShortcutOverride) {
        event->setAccepted(isDelete || (!press.modifiers().testFlag(Qt::ControlModifier) && !press.text().isEmpty() &&
                                        press.text().front().isPrint()));
        return event->isAccepted();
    }
    if (isDelete) {
        removeCurrentKey();
    }
    return isDelete;
}

void InspectorPanel::refresh()
{
    if (!isVisible() || m_workspace.gesture() != nullptr) {
        return;
    }
    const auto before = m_model.entities();
    m_model.refresh(m_typing->editedCell());
    if (before != m_model.entities()) {
        m_table->setCurrentIndex({});
        m_namedKey.reset();
    }
    if (m_namedKey && !m_typing->editedCell().isValid()) {
        goToNamedKey();
    }
    const auto& entities = m_model.entities();
    const auto* classname = m_model.rowAt(m_model.rowOf("classname"));
    if (classname == nullptr || classname->differs) {
        m_title->setText(entities.empty()      ? tr("No entity")
                         : entities.size() > 1 ? tr("%L1 entities").arg(entities.size())
                                               : tr("An entity without a class"));
    } else {
        const auto name = fromBytes(classname->value);
        m_title->setText(entities.size() > 1 ? QString{"%L1 × %2"}.arg(entities.size()).arg(name) : name);
    }
    showCurrentKey();
}

void InspectorPanel::goToNamedKey()
{
    const auto [key, column] = *std::exchange(m_namedKey, std::nullopt);
    const auto cell = m_model.index(m_model.rowOf(key), column);
    m_table->setCurrentIndex(cell);
    if (column == KeysModel::Value && m_table->hasFocus()) {
        m_table->edit(cell);
    }
}

void InspectorPanel::showCurrentKey()
{
    const int row = m_table->currentIndex().row();
    m_editors->showRow(row);
    const auto* key = m_model.definitionAt(row);
    const auto* owner = m_model.entityClass();
    const auto text = fromBytes(key != nullptr     ? key->label + "\n" + key->help
                                : owner != nullptr ? owner->description
                                                   : "")
                          .trimmed();
    if (m_help->toPlainText() != text) {
        m_help->setPlainText(text);
    }
}

void InspectorPanel::removeCurrentKey()
{
    if (const auto* row = m_model.rowAt(m_table->currentIndex().row())) {
        m_model.apply(edits::unset(row->key));
    }
}

} // namespace brushback
