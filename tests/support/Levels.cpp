#include "support/Levels.h"

#include "commands/Command.h"
#include "formats/MapWriter.h"
#include "geometry/Polyhedron.h"
#include "scene/Bounds.h"
#include "support/Platform.h"

#include <sys/resource.h>

#include <algorithm>
#include <sstream>

namespace brushback {
namespace {

constexpr std::string_view boxLines = R"({
( 0 0 0 ) ( 0 1 0 ) ( 0 0 1 ) wall 0 0 0 1.000000 1.000000
( 0 0 0 ) ( 0 0 1 ) ( 1 0 0 ) wall 0 0 0 1.000000 1.000000
( 0 0 0 ) ( 1 0 0 ) ( 0 1 0 ) wall 0 0 0 1.000000 1.000000
( 0 0 16 ) ( 0 1 16 ) ( 1 0 16 ) floor 3 5 30 0.500000 2.000000
( 0 32 0 ) ( 1 32 0 ) ( 0 32 1 ) wall 0 0 0 1.000000 1.000000
( 64 0 0 ) ( 64 0 1 ) ( 64 1 0 ) wall 0 0 0 1.000000 1.000000
}
)";

constexpr std::string_view patchLines = R"({
patchDef2
{
curve
( 3 3 0 0 0 )
(
( ( 0 0 0 0 0 ) ( 0 32 0 0 0.5 ) ( 0 64 0 0 1 ) )
( ( 32 0 64 0.5 0 ) ( 32 32 64 0.5 0.5 ) ( 32 64 64 0.5 1 ) )
( ( 64 0 0 1 0 ) ( 64 32 0 1 0.5 ) ( 64 64 0 1 1 ) )
)
}
}
)";

std::string makeRichLevel()
{
    const std::string box{boxLines};
    return "// Game: Quake\n// entity 0\n{\n\"classname\" \"worldspawn\"\n\"message\" \"caf\xE9\"\n// brush 0\n" + box +
           "// brush 1\n{\n( 0 0 0 ) ( 0 1 0 ) ( 0 0 1 ) open 0 0 0 1 1\n}\n" + std::string{patchLines} +
           "}\n"
           "// entity 1\n{\n\"classname\" \"light\"\n\"origin\" \"8 16 24\"\n\"target\" \"gate\"\n}\n"
           "{\n\"classname\" \"func_door\"\n\"angle\" \"90\"\n\"targetname\" \"gate\"\n" +
           box + box +
           "}\n"
           "{\n\"classname\" \"func_group\"\n\"_tb_type\" \"_tb_layer\"\n\"_tb_name\" \"Upstairs\"\n\"_tb_id\" "
           "\"1\"\n" +
           box +
           "}\n"
           "{\n\"classname\" \"func_group\"\n\"_tb_type\" \"_tb_group\"\n\"_tb_name\" \"Outer\"\n\"_tb_id\" "
           "\"2\"\n\"_tb_layer\" \"1\"\n" +
           box +
           "}\n"
           "{\n\"classname\" \"func_group\"\n\"_tb_type\" \"_tb_group\"\n\"_tb_name\" \"Inner\"\n\"_tb_id\" "
           "\"3\"\n\"_tb_group\" \"2\"\n}\n"
           "{\n\"classname\" \"info_null\"\n\"origin\" \"0 0 100\"\n\"_tb_group\" \"3\"\n}\n";
}

/// With each parent given by its position.
std::vector<PlainNode> inFileOrder(const Hierarchy& tree)
{
    auto level = deepCopy(tree.scene());
    const auto order = tree.fileOrder();
    std::map<NodeId, NodeId> positions;
    for (const auto id : order) {
        positions.emplace(id, static_cast<NodeId>(positions.size() + 1));
    }
    std::vector<PlainNode> nodes;
    for (const auto id : order) {
        auto& node = nodes.emplace_back(std::move(level.at(id)));
        node.parent = positions[node.parent];
        node.order = 0;
    }
    return nodes;
}

/// Doom 3's brushes are saved relative to their entities, which may change their last digits and nothing else.
bool isSameNodeButForRounding(const PlainNode& first, const PlainNode& second)
{
    if (first.kind != NodeKind::Brush || second.kind != NodeKind::Brush) {
        return first == second;
    }
    const auto facesOf = [](const PlainNode& node) { return std::get<Brush>(std::get<Shape>(node.body)).faces; };
    return first.parent == second.parent && std::ranges::equal(facesOf(first), facesOf(second), isSameButForRounding);
}

} // namespace

const std::string boxText{boxLines};
const std::string patchText{patchLines};
const std::string richLevel = makeRichLevel();

std::string worldWith(const std::string& shapes)
{
    return "{\n\"classname\" \"worldspawn\"\n" + shapes + "}\n";
}

std::unique_ptr<MapDocument> documentOf(const std::string& text, const MapOptions& options)
{
    return newDocument(readMap(text), options);
}

std::string run(MapDocument& document, std::string_view script)
{
    std::istringstream lines{std::string{script}};
    std::ostringstream output;
    for (std::string line; std::getline(lines, line);) {
        execute(document, line, output);
    }
    return output.str();
}

std::string textOf(const Level& level)
{
    return writeMap(level.tree());
}

Box selectionBounds(const Level& level)
{
    return boundsOf(level.tree(), level.selection().nodes());
}

PlainLevel deepCopy(const Scene& scene)
{
    PlainLevel level;
    forEachDifference(Scene{}, scene, [&](NodeId id, Part part, auto, auto) {
        if (part == Part::Placement) {
            const auto where = scene.placement(id);
            auto& node = level[id] = {where.kind, where.parent, where.order};
            if (isShape(where.kind)) {
                node.body = scene.shape(id);
            } else {
                node.body = scene.entity(id);
            }
        }
        return true;
    });
    return level;
}

bool survivesSaving(const MapDocument& document)
{
    const auto held = inFileOrder(document.tree());
    const auto read = inFileOrder(Hierarchy{readMap(textOf(document)).scene});
    return document.scene().info().hasLocalBrushes ? std::ranges::equal(held, read, isSameNodeButForRounding)
                                                   : held == read;
}

bool hasFreshIndexes(const MapDocument& document)
{
    Hierarchy tree{document.scene()};
    tree.setDefinitions(document.tree().definitions());
    SpatialIndex index;
    index.update(tree);
    const auto nodes = tree.fileOrder();
    return nodes == document.tree().fileOrder() && nodes.size() == deepCopy(document.scene()).size() &&
           std::ranges::all_of(nodes, [&](NodeId id) {
               const auto kept = document.spatialIndex().boundsOf(id);
               return kept.grown(1e-6).contains(index.boundsOf(id)) && index.boundsOf(id).grown(1e-6).contains(kept);
           });
}

double textureSlip(const Brush& before, const Brush& after, const Transform& change)
{
    const auto solid = buildPolyhedron(before);
    double slip = 0;
    for (const auto& side : solid.sides) {
        const auto old = mappingOf(before.faces[side.face]);
        const auto now = mappingOf(after.faces[side.face]);
        for (const auto& corner : solid.cornersOf(side)) {
            slip = std::max(slip, glm::distance(old(corner), now(change(corner))));
        }
    }
    return slip;
}

FullDisk::FullDisk(std::size_t room)
{
    survivePassingTheFileSizeLimit();
    const rlimit tight{room, RLIM_INFINITY};
    setrlimit(RLIMIT_FSIZE, &tight);
}

FullDisk::~FullDisk()
{
    const rlimit none{RLIM_INFINITY, RLIM_INFINITY};
    setrlimit(RLIMIT_FSIZE, &none);
}

Path Folder::put(std::string_view name, const std::string& content) const
{
    writeFile(*this / name, {content});
    return *this / name;
}

} // namespace brushback
