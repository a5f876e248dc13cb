#pragma once

#include "commands/Command.h"

namespace brushback {

enum class Listed : std::uint8_t { Brushes, Patches, Entities, Groups, Selection, All };

void printList(const MapDocument& document, std::ostream& output, Listed subject);
void printStats(const MapDocument& document, std::ostream& output);
void printHistory(const MapDocument& document, std::ostream& output);
void printEcho(const MapDocument& document, std::ostream& output, const std::string& text);
void printHelp(const MapDocument& document, std::ostream& output, const std::string& wanted);

} // namespace brushback
