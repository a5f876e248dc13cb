#include "commands/Topics.h"

#include <span>

namespace brushback {

std::span<const Command> commandTable()
{
    static const auto table = [] {
        Commands all;
        for (const auto& topic : {historyCommands(), pastCommands(), objectCommands(), transformCommands(),
                                  selectionCommands(), brushCommands(), textureCommands(), structureCommands(),
                                  visibilityCommands(), prefabCommands(), fileCommands(), reportCommands()}) {
            all.insert(all.end(), topic.begin(), topic.end());
        }
        return all;
    }();
    return table;
}

} // namespace brushback
