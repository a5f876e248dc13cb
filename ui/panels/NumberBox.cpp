#include "panels/NumberBox.h"

#include "app/Strings.h"
#include "support/Numbers.h"

#include <QKeyEvent>
#include <QLineEdit>

namespace brushback {

NumberBox::NumberBox(double lowest, double highest, double step, double start)
{
    setLocale(QLocale::c());
    setDecimals(6);
    setRange(lowest, highest);
    setSingleStep(step);
    setValue(start);
    setKeyboardTracking(false);
    setFocusPolicy(Qt::StrongFocus);
}

void NumberBox::display(std::optional<double> value)
{
    if (isBeingTyped()) {
        return;
    }
    const QSignalBlocker blocker{this};
    setSpecialValueText(value ? QString{} : tr("mixed"));
    setValue(value.value_or(minimum()));
}

bool NumberBox::isBeingTyped() const
{
    return hasFocus() && lineEdit()->isModified() && text() != textFromValue(value());
}

bool NumberBox::finishTyping()
{
    if (isBeingTyped()) {
        interpretText();
    }
    return true;
}

QValidator::State NumberBox::validate(QString& input, int& position) const
{
    // Many keypads have a decimal comma, which would be taken to group thousands and make 5 of 0,5.
    return QDoubleSpinBox::validate(input.replace(',', '.'), position);
}

QString NumberBox::textFromValue(double value) const
{
    return fromUtf8(formatNumber(value + 0.0));
}

QSize NumberBox::sizeHint() const
{
    return {fontMetrics().horizontalAdvance("-00000") + 26, QDoubleSpinBox::sizeHint().height()};
}

bool NumberBox::event(QEvent* event)
{
    if (event->type() == QEvent::ShortcutOverride && !lineEdit()->isModified()) {
        // With no typing to undo, the keys go to the level.
        if (const auto& press = static_cast<QKeyEvent&>(*event);
            press.modifiers().testFlag(Qt::ControlModifier) && (press.key() == Qt::Key_Z || press.key() == Qt::Key_Y)) {
            return true;
        }
    }
    return QDoubleSpinBox::event(event);
}

QAbstractSpinBox::StepEnabled NumberBox::stepEnabled() const
{
    return specialValueText().isEmpty() ? QDoubleSpinBox::stepEnabled() : StepNone;
}

} // namespace brushback
