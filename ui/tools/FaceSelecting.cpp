#include "tools/FaceSelecting.h"

#include "app/Workspace.h"
#include "edit/Texturing.h"
#include "tools/Picking.h"

#include <algorithm>

namespace brushback {
namespace {

std::vector<FaceId> facesUnder(const Level& level, const Camera& camera, const Pointer& pointer, bool takesBrush)
{
    for (const auto& [id, hit] : picksUnder(level, camera, pointer.ray)) {
        if (level.scene().kind(id) == NodeKind::Brush) {
            return takesBrush ? facesOf(level.scene(), id) : std::vector{FaceId{id, hit.face}};
        }
    }
    return {};
}

std::vector<FaceId> keptFaces(const Level& level, const Pointer& pointer)
{
    return pointer.has(Qt::ControlModifier) ? level.selection().faces() : std::vector<FaceId>{};
}

} // namespace

void clickFace(Document& document, const Camera& camera, const Pointer& pointer, bool isDoubleClick)
{
    auto faces = keptFaces(document, pointer);
    for (const auto face : facesUnder(document, camera, pointer, isDoubleClick)) {
        if (isDoubleClick || std::erase(faces, face) == 0) {
            faces.push_back(face);
        }
    }
    document.select(Selection::ofFaces(std::move(faces)));
}

bool copyOntoFace(Workspace& workspace, const Camera& camera, const Pointer& pointer, bool isDoubleClick)
{
    const auto& selected = workspace.level().selection().faces();
    if (selected.size() != 1) {
        return false;
    }
    const auto targets = facesUnder(workspace.document(), camera, pointer, isDoubleClick);
    workspace.apply(
        {"Copy Texture", [&, source = selected.front()](Draft& draft) { copyFace(draft, source, targets); }});
    return true;
}

FacePaintDrag::FacePaintDrag(Document& document, const Camera& camera, const Pointer& start)
    : SelectDrag{document, camera}, m_faces{keptFaces(document, start)}
{
    paintAt(start);
}

void FacePaintDrag::follow(const Pointer& pointer)
{
    paintAt(pointer);
}

void FacePaintDrag::paintAt(const Pointer& pointer)
{
    std::ranges::copy(facesUnder(document(), camera(), pointer, false), std::back_inserter(m_faces));
    document().previewSelection(Selection::ofFaces(m_faces));
    m_faces = document().selection().faces();
}

} // namespace brushback
