#pragma once

#include "geometry/Ray.h"

#include <QPointF>

namespace brushback {

class WorldPainter;

struct Pointer {
    QPointF pixel;
    Ray ray;
    Qt::KeyboardModifiers modifiers;

    bool has(Qt::KeyboardModifier modifier) const { return modifiers.testFlag(modifier); }
};

/// A drag or a held key. Destroying it without finish() cancels it.
class Gesture {
public:
    Gesture() = default;
    Gesture(const Gesture&) = delete;
    Gesture& operator=(const Gesture&) = delete;
    virtual ~Gesture() = default;

    virtual void follow(const Pointer& /*pointer*/) {}
    virtual void finish() = 0;
    /// In the pane where it began.
    virtual void paint(WorldPainter& /*world*/) const {}
};

} // namespace brushback
