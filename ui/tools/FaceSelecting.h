#pragma once

#include "tools/SelectDrags.h"

namespace brushback {

class Workspace;

/// Shift + click: the face under the pointer, or with a double click all of its brush's. Ctrl adds or removes.
void clickFace(Document& document, const Camera& camera, const Pointer& pointer, bool isDoubleClick);
/// Alt + click: gives it the texture of the one selected face. Returns false if there is no such face.
bool copyOntoFace(Workspace& workspace, const Camera& camera, const Pointer& pointer, bool isDoubleClick);

/// Takes the faces that the pointer passes over.
class FacePaintDrag : public SelectDrag {
public:
    FacePaintDrag(Document& document, const Camera& camera, const Pointer& start);
    void follow(const Pointer& pointer) override;

private:
    void paintAt(const Pointer& pointer);

    std::vector<FaceId> m_faces;
};

} // namespace brushback
