#include "edit/Exchange.h"

#include "edit/Copying.h"
#include "edit/Naming.h"
#include "edit/Selecting.h"
#include "edit/Structure.h"
#include "edit/Texturing.h"
#include "formats/MapLexer.h"
#include "formats/MapReader.h"
#include "formats/MapWriter.h"
#include "game/LevelPaths.h"
#include "support/Text.h"

#include <algorithm>

namespace brushback {

std::string copyText(const Level& level)
{
    Hierarchy part{extractLevel(level.tree(), affectedNodes(level))};
    part.update(withPathsRebased(part, level.location(), {}));
    return writeMap(part);
}

Scene readPastedText(std::string_view text)
{
    try {
        text = withoutEndMarks(text);
        MapLexer lexer{text};
        const bool isBare = lexer.accept('{') && lexer.peek() != '"' && lexer.peek() != '{' && lexer.peek() != '}';
        auto [scene, lastId] =
            readMap(isBare ? fmt::format("{{ \"classname\" \"worldspawn\" {}\n}}", text) : std::string{text});
        if (lastId == NodeId::None || (lastId == NodeId{1} && scene.kind(lastId) == NodeKind::World)) {
            throw Failure{"it holds no object"};
        }
        return scene;
    } catch (const Failure& failure) {
        throw Failure{"that text cannot be pasted: {}", failure.what()};
    }
}

void paste(Draft& draft, const Scene& pasted, const Path& source)
{
    const Hierarchy file{pasted};
    Hierarchy flat{extractLevel(file, file.fileOrder())};
    flat.update(withPathsRebased(flat, {source}, draft.location().file));
    const auto home = homeForNewObjects(draft);
    const auto imageSizes = imageSizesOf(draft);
    BodyWriter writer{draft};
    NodeIds copies{NodeId::None, home};
    NodeIds roots;
    for (NodeId id{2}; flat.scene().contains(id); id = static_cast<NodeId>(copies.size())) {
        auto body = Body::of(flat.scene(), id);
        if (auto* shape = std::get_if<Shape>(&body.value)) {
            *shape = inDialectOf(draft.scene(), std::move(*shape), pasted, imageSizes);
        } else if (body.kind == NodeKind::Entity && flat.childCount(id) > 0) {
            body.value = brushEntityInDialectOf(draft.scene(), unlinked(*body.entity()), pasted);
        } else {
            body.value = unlinked(*body.entity());
        }
        const auto parent = copies[number(flat.scene().parent(id))];
        copies.push_back(writer.add(std::move(body), parent));
        if (parent == home) {
            roots.push_back(copies.back());
        }
    }
    copies.erase(copies.begin(), copies.begin() + 2);
    // After a cut, the names are free, and stay.
    const Selection own{copies};
    const auto isTaken = [&](const std::string& name) {
        return !std::ranges::all_of(draft.links().find(LinkEnd::Name, name),
                                    [&](NodeId id) { return own.contains(id); });
    };
    if (std::ranges::any_of(namesLinkedWithin(draft.scene(), copies, Game{draft.tree()}), isTaken)) {
        giveFreshNames(draft, copies);
    }
    requireShallow(draft.tree(), roots);
    draft.selectNodes(std::move(roots));
}

} // namespace brushback
