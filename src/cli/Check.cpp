#include "cli/Check.h"

#include "edit/Problems.h"
#include "game/DefinitionFiles.h"
#include "storage/Opening.h"
#include "support/Failure.h"
#include "support/Text.h"

#include <iostream>

namespace brushback {
namespace {

bool isSound(const std::string& path, const std::string& definitions)
{
    Hierarchy tree{readMapFile(path).scene};
    tree.setDefinitions(definitions.empty() ? definitionsFor(tree.scene(), {path}) : loadDefinitions(definitions));
    const auto counts = countLevel(tree);
    std::cout << fmt::format("{}: {}, {}, {}, {}\n", path, counted(counts.entities, "entity", "entities"),
                             counted(counts.brushes, "brush", "brushes"), counted(counts.faces, "face", "faces"),
                             counted(counts.patches, "patch", "patches"));
    const auto problems = findProblems(tree, {path});
    for (const auto& problem : problems) {
        std::cout << fmt::format("{}: {}\n", path, problem.text());
    }
    return problems.empty();
}

} // namespace

int checkMaps(const std::vector<std::string>& paths, const std::string& definitions)
{
    int status = 0;
    for (const auto& path : paths) {
        try {
            status = isSound(path, definitions) ? status : 1;
        } catch (const Failure& failure) {
            std::cerr << failure.what() << '\n';
            status = 1;
        }
    }
    return status;
}

} // namespace brushback
