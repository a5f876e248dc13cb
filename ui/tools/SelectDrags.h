#pragma once

#include "app/Gesture.h"
#include "document/Document.h"
#include "render/Camera.h"

#include <QRectF>

namespace brushback {

/// Adds to the selection while it goes on, and takes that back if it is cancelled.
class SelectDrag : public Gesture {
public:
    SelectDrag(Document& document, const Camera& camera);
    ~SelectDrag() override;
    void finish() override;

protected:
    Document& document() const { return m_document; }
    const Camera& camera() const { return m_camera; }
    /// Selects these, beside what was selected at the start.
    void show(const NodeIds& nodes);

private:
    Document& m_document;
    const Camera& m_camera;
    Selection m_atStart;
    bool m_isFinished = false;
};

/// Takes whatever the pointer passes over.
class PaintDrag : public SelectDrag {
public:
    PaintDrag(Document& document, const Camera& camera, const Pointer& start);
    void follow(const Pointer& pointer) override;

private:
    void paintAt(const Pointer& pointer);

    NodeIds m_painted;
};

/// Takes whatever lies wholly inside a rectangle.
class MarqueeDrag : public SelectDrag {
public:
    MarqueeDrag(Document& document, const Camera& camera, const Pointer& start);
    void follow(const Pointer& pointer) override;
    void paint(WorldPainter& world) const override;

private:
    /// The rectangle may have no area.
    virtual void take(const QRectF& pixels);

    QRectF m_rect;
};

} // namespace brushback
