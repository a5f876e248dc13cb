#include "app/Typing.h"

#include <QApplication>
#include <QScopedValueRollback>
#include <QWidget>

namespace brushback {

bool finishTyping()
{
    // A field stores its value by a command, and every command starts here.
    static bool isFinishing = false;
    auto* field = dynamic_cast<TypedField*>(QApplication::focusWidget());
    if (field == nullptr || isFinishing) {
        return true;
    }
    const QScopedValueRollback finishing{isFinishing, true};
    return field->finishTyping();
}

} // namespace brushback
