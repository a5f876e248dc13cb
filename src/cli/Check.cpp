#include "cli/Check.h"

#include "editing/Opening.h"
#include "editing/Problems.h"
#include "support/Failure.h"
#include "support/Text.h"

#include <iostream>

namespace brushback {
namespace {

bool isSound(const std::string& path)
{
    const Hierarchy tree{readMapFile(path).scene};
    const auto counts = countLevel(tree);
    std::cout << fmt::format("{}: {}, {}, {}, {}\n", path, counted(counts.entities, "entity", "entities"),
                             counted(counts.brushes, "brush", "brushes"), counted(counts.faces, "face", "faces"),
                             counted(counts.patches, "patch", "patches"));
    const auto problems = findProblems(tree);
    for (const auto& problem : problems) {
        std::cout << fmt::format("{}: line {}: {}\n", path, problem.line, problem.message);
    }
    return problems.empty();
}

} // namespace

int checkMaps(const std::vector<std::string>& paths)
{
    int status = 0;
    for (const auto& path : paths) {
        try {
            status = isSound(path) ? status : 1;
        } catch (const Failure& failure) {
            std::cerr << failure.what() << '\n';
            status = 1;
        }
    }
    return status;
}

} // namespace brushback
