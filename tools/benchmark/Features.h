#pragma once

#include "Measure.h"

namespace brushback {

/// One of the ways in which users reach the editor, with a level open.
class Interface {
public:
    virtual ~Interface() = default;
    /// Does all that a command leads to, short of drawing. `keys` do the same in the window, if there are any.
    virtual void perform(const std::string& command, std::string_view keys = {}) = 0;
};

/// What the features act on, chosen before the level is opened through an interface.
struct Subjects {
    explicit Subjects(const Path& level);

    Path map;
    NodeIds brushes;
    /// The most used one.
    std::string texture;
};

/// Times every feature, and its undo. The level is as it was afterwards.
void measureFeatures(Interface& interface, const Subjects& subjects);

} // namespace brushback
