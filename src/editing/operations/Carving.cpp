#include "editing/operations/Carving.h"

#include "editing/operations/Creating.h"
#include "editing/operations/Selecting.h"
#include "editing/operations/Structure.h"
#include "geometry/Csg.h"

#include <algorithm>
#include <utility>

namespace brushback {
namespace {

using Brushes = std::vector<Brush>;
using BrushesById = std::map<NodeId, Brush>;

/// Puts pieces in the places of brushes. The first piece of each keeps its id.
void replaceBrushes(UndoBlock& block, const std::map<NodeId, Brushes>& replacements)
{
    auto& scene = block.scene();
    NodeIds made;
    NodeIds parents;
    for (const auto& [id, pieces] : replacements) {
        const auto parent = parents.emplace_back(scene.parent(id));
        if (pieces.empty()) {
            scene.erase(id);
            continue;
        }
        if (made.push_back(id); pieces.front() != scene.brush(id)) {
            scene.setShape(id, pieces.front());
        }
        std::for_each(pieces.begin() + 1, pieces.end(),
                      [&](const Brush& piece) { scene.addShape(made.emplace_back(block.newId()), parent, piece); });
    }
    deleteEmptied(block, std::move(parents));
    block.select(std::move(made));
}

void replaceWithOne(UndoBlock& block, const BrushesById& brushes, const Brush& result)
{
    std::map<NodeId, Brushes> replacements;
    std::ranges::for_each(brushes, [&](const auto& each) { replacements[each.first]; });
    replacements.begin()->second = {result};
    replaceBrushes(block, replacements);
}

} // namespace

BrushesById selectedSolids(const Document& document, std::size_t fewest)
{
    BrushesById solids;
    for (const auto id : selectedBrushes(document)) {
        if (auto brush = document.scene().brush(id); buildPolyhedron(brush).isSolid()) {
            solids.emplace(id, std::move(brush));
        }
    }
    if (solids.size() < fewest) {
        throw Failure{"select at least {}", fewest == 1 ? "one valid brush" : "two valid brushes"};
    }
    return solids;
}

Brushes clippedPieces(const Brush& brush, const PlanePoints& points, KeptSide side)
{
    Brushes pieces;
    for (const auto wanted : {KeptSide::Back, KeptSide::Front}) {
        const auto face =
            faceLike(wanted == KeptSide::Back ? points : PlanePoints{points[2], points[1], points[0]}, brush.faces);
        if (auto piece = side == wanted || side == KeptSide::Both ? clip(brush, face) : std::nullopt) {
            pieces.push_back(std::move(*piece));
        }
    }
    return pieces;
}

void clipSelection(UndoBlock& block, const PlanePoints& points, KeptSide side)
{
    if (!Face{points}.plane()) {
        throw Failure{"the three points lie on one line"};
    }
    std::map<NodeId, Brushes> replacements;
    for (const auto& [id, brush] : selectedSolids(block.document())) {
        replacements[id] = clippedPieces(brush, points, side);
    }
    replaceBrushes(block, replacements);
}

void subtractSelection(UndoBlock& block)
{
    const auto& document = block.document();
    const auto cutters = selectedSolids(document);
    std::map<NodeId, Brushes> replacements;
    for (const auto& [cutterId, cutter] : cutters) {
        replacements[cutterId];
        for (const auto id : document.spatialIndex().touching(boundsOf(cutter))) {
            if (document.scene().kind(id) != NodeKind::Brush || cutters.contains(id) || !isEditable(document, id)) {
                continue;
            }
            const auto brush = document.scene().brush(id);
            if (!buildPolyhedron(brush).isSolid() || !intersect(brush, cutter)) {
                continue;
            }
            auto& pieces = replacements.try_emplace(id, Brushes{brush}).first->second;
            for (const auto& piece : std::exchange(pieces, {})) {
                std::ranges::move(subtract(piece, cutter), std::back_inserter(pieces));
            }
        }
    }
    replaceBrushes(block, replacements);
}

void intersectSelection(UndoBlock& block)
{
    const auto brushes = selectedSolids(block.document(), 2);
    std::optional common = brushes.begin()->second;
    std::ranges::for_each(brushes,
                          [&](const auto& each) { common = common ? intersect(*common, each.second) : std::nullopt; });
    if (!common) {
        throw Failure{"the selected brushes have no volume in common"};
    }
    replaceWithOne(block, brushes, *common);
}

void mergeSelection(UndoBlock& block)
{
    constexpr std::size_t mostBrushes = 500;
    const auto brushes = selectedSolids(block.document(), 2);
    if (brushes.size() > mostBrushes) {
        throw Failure{"{} brushes can be merged at most", mostBrushes};
    }
    std::vector<Vec3> corners;
    std::vector<Face> faces;
    for (const auto& [id, brush] : brushes) {
        std::ranges::copy(cornersOf(buildPolyhedron(brush)), std::back_inserter(corners));
        std::ranges::copy(brush.faces, std::back_inserter(faces));
    }
    const auto hull = hullOf(std::move(corners), faces);
    if (!hull) {
        throw Failure{"the merged brush would have no volume"};
    }
    replaceWithOne(block, brushes, *hull);
}

void hollowSelection(UndoBlock& block, double thickness)
{
    std::map<NodeId, Brushes> replacements;
    for (const auto& [id, brush] : selectedSolids(block.document())) {
        replacements[id] = thickness < 0.01 ? Brushes{} : hollow(brush, thickness);
        if (replacements[id].empty()) {
            throw Failure{"the walls need a thickness that leaves room inside brush {}", number(id)};
        }
    }
    replaceBrushes(block, replacements);
}

void extrudeSelection(UndoBlock& block, const Plane& plane, double distance)
{
    NodeIds made;
    for (const auto& [id, brush] : selectedSolids(block.document())) {
        const auto solid = buildPolyhedron(brush);
        const auto side =
            std::ranges::find_if(solid.sides, [&](const auto& each) { return each.plane.coincidesWith(plane); });
        if (side == solid.sides.end()) {
            continue;
        }
        std::vector<Vec3> corners;
        for (const auto& corner : solid.cornersOf(*side)) {
            corners.insert(corners.end(), {corner, tidy(corner + plane.normal * distance)});
            requireInsideWorld({corners.back(), corners.back()});
        }
        const auto grown = distance > 0 ? hullOf(std::move(corners), brush.faces) : std::nullopt;
        if (!grown) {
            throw Failure{"a brush can only be extruded outwards"};
        }
        block.scene().addShape(made.emplace_back(block.newId()), block.scene().parent(id), *grown);
    }
    block.select(std::move(made));
}

void selectByVolume(Document& document, bool mustBeInside)
{
    const auto volumes = selectedSolids(document);
    const auto& index = document.spatialIndex();
    NodeIds found;
    for (const auto& [volumeId, volume] : volumes) {
        // A little larger, so that what only shares a face with it counts.
        auto reach = withoutIdleFaces(volume);
        std::ranges::for_each(reach.faces, [](Face& face) { movePlane(face, face.plane()->normal * 0.02); });
        for (const auto id : index.touching(boundsOf(reach))) {
            const auto other = document.scene().kind(id) == NodeKind::Brush
                                   ? document.scene().brush(id)
                                   : makeBox(index.boundsOf(id).grown(0.001), {});
            const auto common =
                !volumes.contains(id) && buildPolyhedron(other).isSolid() ? intersect(other, reach) : std::nullopt;
            if (common && (!mustBeInside || *common == other)) {
                found.push_back(id);
            }
        }
    }
    document.select(Selection{clickTargets(document, found)});
}

} // namespace brushback
