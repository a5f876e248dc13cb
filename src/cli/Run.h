#pragma once

#include "storage/Opening.h"

namespace brushback {

struct RunOptions {
    std::string map;
    std::string script;
    std::string format{dialects().front().name};
    bool keepsGoing = false;
    MapOptions document;
};

/// `brushback-cli run`. Returns the exit status.
int runScript(const RunOptions& options);

} // namespace brushback
