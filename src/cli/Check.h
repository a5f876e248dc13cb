#pragma once

#include <string>
#include <vector>

namespace brushback {

/// `brushback-cli check`. Returns the exit status.
int checkMaps(const std::vector<std::string>& paths, const std::string& definitions);

} // namespace brushback
