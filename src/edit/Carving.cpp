#include "edit/Carving.h"

#include "edit/Creating.h"
#include "edit/Selecting.h"
#include "edit/Structure.h"
#include "geometry/Csg.h"
#include "geometry/Hollow.h"
#include "geometry/NewFaces.h"

#include <algorithm>
#include <utility>

namespace brushback {
namespace {

using Brushes = std::vector<Brush>;
using BrushesById = std::map<NodeId, Brush>;

/// Puts pieces in the places of brushes. The first piece of each keeps its id.
void replaceBrushes(Draft& draft, const std::map<NodeId, Brushes>& replacements)
{
    auto& scene = draft.scene();
    NodeIds made;
    NodeIds parents;
    for (const auto& [id, pieces] : replacements) {
        const auto parent = parents.emplace_back(scene.parent(id));
        if (pieces.empty()) {
            scene.erase(id);
            continue;
        }
        made.push_back(id);
        if (pieces.front() != scene.brush(id)) {
            scene.setShape(id, pieces.front());
        }
        for (const auto& piece : std::span{pieces}.subspan(1)) {
            scene.addShape(made.emplace_back(draft.newId()), parent, piece);
        }
    }
    deleteEmptied(draft, std::move(parents));
    draft.selectNodes(std::move(made));
}

void replaceWithOne(Draft& draft, const BrushesById& brushes, const Brush& result)
{
    std::map<NodeId, Brushes> replacements;
    for (const auto& [id, brush] : brushes) {
        replacements[id] = {};
    }
    replacements.begin()->second = {result};
    replaceBrushes(draft, replacements);
}

} // namespace

BrushesById selectedSolids(const Level& level, std::size_t fewest)
{
    BrushesById solids;
    for (const auto id : selectedBrushes(level)) {
        if (auto brush = level.scene().brush(id); buildPolyhedron(brush).isSolid()) {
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
    // If one piece would be a speck, leaving it out would open a crack.
    return side == KeptSide::Both && pieces.size() < 2 ? Brushes{brush} : pieces;
}

void clipSelection(Draft& draft, const PlanePoints& points, KeptSide side)
{
    if (!Face{points}.plane()) {
        throw Failure{"the three points lie on one line"};
    }
    std::map<NodeId, Brushes> replacements;
    for (const auto& [id, brush] : selectedSolids(draft)) {
        replacements[id] = clippedPieces(brush, points, side);
    }
    replaceBrushes(draft, replacements);
}

void subtractSelection(Draft& draft)
{
    const auto cutters = selectedSolids(draft);
    std::map<NodeId, Brushes> replacements;
    for (const auto& [cutterId, cutter] : cutters) {
        replacements[cutterId] = {};
        const Solid blade{cutter};
        for (const auto id : draft.spatialIndex().touching(blade.shape.bounds)) {
            if (draft.scene().kind(id) != NodeKind::Brush || cutters.contains(id) || !isEditable(draft, id)) {
                continue;
            }
            const Solid target{draft.scene().brush(id)};
            if (!target.shape.isSolid() || !commonPart(target, blade)) {
                continue;
            }
            auto& pieces = replacements.try_emplace(id, Brushes{target.brush}).first->second;
            for (const auto& piece : std::exchange(pieces, {})) {
                std::ranges::move(subtract(piece, blade), std::back_inserter(pieces));
            }
        }
    }
    replaceBrushes(draft, replacements);
}

void intersectSelection(Draft& draft)
{
    const auto brushes = selectedSolids(draft, 2);
    auto common = brushes.begin()->second;
    for (const auto& [id, brush] : brushes) {
        auto part = intersect(common, brush);
        if (!part) {
            throw Failure{"the selected brushes have no volume in common"};
        }
        common = std::move(*part);
    }
    replaceWithOne(draft, brushes, common);
}

void mergeSelection(Draft& draft)
{
    constexpr std::size_t mostBrushes = 500;
    const auto brushes = selectedSolids(draft, 2);
    if (brushes.size() > mostBrushes) {
        throw Failure{"{} brushes can be merged at most", mostBrushes};
    }
    std::vector<Vec3> corners;
    std::vector<Face> faces;
    for (const auto& [id, brush] : brushes) {
        const auto shape = buildPolyhedron(brush);
        requireInsideWorld(shape.bounds);
        std::ranges::copy(shape.corners, std::back_inserter(corners));
        std::ranges::copy(brush.faces, std::back_inserter(faces));
    }
    auto hull = hullOf(corners, faces);
    if (!hull) {
        throw Failure{"the merged brush would have no volume"};
    }
    for (auto& face : hull->faces) {
        face = withContentsOf(brushes.begin()->second, std::move(face));
    }
    replaceWithOne(draft, brushes, *hull);
}

void hollowSelection(Draft& draft, double thickness)
{
    std::map<NodeId, Brushes> replacements;
    for (const auto& [id, brush] : selectedSolids(draft)) {
        replacements[id] = hollow(brush, thickness);
        if (replacements[id].empty()) {
            throw Failure{"the walls need a thickness that leaves room inside brush {}, of {} at least", number(id),
                          leastThickness};
        }
    }
    replaceBrushes(draft, replacements);
}

void extrudeSelection(Draft& draft, const Plane& plane, double distance)
{
    NodeIds made;
    for (const auto& [id, brush] : selectedSolids(draft)) {
        const auto solid = buildPolyhedron(brush);
        const auto side =
            std::ranges::find_if(solid.sides, [&](const auto& each) { return each.plane.coincidesWith(plane); });
        if (side == solid.sides.end()) {
            continue;
        }
        std::vector<Vec3> corners;
        for (const auto& corner : solid.cornersOf(*side)) {
            corners.insert(corners.end(), {corner, tidy(corner + plane.normal * distance)});
            requireInsideWorld({corner, corner});
            requireInsideWorld({corners.back(), corners.back()});
        }
        const auto grown = distance > 0 ? hullOf(corners, brush.faces) : std::nullopt;
        if (!grown) {
            throw Failure{"a brush can only be extruded outwards, by {} at least", leastThickness};
        }
        draft.scene().addShape(made.emplace_back(draft.newId()), draft.scene().parent(id), *grown);
    }
    draft.selectNodes(std::move(made));
}

void selectByVolume(Level& level, bool mustBeInside)
{
    const auto volumes = selectedSolids(level);
    const auto& index = level.spatialIndex();
    NodeIds found;
    for (const auto& [volumeId, volume] : volumes) {
        // A little larger, so that what only shares a face with it counts.
        auto grown = withoutIdleFaces(volume);
        for (auto& face : grown.faces) {
            movePlane(face, planeOf(face).normal * 0.02);
        }
        const Solid reach{std::move(grown)};
        for (const auto id : index.touching(reach.shape.bounds)) {
            const Solid other{level.scene().kind(id) == NodeKind::Brush ? level.scene().brush(id)
                                                                        : makeBox(index.boundsOf(id).grown(0.001), {})};
            const auto common =
                !volumes.contains(id) && other.shape.isSolid() ? commonPart(other, reach) : std::nullopt;
            if (common && (!mustBeInside || common->brush == other.brush)) {
                found.push_back(id);
            }
        }
    }
    level.select(Selection{clickTargets(level, found)});
}

} // namespace brushback
