#pragma once

#include "history/Types.h"
#include "history/journal/Database.h"

#include <deque>
#include <stop_token>
#include <vector>

namespace brushback {

/// A journal counts no references, which would cost every step dozens of writes. Instead a sweep reads its packs once,
/// from the newest back, and learns each chunk's last use from its parents, which always come first. Steps may be
/// added meanwhile through another connection: no read lasts long enough to hold up the log.
struct Sweep {
    Database& database;
    /// Chunks from here on are left alone.
    DiskId end;
    /// A sweep that is asked to stop throws.
    std::stop_token stop;

    /// The oldest step from which on all steps, with `present` and the states that marks keep, fit into `budget`; or
    /// the newest.
    StepId oldestStepWithin(ByteCount budget, StepId present) const;
    /// The chunks that neither a row of the steps table nor one of `known` reaches, in ascending order.
    std::deque<DiskId> unusedChunks(const std::vector<DiskId>& known) const;
};

} // namespace brushback
