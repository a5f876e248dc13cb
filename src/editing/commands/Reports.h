#pragma once

#include "editing/commands/Command.h"

namespace brushback {

void printList(const Document& document, Arguments& arguments, std::ostream& output);
void printStats(const Document& document, Arguments& arguments, std::ostream& output);
void printHistory(const Document& document, Arguments& arguments, std::ostream& output);
void printEcho(const Document& document, Arguments& arguments, std::ostream& output);
void printHelp(const Document& document, Arguments& arguments, std::ostream& output);

} // namespace brushback
