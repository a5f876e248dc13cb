#include "edit/TextureUse.h"

#include "support/Parallel.h"
#include "support/Text.h"

#include <fmt/format.h>
#include <tsl/robin_map.h>

#include <algorithm>
#include <span>

namespace brushback {

std::map<std::string, TextureUse> texturesInUse(const Hierarchy& tree)
{
    const auto& scene = tree.scene();
    const auto nodes = tree.allNodes();
    std::map<std::string, TextureUse> all;
    std::mutex mutex;
    parallelRanges(nodes.size(), 4096, [&](std::size_t begin, std::size_t end) {
        tsl::robin_map<std::string, TextureUse> some;
        for (const auto id : std::span{nodes}.subspan(begin, end - begin)) {
            if (isShape(scene.kind(id))) {
                auto shape = scene.unplacedShape(id);
                forEachTexture(shape, [&](const std::string& name) {
                    auto& use = some[name];
                    use.firstUser = use.count++ == 0 ? id : use.firstUser;
                });
            }
        }
        const std::scoped_lock lock{mutex};
        for (const auto& [name, use] : some) {
            auto& total = all.try_emplace(TextureCatalog::keyOf(name), name, 0, use.firstUser).first->second;
            total.count += use.count;
            total.firstUser = std::min(total.firstUser, use.firstUser);
        }
    });
    return all;
}

std::vector<Problem> findTextureProblems(const Hierarchy& tree, const TextureCatalog& catalog)
{
    std::vector<Problem> problems;
    std::ranges::for_each(catalog.faults(), [&](const std::string& fault) { problems.push_back({.message = fault}); });
    for (const auto& [key, use] : texturesInUse(tree)) {
        if (const auto fault = catalog.factsOf(key).fault; !fault.empty()) {
            problems.push_back({use.firstUser, fmt::format("the texture {}, on {}, {}", printable(use.name),
                                                           counted(use.count, "face", "faces"), fault)});
        }
    }
    return problems;
}

} // namespace brushback
