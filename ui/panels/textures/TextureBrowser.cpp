#include "panels/textures/TextureBrowser.h"

#include "app/Strings.h"
#include "app/TextureLibrary.h"
#include "edit/Edits.h"
#include "edit/Selecting.h"
#include "edit/Texturing.h"
#include "render/Palette.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLineEdit>
#include <QListView>
#include <QMenu>
#include <QPainter>
#include <QStringListModel>
#include <QStyledItemDelegate>
#include <QToolButton>

#include <algorithm>

namespace brushback {
namespace {

/// Only the thumbnails that are painted are ever loaded.
class Thumbnails : public QStyledItemDelegate {
public:
    Thumbnails(Workspace& workspace, QObject* parent) : QStyledItemDelegate{parent}, m_workspace{workspace} {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override
    {
        return {side + 2 * margin, side + 2 * margin + option.fontMetrics.height()};
    }
    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const auto name = index.data().toString();
        const bool isChosen = option.state.testFlag(QStyle::State_Selected);
        const QRect square{option.rect.topLeft() + QPoint{margin, margin}, QSize{side, side}};
        painter->save();
        painter->fillRect(option.rect, isChosen ? option.palette.highlight() : option.palette.base());
        if (const auto* picture = m_workspace.textures().find(toBytes(name), TextureLibrary::Detail::Thumbnail);
            picture != nullptr && !picture->image.isNull()) {
            painter->setRenderHint(QPainter::SmoothPixmapTransform, picture->size.width() > side);
            painter->drawImage(QStyle::alignedRect(Qt::LeftToRight, Qt::AlignCenter,
                                                   picture->size.scaled(square.size(), Qt::KeepAspectRatio), square),
                               picture->image);
        } else if (picture != nullptr) {
            painter->fillRect(square, textureColour(toBytes(name)));
            painter->setPen(Qt::black);
            painter->drawText(square, Qt::AlignCenter, TextureBrowser::tr("missing"));
        }
        painter->setPen(option.palette.color(isChosen ? QPalette::HighlightedText : QPalette::Text));
        painter->drawText(
            option.rect.adjusted(0, side + margin, 0, 0), Qt::AlignCenter,
            option.fontMetrics.elidedText(name.section('/', -1), Qt::ElideMiddle, option.rect.width() - 2));
        painter->restore();
    }

private:
    static constexpr int side = 64;
    static constexpr int margin = 4;

    Workspace& m_workspace;
};

class TextureNames : public QStringListModel {
public:
    TextureNames(Workspace& workspace, QObject* parent) : QStringListModel{parent}, m_workspace{workspace} {}

    QVariant data(const QModelIndex& index, int role) const override
    {
        if (role != Qt::ToolTipRole) {
            return QStringListModel::data(index, role);
        }
        const auto name = index.data().toString();
        const auto* picture = m_workspace.textures().find(toBytes(name), TextureLibrary::Detail::Thumbnail);
        return asToolTip(picture == nullptr || picture->image.isNull()
                             ? name
                             : name + QString{"\n%1 × %2"}.arg(picture->size.width()).arg(picture->size.height()));
    }

private:
    Workspace& m_workspace;
};

} // namespace

TextureBrowser::TextureBrowser(Workspace& workspace, const QList<QAction*>& sources)
    : m_workspace{workspace}, m_search{new QLineEdit}, m_onlyInUse{new QCheckBox{tr("In use")}}, m_list{new QListView},
      m_model{new TextureNames{workspace, this}},
      m_check{workspace, *this, [this](const LevelCheck::Subject& level) {
                  QStringList names;
                  std::ranges::for_each(texturesInUse(level.tree),
                                        [&](const auto& use) { names.append(fromBytes(use.second.name)); });
                  return [this, names] {
                      m_inUse = names;
                      refresh();
                  };
              }}
{
    m_check.setEnabled(false);
    m_search->setObjectName("textureSearch");
    m_search->setPlaceholderText(tr("Search textures"));
    m_search->setClearButtonEnabled(true);
    m_list->setObjectName("textures");
    m_list->setModel(m_model);
    m_list->setItemDelegate(new Thumbnails{workspace, this});
    m_list->setViewMode(QListView::IconMode);
    m_list->setMovement(QListView::Static);
    m_list->setResizeMode(QListView::Adjust);
    m_list->setUniformItemSizes(true);
    m_list->setEditTriggers({});
    m_list->setFocusPolicy(Qt::TabFocus); // after a click, the keys still go to the views
    m_list->setContextMenuPolicy(Qt::CustomContextMenu);
    auto small = font();
    small.setPointSizeF(small.pointSizeF() * 0.85);
    m_list->setFont(small);
    setFocusProxy(m_search);

    auto* more = new QToolButton;
    more->setText(tr("More Textures "));
    m_onlyInUse->setToolTip(tr("Show only the textures that this level has"));
    more->setPopupMode(QToolButton::InstantPopup);
    more->addActions(sources);
    auto* row = new QHBoxLayout;
    row->addWidget(m_onlyInUse);
    row->addStretch();
    row->addWidget(more);
    auto* layout = new QVBoxLayout{this};
    layout->setContentsMargins(4, 4, 4, 4);
    layout->addWidget(m_search);
    layout->addLayout(row);
    layout->addWidget(m_list, 1);

    connect(m_search, &QLineEdit::textChanged, this, &TextureBrowser::refresh);
    connect(m_search, &QLineEdit::returnPressed, this, [this] { applyTextureAt(m_model->index(0)); });
    connect(m_onlyInUse, &QCheckBox::toggled, this, [this](bool isOn) {
        m_check.setEnabled(isOn);
        refresh();
    });
    for (const auto signal : {&QListView::clicked, &QListView::activated}) {
        connect(m_list, signal, this, [this](const QModelIndex& index) { applyTextureAt(index); });
    }
    connect(m_list, &QWidget::customContextMenuRequested, this, &TextureBrowser::showMenu);
    connect(&workspace.textures(), &TextureLibrary::namesChanged, this, &TextureBrowser::refresh);
    connect(&workspace.textures(), &TextureLibrary::arrived, m_list->viewport(), qOverload<>(&QWidget::update));
    connect(&workspace, &Workspace::historyUpdated, this, &TextureBrowser::showCurrent);
}

void TextureBrowser::refresh()
{
    auto names = m_onlyInUse->isChecked() ? m_inUse : m_workspace.textures().names();
    for (const auto& word : m_search->text().split(' ', Qt::SkipEmptyParts)) {
        names = names.filter(word, Qt::CaseInsensitive);
    }
    // So that Return takes the one that was typed in full.
    std::ranges::stable_partition(
        names, [&](const QString& name) { return name.compare(m_search->text().trimmed(), Qt::CaseInsensitive) == 0; });
    if (names != m_model->stringList()) {
        m_model->setStringList(names);
    }
    showCurrent();
}

void TextureBrowser::showCurrent()
{
    const auto name = fromBytes(m_workspace.document().settings().texture);
    if (isVisible() && m_list->currentIndex().data() != name) {
        m_list->setCurrentIndex(m_model->index(static_cast<int>(m_model->stringList().indexOf(name))));
    }
}

void TextureBrowser::showMenu(const QPoint& point)
{
    const auto index = m_list->indexAt(point);
    if (!index.isValid()) {
        return;
    }
    const auto& current = m_workspace.document().settings().texture;
    const auto name = toBytes(index.data().toString());
    QMenu menu{this};
    menu.addAction(tr("Select Its Faces"),
                   [&] { m_workspace.perform([&](Level& level) { selectFacesByTexture(level, name); }); });
    menu.addAction(tr("Select Its Brushes"),
                   [&] { m_workspace.perform([&](Level& level) { selectByTexture(level, name); }); });
    menu.addAction(tr("Replace It Everywhere with %1").arg(asMenuText(fromBytes(current))),
                   [&] { m_workspace.apply(edits::replace(name, current)); });
    menu.exec(m_list->viewport()->mapToGlobal(point));
    showCurrent();
}

void TextureBrowser::applyTextureAt(const QModelIndex& index)
{
    if (index.isValid()) {
        m_workspace.apply(edits::texture(toBytes(index.data().toString())));
    }
}

} // namespace brushback
