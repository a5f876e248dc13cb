#include "cli/Compile.h"

#include "compile/Compilation.h"
#include "storage/Opening.h"

#include <algorithm>
#include <iostream>

namespace brushback {

void compileMap(const std::string& path, const std::string& profileName)
{
    const auto document = openDocument(path);
    const auto game = gameOf(document->scene());
    const auto profile = std::ranges::find_if(game.compileProfiles, [&](const CompileProfile& each) {
        return profileName.empty() || each.name == profileName;
    });
    if (profile == game.compileProfiles.end()) {
        throw Failure{"the game {} has no compile profile{}", game.name,
                      profileName.empty() ? "" : " named " + profileName};
    }
    Compilation{*document, game, *profile}.run([](std::string_view line) { std::cout << line << '\n' << std::flush; });
}

} // namespace brushback
