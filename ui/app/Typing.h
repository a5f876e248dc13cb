#pragma once

namespace brushback {

/// A widget that holds a value for the level until the user is done typing it.
class TypedField {
public:
    virtual ~TypedField() = default;

    /// Does what Enter would. False if the value is refused; it then stays in the field.
    virtual bool finishTyping() = 0;
};

/// Finishes the field that has the keyboard, if any. No other can hold a value, since leaving a field finishes it.
bool finishTyping();

} // namespace brushback
