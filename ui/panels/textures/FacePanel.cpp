#include "panels/textures/FacePanel.h"

#include "app/Strings.h"
#include "app/TextureLibrary.h"
#include "edit/Edits.h"
#include "edit/Texturing.h"
#include "formats/Dialects.h"
#include "game/TextureCatalog.h"
#include "geometry/Alignment.h"
#include "panels/NumberBox.h"
#include "panels/SteadyLabel.h"
#include "panels/textures/FaceView.h"
#include "support/Numbers.h"

#include <QGridLayout>
#include <QMenu>
#include <QToolButton>

#include <algorithm>
#include <span>

namespace brushback {
namespace {

constexpr std::size_t firstFlag = 5;
/// Beyond this many, the fields say "mixed" without looking.
constexpr std::size_t mostFacesRead = 512;

using BitNames = std::vector<std::pair<int, const char*>>;

BitNames bitNames(bool isQuake3, std::size_t index)
{
    if (isQuake3) {
        return index == 0 ? BitNames{{27, "detail"}, {28, "structural"}} : BitNames{}; // its shaders decide the rest
    }
    if (index == 1) {
        return {{0, "light"},   {1, "slick"},   {2, "sky"},    {3, "warp"}, {4, "trans33"},
                {5, "trans66"}, {6, "flowing"}, {7, "nodraw"}, {8, "hint"}, {9, "skip"}};
    }
    return {{0, "solid"},       {1, "window"},       {2, "aux"},          {3, "lava"},         {4, "slime"},
            {5, "water"},       {6, "mist"},         {16, "playerclip"},  {17, "monsterclip"}, {18, "current 0"},
            {19, "current 90"}, {20, "current 180"}, {21, "current 270"}, {22, "current up"},  {23, "current down"},
            {24, "origin"},     {27, "detail"},      {28, "translucent"}, {29, "ladder"}};
}

/// Never fails, and stops a little past mostFacesRead.
std::vector<FaceId> facesToShow(const Level& level)
{
    const auto& selection = level.selection();
    std::vector faces(selection.faces().begin(),
                      selection.faces().begin() + std::min(selection.faces().size(), mostFacesRead + 1));
    for (auto pending = std::vector(selection.nodes().begin(),
                                    selection.nodes().begin() + std::min(selection.nodes().size(), mostFacesRead));
         !pending.empty() && faces.size() <= mostFacesRead;) {
        const auto id = pending.back();
        pending.pop_back();
        level.scene().kind(id) == NodeKind::Brush
            ? void(std::ranges::copy(facesOf(level.scene(), id), std::back_inserter(faces)))
            : void(std::ranges::copy(level.tree().children(id), std::back_inserter(pending)));
    }
    return faces;
}

QToolButton* buttonFor(const QString& label)
{
    auto* button = new QToolButton;
    button->setText(label);
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    return button;
}

} // namespace

FacePanel::FacePanel(Workspace& workspace)
    : m_workspace{workspace}, m_title{new SteadyLabel{"faceTitle"}}, m_view{new FaceView{workspace}},
      m_controls{new QWidget}, m_flags{new QWidget}
{
    addAlignment(*new QGridLayout{m_controls});
    addFlags(*new QGridLayout{m_flags});
    auto* layout = new QVBoxLayout{this};
    layout->setContentsMargins(4, 4, 4, 4);
    layout->addWidget(m_title);
    layout->addWidget(m_view, 1);
    for (auto* part : {m_controls, m_flags}) {
        part->layout()->setContentsMargins({});
        part->layout()->setSpacing(3);
        layout->addWidget(part);
    }
    setFocusProxy(m_fields.front());
    connect(&workspace, &Workspace::sceneUpdated, this, &FacePanel::refresh);
    connect(&workspace, &Workspace::selectionUpdated, this, &FacePanel::refresh);
    connect(&workspace.textures(), &TextureLibrary::arrived, this, &FacePanel::refresh);
}

void FacePanel::showEvent(QShowEvent* /*event*/)
{
    refresh();
}

void FacePanel::addAlignment(QGridLayout& grid)
{
    const auto addRow = [&](const QString& label, std::initializer_list<QWidget*> widgets) {
        const int row = grid.rowCount();
        auto* line = new QHBoxLayout;
        std::ranges::for_each(widgets, [&](QWidget* widget) { line->addWidget(widget, 1); });
        grid.addWidget(new QLabel{label}, row, 0);
        grid.addLayout(line, row, 1);
    };
    const auto button = [&](const QString& label, const Edit& edit) {
        auto* made = buttonFor(label);
        connect(made, &QToolButton::clicked, this, [this, edit] { m_workspace.apply(edit); });
        return made;
    };
    const auto field = [&](const char* name, AlignmentField which, double step) {
        return addField(name, step, std::bind_front(edits::faceSet, which));
    };
    addRow(tr("Offset"), {field("set u", AlignmentField::OffsetU, 1), field("set v", AlignmentField::OffsetV, 1)});
    addRow(tr("Scale"),
           {field("set width", AlignmentField::ScaleU, 0.25), field("set height", AlignmentField::ScaleV, 0.25)});
    addRow(tr("Rotation"),
           {field("set rotation", AlignmentField::Rotation, 15), button(tr("Reset"), edits::faceReset())});
    addRow(tr("Fit"), {button(tr("Both"), edits::faceFit({1, 1})), button(tr("Across"), edits::faceFit({1, 0})),
                       button(tr("Down"), edits::faceFit({0, 1}))});
    addRow(tr("Align"), {button(tr("Left"), edits::faceAlign(ImageEdge::Left)),
                         button(tr("Centre"), edits::faceAlign(ImageEdge::Centre)),
                         button(tr("Right"), edits::faceAlign(ImageEdge::Right))});
    addRow({}, {button(tr("Top"), edits::faceAlign(ImageEdge::Top)),
                button(tr("Bottom"), edits::faceAlign(ImageEdge::Bottom))});
    addRow(tr("Flip"), {button(tr("Sideways"), edits::faceFlip(0)), button(tr("Vertically"), edits::faceFlip(1))});
    grid.setColumnStretch(1, 1);
}

void FacePanel::addFlags(QGridLayout& grid)
{
    for (int row = 0; row < 2; ++row) {
        auto* button = buttonFor(row == 0 ? tr("Contents") : tr("Surface"));
        auto* menu = new QMenu{button};
        menu->setObjectName(row == 0 ? "contentsFlags" : "surfaceFlags");
        button->setMenu(menu);
        button->setPopupMode(QToolButton::InstantPopup);
        connect(menu, &QMenu::aboutToShow, this, [this, menu, row] { fillFlagMenu(*menu, row); });
        grid.addWidget(button, row, 0);
        grid.addWidget(addField(row == 0 ? "flag contents" : "flag surface", 1,
                                std::bind_front(edits::faceFlag, static_cast<SurfaceFlag>(row))),
                       row, 1);
    }
    grid.addWidget(new QLabel{tr("Value")}, 2, 0);
    grid.addWidget(addField("flag value", 10, std::bind_front(edits::faceFlag, SurfaceFlag::Value)), 2, 1);
    grid.setColumnStretch(0, 2);
    grid.setColumnStretch(1, 3);
}

NumberBox* FacePanel::addField(const char* name, double step, const std::function<Edit(double)>& editFor)
{
    auto* field = m_fields.emplace_back(new NumberBox{-1e10, 1e10, step});
    field->setObjectName(name);
    field->setAccessibleName(name);
    connect(field, &NumberBox::valueChanged, this, [this, editFor](double value) {
        m_workspace.apply(editFor(value));
        refresh();
    });
    return field;
}

void FacePanel::fillFlagMenu(QMenu& menu, std::size_t index)
{
    menu.clear();
    const auto bits = flagBitsOf(m_numbers[firstFlag + index].value_or(0));
    for (const auto& [bit, name] :
         bitNames(m_workspace.level().textures()->game().format.starts_with("quake3"), index)) {
        const auto mask = 1U << bit;
        auto* item = menu.addAction(name, this, [this, index, mask](bool isOn) {
            m_workspace.apply(edits::faceBits(static_cast<SurfaceFlag>(index), mask, isOn));
        });
        item->setCheckable(true);
        item->setChecked((bits & mask) != 0);
    }
}

void FacePanel::refresh()
{
    if (!isVisible()) {
        return;
    }
    const auto& level = m_workspace.level();
    const auto faces = facesToShow(level);
    const bool hasFlags = rulesOf(level.scene()).hasSurfaceFlags;
    m_numbers = faces.size() > mostFacesRead ? Numbers{} : numbersOf(faces, hasFlags);
    for (std::size_t index = 0; index < m_fields.size(); ++index) {
        m_fields[index]->display(faces.empty() ? 0 : m_numbers[index]);
    }
    m_controls->setEnabled(!faces.empty());
    m_flags->setEnabled(!faces.empty());
    m_flags->setVisible(hasFlags);
    m_view->setFace(faces.empty() ? std::nullopt : std::optional{faces.front()});
    if (faces.size() == 1) {
        const auto name = level.scene().brush(faces[0].brush).faces[faces[0].index].texture;
        const auto* picture = m_workspace.textures().find(name, TextureLibrary::Detail::Full);
        m_title->setText(fromBytes(name) +
                         (picture == nullptr ? QString{}
                          : picture->image.isNull()
                              ? tr(" (missing)")
                              : QString{" (%1 × %2)"}.arg(picture->size.width()).arg(picture->size.height())));
    } else {
        m_title->setText(faces.empty()                  ? tr("No face")
                         : faces.size() > mostFacesRead ? tr("Many faces")
                                                        : tr("%1 faces").arg(faces.size()));
    }
}

FacePanel::Numbers FacePanel::numbersOf(std::span<const FaceId> faces, bool hasFlags)
{
    const auto& level = m_workspace.level();
    std::optional<Numbers> shared;
    for (const auto id : faces) {
        const auto face = level.scene().brush(id.brush).faces[id.index];
        if (m_workspace.textures().find(face.texture, TextureLibrary::Detail::Full) == nullptr) {
            return {}; // its size and flags would have to be waited for
        }
        const auto [offset, scale, rotation] = alignmentOf(face, alignmentUnitOf(level, face));
        const auto flags = hasFlags ? surfaceFlagsOf(level, face) : std::array<double, 3>{};
        const Numbers own{offset.x, offset.y, scale.x, scale.y, rotation, flags[0], flags[1], flags[2]};
        shared = shared.value_or(own);
        std::ranges::transform(*shared, own, shared->begin(),
                               [](auto first, auto second) { return first == second ? first : std::nullopt; });
    }
    return shared.value_or(Numbers{});
}

} // namespace brushback
