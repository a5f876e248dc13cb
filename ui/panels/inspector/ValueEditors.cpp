#include "panels/inspector/ValueEditors.h"

#include "app/Strings.h"
#include "edit/Edits.h"
#include "formats/DefinitionReader.h"
#include "support/Numbers.h"

#include <QBoxLayout>
#include <QColorDialog>
#include <QDial>
#include <QListWidget>
#include <QPushButton>

#include <algorithm>

namespace brushback {
namespace {

using Type = KeyDefinition::Type;

/// Games write colours from 0 to 1 or from 0 to 255, so an edit keeps to what the value does.
double fullScaleOf(const std::vector<double>& numbers)
{
    return numbers.size() >= 3 && std::max({numbers[0], numbers[1], numbers[2]}) <= 1 ? 1 : 255;
}

QColor colourOf(const std::vector<double>& numbers)
{
    const auto part = [&](std::size_t index) {
        return static_cast<float>(std::clamp(numbers[index] / fullScaleOf(numbers), 0.0, 1.0));
    };
    return numbers.size() < 3 ? QColor{Qt::white} : QColor::fromRgbF(part(0), part(1), part(2));
}

/// A dial starts at the bottom and goes clockwise; an angle starts at the right and goes the other way.
int flipAngle(double degrees)
{
    return (static_cast<int>(std::fmod(270 - degrees, 360)) + 360) % 360;
}

} // namespace

ValueEditors::ValueEditors(KeysModel& model)
    : m_model{model}, m_options{new QListWidget}, m_colour{new QPushButton{tr("Choose Colour…")}}, m_dial{new QDial}
{
    m_options->setObjectName("keyOptions");
    m_dial->setRange(0, 360);
    m_dial->setWrapping(true);
    m_dial->setTracking(false);
    m_dial->setNotchesVisible(true);
    m_dial->setSingleStep(15);
    m_dial->setPageStep(90);
    m_dial->setToolTip(tr("The direction, as seen from above"));
    auto* direction = new QWidget;
    auto* row = new QHBoxLayout{direction};
    row->addWidget(m_dial, 1);
    for (const auto& [label, value] : {std::pair{tr("Up"), "-1"}, std::pair{tr("Down"), "-2"}}) {
        auto* button = new QPushButton{label};
        row->addWidget(button);
        connect(button, &QPushButton::clicked, this, [this, angle = value] { setValue(angle); });
    }
    auto* colourPage = new QWidget;
    (new QVBoxLayout{colourPage})->addWidget(m_colour);
    addWidget(m_options);
    addWidget(colourPage);
    addWidget(direction);
    setMaximumHeight(150);
    hide();

    connect(m_options, &QListWidget::itemClicked, this, &ValueEditors::chooseOption);
    connect(m_options, &QListWidget::itemActivated, this, &ValueEditors::chooseOption);
    connect(m_colour, &QPushButton::clicked, this, &ValueEditors::chooseColour);
    connect(m_dial, &QDial::valueChanged, this,
            [this](int value) { setValue(std::to_string((flipAngle(value) + 7) / 15 * 15 % 360)); });
}

void ValueEditors::showRow(int row)
{
    const auto* shown = m_model.rowAt(row);
    const auto* definition = m_model.definitionAt(row);
    m_type = shown == nullptr ? Type::Text : definition != nullptr ? definition->type : typeOfKey(shown->key);
    m_key = shown != nullptr ? shown->key : "";
    if (m_type == Type::Angle && !m_model.isYaw(m_key)) {
        m_type = Type::Text;
    }
    m_value = shown != nullptr && !shown->differs ? shown->value : "";
    if (m_type == Type::Flags || m_type == Type::Choices) {
        showOptions(row, definition != nullptr ? *definition : KeyDefinition{});
        setCurrentIndex(0);
    } else if (m_type == Type::Colour) {
        QPixmap swatch{m_colour->iconSize()};
        swatch.fill(colourOf(parseNumbers(m_value)));
        m_colour->setIcon(swatch);
        setCurrentIndex(1);
    } else if (m_type == Type::Angle) {
        const QSignalBlocker blocker{m_dial};
        const auto numbers = parseNumbers(m_value);
        m_dial->setValue(flipAngle(numbers.empty() ? 0 : numbers.front()));
        setCurrentIndex(2);
    }
    setVisible(m_type != Type::Text && m_type != Type::Name && m_type != Type::Target);
}

void ValueEditors::showOptions(int row, const KeyDefinition& definition)
{
    auto options = definition.options;
    const auto [inAll, inAny] = m_type == Type::Flags ? m_model.bitsAt(row) : std::pair{0U, 0U};
    if (m_type == Type::Flags) {
        for (std::uint32_t bit = 1; bit != 0; bit <<= 1) {
            const auto value = std::to_string(bit);
            if (((inAny & bit) != 0 || (definition.options.empty() && bit <= 4096)) &&
                std::ranges::count(options, value, &KeyDefinition::Option::value) == 0) {
                options.push_back({value, value});
            }
        }
        std::ranges::stable_sort(options, {}, [](const auto& option) { return bitsOf(option.value); });
    }
    // The items stay, so that the list does not scroll away under a click.
    while (m_options->count() != std::ssize(options)) {
        if (m_options->count() < std::ssize(options)) {
            m_options->addItem(QString{});
        } else {
            delete m_options->item(m_options->count() - 1);
        }
    }
    for (int index = 0; const auto& option : options) {
        auto* item = m_options->item(index++);
        const auto bit = bitsOf(option.value);
        item->setText(fromBytes(option.label));
        item->setData(Qt::UserRole, fromBytes(option.value));
        item->setFlags(Qt::ItemIsEnabled);
        item->setCheckState((m_type == Type::Choices ? option.value == m_value : (inAll & bit) != 0) ? Qt::Checked
                            : (inAny & bit) != 0 ? Qt::PartiallyChecked
                                                 : Qt::Unchecked);
    }
}

void ValueEditors::chooseOption()
{
    const auto* item = m_options->currentItem();
    const auto value = toBytes(item->data(Qt::UserRole).toString());
    if (m_type == Type::Choices) {
        setValue(value);
    } else {
        m_model.apply(edits::flag(m_key, item->data(Qt::UserRole).toUInt(), item->checkState() != Qt::Checked));
    }
}

void ValueEditors::chooseColour()
{
    auto numbers = parseNumbers(m_value);
    // Every compiler and game takes `_color` from 0 to 1, but only some from 0 to 255.
    const double scale = numbers.empty() && m_key == "_color" ? 1 : fullScaleOf(numbers);
    if (const auto colour = QColorDialog::getColor(colourOf(numbers), this); colour.isValid()) {
        numbers.resize(std::max<std::size_t>(numbers.size(), 3)); // Half-Life's fourth number is the brightness
        for (std::size_t index = 0; const int part : {colour.red(), colour.green(), colour.blue()}) {
            numbers[index++] = std::round(part * scale / 255 * 1000) / 1000;
        }
        setValue(formatNumbers(numbers));
    }
}

} // namespace brushback
