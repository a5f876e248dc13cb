#pragma once

#include "app/Typing.h"

#include <QDoubleSpinBox>

#include <optional>

namespace brushback {

/// A narrow field for a number, spelt as a map spells it. It reports a typed value only when that is finished.
class NumberBox : public QDoubleSpinBox, public TypedField {
    Q_OBJECT

public:
    NumberBox(double lowest, double highest, double step, double start = 0);

    /// Emits nothing. std::nullopt stands for values that differ.
    void display(std::optional<double> value);

    bool finishTyping() override;
    QValidator::State validate(QString& input, int& position) const override;
    QString textFromValue(double value) const override;
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    bool event(QEvent* event) override;
    StepEnabled stepEnabled() const override;

private:
    bool isBeingTyped() const;
};

} // namespace brushback
