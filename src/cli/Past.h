#pragma once

#include <string>
#include <vector>

namespace brushback {

// These only read a map's journal, so they work while an editor has it open.

void printLog(const std::string& map, bool asJson);
/// `arguments` are MAP STEP STEP, or two maps.
void printDiff(const std::vector<std::string>& arguments, bool asJson);
void checkOut(const std::string& map, const std::string& step, const std::string& output);

} // namespace brushback
