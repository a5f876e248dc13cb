#pragma once

// The little that neither Qt nor the standard library covers.

namespace brushback {

/// Starts loading memory into the cache. Any address will do, even null.
inline void prefetch([[maybe_unused]] const void* address)
{
#ifdef __GNUC__
    __builtin_prefetch(address);
#endif
}

} // namespace brushback
