#include "Measure.h"
#include "edit/Copying.h"
#include "edit/Transforming.h"
#include "scene/Bounds.h"
#include "storage/Opening.h"
#include "support/Failure.h"

namespace brushback {

std::size_t writeTiledLevel(const Path& source, std::size_t brushes, const Path& target)
{
    MapDocument document{readMapFile(source)};
    run(document, "select all");
    const auto original = document.selection().nodes();
    const auto perTile = document.tree().count(NodeKind::Brush);
    if (perTile == 0) {
        throw Failure{"{} has no brushes", source.string()};
    }
    const auto tiles = std::max<std::size_t>(1, (brushes + perTile / 2) / perTile);
    const auto columns = static_cast<std::size_t>(std::ceil(std::sqrt(tiles)));
    const auto pitch = glm::ceil(boundsOf(document.tree(), original).size() / 256.0) * 256.0;

    auto draft = document.draft();
    for (std::size_t tile = 1; tile < tiles; ++tile) {
        const std::size_t row = tile / columns;
        draft.selectNodes(original);
        duplicateSelection(draft);
        moveSelection(draft, pitch * Vec3{tile % columns, row, 0});
    }
    document.commit(std::move(draft), "Tile");
    exportDocument(document, target);
    return tiles * perTile;
}

} // namespace brushback
