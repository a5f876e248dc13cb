#pragma once

#include "commands/Command.h"

namespace brushback {

// The rows of the command table, by topic.

using Commands = std::vector<Command>;

Commands historyCommands();
Commands pastCommands();
Commands fileCommands();
Commands reportCommands();
Commands objectCommands();
Commands transformCommands();
Commands brushCommands();
Commands textureCommands();
Commands selectionCommands();
Commands visibilityCommands();
Commands structureCommands();
Commands prefabCommands();

} // namespace brushback
