#include "panels/EntityBrowser.h"

#include "app/Strings.h"
#include "render/Palette.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QPainter>
#include <QPlainTextEdit>

namespace brushback {
namespace {

/// Filled for a point entity, and hollow for one of brushes.
QIcon swatchOf(const Definitions& definitions, const EntityClass& definition)
{
    QPixmap swatch{24, 24};
    swatch.fill(Qt::transparent);
    QPainter painter{&swatch};
    const auto colour = classColour(definitions, definition.name);
    painter.setPen(QPen{colour, 2});
    painter.setBrush(definition.kind == EntityClass::Kind::Point ? QBrush{colour} : QBrush{});
    painter.drawRect(5, 5, 14, 14);
    return swatch;
}

} // namespace

EntityBrowser::EntityBrowser(Workspace& workspace)
    : m_workspace{workspace}, m_search{new QLineEdit}, m_list{new QListWidget}, m_help{new QPlainTextEdit}
{
    m_search->setObjectName("entitySearch");
    m_search->setPlaceholderText(tr("Search entities"));
    m_search->setClearButtonEnabled(true);
    m_list->setObjectName("entityClasses");
    m_help->setReadOnly(true);
    m_help->setMaximumHeight(120);
    m_help->setPlaceholderText(
        tr("Double-click a class to place it in the middle of the view, or to tie the selected brushes to it."));
    setFocusProxy(m_search);
    auto* layout = new QVBoxLayout{this};
    layout->setContentsMargins(4, 4, 4, 4);
    layout->addWidget(m_search);
    layout->addWidget(m_list, 1);
    layout->addWidget(m_help);

    const auto choose = [this] {
        if (const auto* definition = definitionOf(m_list->currentItem())) {
            emit chosen(*definition);
        }
    };
    connect(m_search, &QLineEdit::textChanged, this, &EntityBrowser::applySearch);
    connect(m_search, &QLineEdit::returnPressed, this, choose);
    connect(m_list, &QListWidget::itemActivated, this, choose);
    connect(m_list, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
        const auto* definition = definitionOf(item);
        m_help->setPlainText(definition != nullptr ? fromBytes(definition->description) : QString{});
    });
    connect(&workspace, &Workspace::historyUpdated, this, &EntityBrowser::refresh);
    connect(&workspace, &Workspace::visibilityUpdated, this, &EntityBrowser::refresh);
    refresh();
}

void EntityBrowser::refresh()
{
    const auto definitions = m_workspace.level().tree().definitions();
    if (definitions == m_definitions) {
        return;
    }
    m_list->clear();
    m_definitions = definitions;
    for (const auto& [name, definition] : definitions->classes) {
        if (definition.kind != EntityClass::Kind::Base && name != "worldspawn") {
            m_list->addItem(new QListWidgetItem{swatchOf(*definitions, definition), fromBytes(name)});
        }
    }
    applySearch();
}

void EntityBrowser::applySearch()
{
    const auto text = m_search->text().trimmed();
    QListWidgetItem* best = nullptr;
    for (int row = m_list->count() - 1; row >= 0; --row) {
        auto* item = m_list->item(row);
        const bool isNamed = item->text().contains(text, Qt::CaseInsensitive);
        item->setHidden(!isNamed && !fromBytes(definitionOf(item)->description).contains(text, Qt::CaseInsensitive));
        const bool beatsBest = best == nullptr || (isNamed && (item->text().size() <= best->text().size() ||
                                                               !best->text().contains(text, Qt::CaseInsensitive)));
        best = !item->isHidden() && beatsBest ? item : best;
    }
    m_list->setCurrentItem(text.isEmpty() ? nullptr : best);
}

const EntityClass* EntityBrowser::definitionOf(const QListWidgetItem* item) const
{
    return item != nullptr ? m_definitions->find(toBytes(item->text())) : nullptr;
}

} // namespace brushback
