#include "panels/NumberBox.h"

#include "app/Strings.h"
#include "support/Numbers.h"

#include <QKeyEvent>
#include <QLineEdit>

namespace brushback {

NumberBox::NumberBox(double lowest, double highest, double step, double start)
{
    setLocale(QLocale::c());
    setDecimals(4);
    setRange(lowest, highest);
    setSingleStep(step);
    setValue(start);
    setKeyboardTracking(false);
    setFocusPolicy(Qt::StrongFocus);
}

void NumberBox::display(std::optional<double> value)
{
    if (hasFocus() && lineEdit()->isModified() && text() != textFromValue(this->value())) {
        return; // the user is typing
    }
    const QSignalBlocker blocker{this};
    setSpecialValueText(value ? QString{} : tr("mixed"));
    setValue(value.value_or(minimum()));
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
