// The members of OutlinerModel that say how a row looks, and what editing or dropping on it does.

#include "app/Colours.h"
#include "app/Strings.h"
#include "app/Theme.h"
#include "copies/Instance.h"
#include "edit/Edits.h"
#include "edit/Keys.h"
#include "edit/Structure.h"
#include "edit/Visibility.h"
#include "panels/outliner/OutlinerModel.h"

#include <QFont>
#include <QIcon>
#include <QMimeData>

namespace brushback {
namespace {

constexpr auto selectionType = "application/x-brushback-selection";

QIcon iconNamed(std::string_view name)
{
    static std::map<std::string_view, QIcon> icons;
    return icons.try_emplace(name, themedIcon(name)).first->second;
}

QString folderLabel(const OutlineItem& folder)
{
    const auto count = folder.memberCount();
    if (folder.place.rank == OutlineRank::Shapes) {
        return count == 1 ? OutlinerModel::tr("1 brush") : OutlinerModel::tr("%L1 brushes").arg(count);
    }
    return count == 1 ? OutlinerModel::tr("1 entity or group")
                      : OutlinerModel::tr("%L1 entities and groups").arg(count);
}

bool isSet(const Level& level, NodeId id, OutlinerModel::Column column)
{
    const bool isVisibility = column == OutlinerModel::Visibility;
    if (isLayerOrWorld(level.scene().kind(id))) {
        return level.scene().value(id, isVisibility ? keys::layerHidden : keys::layerLocked) == "1";
    }
    return (isVisibility ? level.viewState().hidden : level.viewState().locked).contains(id);
}

} // namespace

std::string_view OutlinerModel::nameKeyOf(NodeId id) const
{
    return isContainer(m_tree.scene().kind(id)) ? keys::name : std::string_view{m_entityNameKey};
}

QString OutlinerModel::labelOf(NodeId id) const
{
    const auto& scene = m_tree.scene();
    const auto kind = scene.kind(id);
    if (isShape(kind)) {
        const auto shape = scene.unplacedShape(id);
        const auto* brush = std::get_if<Brush>(&shape);
        const auto texture = brush == nullptr       ? std::get<Patch>(shape).texture
                             : brush->faces.empty() ? ""
                                                    : brush->faces.front().texture;
        return QString{"%1 %2  %3"}.arg(fromBytes(nameOf(kind)), QString::number(number(id)), fromBytes(texture));
    }
    const auto name = fromBytes(scene.value(id, nameKeyOf(id)).value_or(""));
    if (id == scene.info().world || isContainer(kind)) {
        return isContainer(kind) ? name : tr("Default Layer");
    }
    const auto classname = fromBytes(scene.value(id, "classname").value_or(""));
    return name.isEmpty() ? classname : classname + "  " + name;
}

const Aspects* OutlinerModel::overridesAt(NodeId id) const
{
    const auto instance = instanceAround(m_tree.scene(), id);
    if (instance == NodeId::None) {
        return nullptr;
    }
    auto [entry, isNew] = m_overridesByInstance.try_emplace(instance);
    auto& overrides = entry->second;
    if (isNew) {
        overrides = overridesOf(m_tree, instance);
        if (!overrides.empty() && !overrides.contains(instance)) {
            overrides[instance].emplace("inside");
        }
    }
    return overrides.contains(id) ? &overrides.at(id) : nullptr;
}

QVariant OutlinerModel::nameData(NodeId id, int role) const
{
    const auto& scene = m_tree.scene();
    const auto kind = scene.kind(id);
    switch (role) {
    case Qt::DisplayRole:
        return overridesAt(id) != nullptr ? "● " + labelOf(id) : labelOf(id);
    case Qt::EditRole:
        return isShape(kind) ? QString{} : fromBytes(scene.value(id, nameKeyOf(id)).value_or(""));
    case Qt::DecorationRole:
        return iconNamed(isInstance(scene, id) ? "prefab" : kind == NodeKind::World ? "layer" : nameOf(kind));
    case Qt::ForegroundRole:
        return !isEditable(level(), id)     ? onPanel(colours::quietText)
               : overridesAt(id) != nullptr ? onPanel(colours::highlight)
                                            : QVariant{};
    case Qt::FontRole: {
        QFont bold;
        bold.setBold(true);
        return (isLayerOrWorld(kind) && id == activeLayerOf(m_tree)) || id == openGroupOf(level()) ? bold : QVariant{};
    }
    case Qt::ToolTipRole: {
        auto text = tr("%1 (id %2)").arg(labelOf(id), QString::number(number(id)));
        for (const auto& aspect : overridesAt(id) != nullptr ? *overridesAt(id) : Aspects{}) {
            text += '\n' + tr("Overridden: %1").arg(fromBytes(aspect));
        }
        return asToolTip(isLayerOrWorld(kind) ? text + '\n' + tr("Double-click to put new objects here.") : text);
    }
    default:
        return {};
    }
}

QVariant OutlinerModel::data(const QModelIndex& index, int role) const
{
    const auto& item = itemAt(index);
    const auto column = static_cast<Column>(index.column());
    if (item.isFolder() && column == Name) {
        return role == Qt::DisplayRole      ? QVariant{folderLabel(item)}
               : role == Qt::ForegroundRole ? onPanel(colours::quietText)
                                            : QVariant{};
    }
    if (!level().scene().contains(item.node) || !m_tree.scene().contains(item.node)) {
        return {};
    }
    if (column == Name) {
        return nameData(item.node, role);
    }
    if (role == Qt::ToolTipRole) {
        return column == Visibility ? tr("Hide or show") : tr("Lock or unlock");
    }
    const bool isOn = isSet(level(), item.node, column);
    return role != Qt::DecorationRole
               ? QVariant{}
               : iconNamed(column == Visibility ? (isOn ? "hidden" : "visible") : (isOn ? "locked" : "unlocked"));
}

Qt::ItemFlags OutlinerModel::flags(const QModelIndex& index) const
{
    const auto id = nodeAt(index);
    if (!m_tree.scene().contains(id) || index.column() != Name) {
        return index.isValid() ? Qt::ItemIsEnabled | Qt::ItemIsDropEnabled : Qt::ItemIsDropEnabled;
    }
    const auto kind = m_tree.scene().kind(id);
    auto result = Qt::ItemIsEnabled | Qt::ItemIsSelectable;
    result.setFlag(Qt::ItemIsDragEnabled, kind != NodeKind::World);
    result.setFlag(Qt::ItemIsEditable, kind != NodeKind::World && !isShape(kind));
    result.setFlag(Qt::ItemIsDropEnabled, !isShape(kind) && !m_tree.isPointEntity(id));
    return result;
}

bool OutlinerModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    const auto id = nodeAt(index);
    return role == Qt::EditRole && flags(index).testFlag(Qt::ItemIsEditable) &&
           m_workspace.apply({"Rename", [&](Draft& draft) {
                                  if (!draft.scene().contains(id)) {
                                      throw Failure{"that object is no longer in the level"};
                                  }
                                  setKeyOf(draft, id, {std::string{nameKeyOf(id)}, toBytes(value.toString())});
                              }});
}

void OutlinerModel::toggle(const QModelIndex& index)
{
    const auto id = nodeAt(index);
    const auto column = static_cast<Column>(index.column());
    if (id == NodeId::None || column == Name) {
        return;
    }
    auto& edited = m_workspace.document();
    const bool isOn = !isSet(edited, id, column);
    if (!isLayerOrWorld(edited.scene().kind(id))) {
        m_workspace.attempt([&] { (column == Visibility ? setHidden : setLocked)(edited, {id}, isOn); });
        return;
    }
    const auto* name =
        column == Visibility ? (isOn ? "Hide Layer" : "Show Layer") : (isOn ? "Lock Layer" : "Unlock Layer");
    m_workspace.apply(
        {name, [&](Draft& draft) {
             setKeyOf(draft, id,
                      {std::string{column == Visibility ? keys::layerHidden : keys::layerLocked}, isOn ? "1" : ""});
             auto selected = draft.selection().nodes();
             std::erase_if(selected, [&](NodeId each) { return !isEditable(draft, each); });
             draft.selectNodes(std::move(selected));
         }});
}

QStringList OutlinerModel::mimeTypes() const
{
    return {selectionType};
}

QMimeData* OutlinerModel::mimeData(const QModelIndexList& /*indexes*/) const
{
    auto* data = new QMimeData;
    data->setData(selectionType, {});
    return data;
}

bool OutlinerModel::dropMimeData(const QMimeData* /*data*/, Qt::DropAction /*action*/, int row, int /*column*/,
                                 const QModelIndex& parent)
{
    const auto* holder = &itemAt(parent);
    const auto before = row >= 0 && row < std::ssize(holder->children)
                            ? holder->children[static_cast<std::size_t>(row)]->node
                            : NodeId::None;
    while (holder->isFolder()) {
        holder = holder->parent;
    }
    const auto& scene = m_tree.scene();
    const bool hasPlace = before != NodeId::None && scene.parent(before) != NodeId::None;
    const auto target = hasPlace                       ? scene.parent(before)
                        : holder->node != NodeId::None ? holder->node
                                                       : scene.info().world;
    m_workspace.apply(edits::reparent(target, hasPlace ? std::optional{before} : std::nullopt));
    return false; // the rows have followed the document, and the view must not remove any
}

} // namespace brushback
