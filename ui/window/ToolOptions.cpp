#include "window/ToolOptions.h"

#include "app/Workspace.h"
#include "edit/Edits.h"
#include "panels/NumberBox.h"
#include "tools/Toolbox.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QToolButton>

#include <algorithm>

namespace brushback {
namespace {

template <typename Widget>
Widget* addLabelled(QBoxLayout& row, const QString& label, const char* name, Widget* widget)
{
    if (!label.isEmpty()) {
        row.addSpacing(4);
        row.addWidget(new QLabel{label});
    }
    widget->setObjectName(name);
    widget->setAccessibleName(label);
    widget->setFocusPolicy(std::is_same_v<Widget, QComboBox> ? Qt::TabFocus : Qt::StrongFocus);
    row.addWidget(widget);
    return widget;
}

QComboBox* choiceOf(const QStringList& items)
{
    auto* box = new QComboBox;
    box->addItems(items);
    return box;
}

} // namespace

QString hintFor(ToolKind kind)
{
    const auto parts =
        ToolOptions::tr("Drag a handle, or around several; Ctrl+click adds one; Alt drags vertically; Delete removes");
    return std::array{
        ToolOptions::tr("Drag with nothing selected to draw; Shift+click selects a face"),
        ToolOptions::tr("Click two or three points on the selection; Ctrl+Enter changes the side; Enter cuts"),
        parts,
        parts,
        parts,
        ToolOptions::tr("Drag a ring, or the pivot"),
        ToolOptions::tr("Drag a handle; Shift keeps proportions; Alt scales about the pivot")}[number(kind)];
}

ToolOptions::ToolOptions(Workspace& workspace) : m_workspace{workspace}
{
    using AddOptions = void (ToolOptions::*)(QBoxLayout&);
    for (const auto addOptions : std::initializer_list<AddOptions>{
             &ToolOptions::addShapeOptions, &ToolOptions::addClipOptions, nullptr, nullptr, nullptr,
             &ToolOptions::addRotateOptions, &ToolOptions::addScaleOptions}) {
        auto* page = new QWidget;
        auto* row = new QHBoxLayout{page};
        row->setContentsMargins(2, 0, 0, 0);
        row->setSpacing(4);
        if (addOptions != nullptr) {
            (this->*addOptions)(*row);
        }
        auto* hint = new QLabel{hintFor(static_cast<ToolKind>(count()))};
        hint->setForegroundRole(QPalette::PlaceholderText);
        hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        hint->setIndent(8);
        row->addWidget(hint, 1);
        addWidget(page);
    }
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    connect(&workspace.toolbox(), &Toolbox::toolChanged, this,
            [this] { setCurrentIndex(static_cast<int>(m_workspace.toolbox().kind())); });
}

void ToolOptions::addShapeOptions(QBoxLayout& row)
{
    auto& toolbox = m_workspace.toolbox();
    auto* shape = addLabelled(row, tr("Draw"), "shape",
                              choiceOf({tr("Box"), tr("Cylinder"), tr("Cone"), tr("Wedge"), tr("Arch"), tr("Stairs")}));
    auto* segments =
        addLabelled(row, tr("Segments"), "segments", new NumberBox{3, 64, 1, static_cast<double>(toolbox.segments)});
    segments->setDecimals(0);
    segments->setEnabled(false);
    connect(shape, &QComboBox::currentIndexChanged, this, [&toolbox, segments](int index) {
        toolbox.shape = static_cast<Primitive>(index);
        segments->setEnabled(toolbox.shape != Primitive::Box && toolbox.shape != Primitive::Wedge);
    });
    connect(segments, &NumberBox::valueChanged, this,
            [&toolbox](double count) { toolbox.segments = static_cast<int>(count); });
}

void ToolOptions::addClipOptions(QBoxLayout& row)
{
    auto& clip = m_workspace.toolbox().clip;
    auto* side = addLabelled(row, tr("Keep"), "keptSide", choiceOf({tr("Front"), tr("Back"), tr("Both")}));
    connect(side, &QComboBox::activated, this, [&clip](int index) { clip.setSide(static_cast<KeptSide>(index)); });
    keepFresh(side, [&clip, side] { side->setCurrentIndex(static_cast<int>(clip.side())); });
    addButton(row, tr("Cut"), [&clip] { clip.cut(); });
}

void ToolOptions::addRotateOptions(QBoxLayout& row)
{
    auto& rotate = m_workspace.toolbox().rotate;
    auto* angle = addLabelled(row, tr("Degrees"), "angle", new NumberBox{-360, 360, 15, 15});
    auto* axis = addLabelled(row, tr("about"), "axis", choiceOf({"X", "Y", "Z"}));
    axis->setCurrentIndex(2);
    addButton(row, tr("Turn"), [this, angle, axis] {
        angle->interpretText();
        m_workspace.apply(edits::rotate(axis->currentIndex(), angle->value(), m_workspace.toolbox().pivot.point()));
    });
    auto* step = addLabelled(row, tr("Snap"), "angleStep", new NumberBox{0.01, 90, 5, rotate.angleStep});
    connect(step, &NumberBox::valueChanged, this, [&rotate](double degrees) { rotate.angleStep = degrees; });
    addPivot(row);
}

void ToolOptions::addScaleOptions(QBoxLayout& row)
{
    const auto addFactor = [&](const QString& label, const char* name) {
        return addLabelled(row, label, name, new NumberBox{-1000, 1000, 0.25, 1});
    };
    const std::array factors{addFactor(tr("Factors"), "scaleX"), addFactor({}, "scaleY"), addFactor({}, "scaleZ")};
    addButton(row, tr("Scale"), [this, factors] {
        std::ranges::for_each(factors, &NumberBox::interpretText);
        m_workspace.apply(edits::scale({factors[0]->value(), factors[1]->value(), factors[2]->value()},
                                       m_workspace.toolbox().pivot.point()));
    });
    addPivot(row);
}

void ToolOptions::addPivot(QBoxLayout& row)
{
    auto& pivot = m_workspace.toolbox().pivot;
    for (int axis = 0; axis < 3; ++axis) {
        auto* box =
            addLabelled(row, axis == 0 ? tr("Pivot") : QString{}, std::array{"pivotX", "pivotY", "pivotZ"}[axis],
                        new NumberBox{-worldLimit, worldLimit, 8});
        keepFresh(box, [&pivot, box, axis] { box->display(pivot.point()[axis]); });
        connect(box, &NumberBox::valueChanged, this,
                [&pivot, axis](double value) { pivot.place(glm::mix(pivot.point(), Vec3{value}, unitVector(axis))); });
    }
    addButton(row, tr("Centre"), [&pivot] { pivot.place(std::nullopt); });
}

void ToolOptions::addButton(QBoxLayout& row, const QString& label, const std::function<void()>& run)
{
    auto* button = new QToolButton;
    button->setText(label);
    row.addWidget(button);
    connect(button, &QToolButton::clicked, this, [this, run] { m_workspace.attempt(run); });
}

void ToolOptions::keepFresh(QWidget* widget, const std::function<void()>& refresh)
{
    refresh();
    for (const auto signal : {&Workspace::overlaysUpdated, &Workspace::historyUpdated}) {
        connect(&m_workspace, signal, widget, [widget, refresh] { widget->isVisible() ? refresh() : void(); });
    }
}

} // namespace brushback
