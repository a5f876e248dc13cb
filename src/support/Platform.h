#pragma once

#include <csignal>

// The little that neither Qt nor the standard library covers.

namespace brushback {

/// Starts loading memory into the cache. Any address will do, even null.
inline void prefetch([[maybe_unused]] const void* address)
{
#ifdef __GNUC__
    __builtin_prefetch(address);
#endif
}

/// Turns a write past the process's limit on file size into an error, as on a full disk, rather than the end of it.
inline void survivePassingTheFileSizeLimit()
{
#ifdef SIGXFSZ
    std::signal(SIGXFSZ, SIG_IGN);
#endif
}

} // namespace brushback
