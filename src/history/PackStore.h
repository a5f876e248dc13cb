#pragma once

#include "history/Types.h"

#include <deque>
#include <string>
#include <vector>

namespace brushback {

struct PackSlot {
    std::uint32_t pack = 0;
    std::uint16_t offset = 0;
    /// 0 for a payload so large that it has the pack to itself.
    std::uint16_t size = 0;

    bool operator==(const PackSlot&) const = default;
};

/// Keeps chunk payloads in small packs, because zstd gains little on one chunk alone, and counts their bytes.
class PackStore {
public:
    struct Resident {
        ChunkId owner;
        PackSlot slot;
        std::string payload;
    };

    // If one of these runs out of memory, it has changed nothing.
    PackSlot add(ChunkId owner, std::string_view payload);
    void remove(PackSlot slot);

    /// The view lasts until the next call on this store.
    std::string_view read(PackSlot slot) const;

    /// An exempt payload's share of its pack is left out of chargedBytes().
    void setExempt(PackSlot slot, bool isExempt);

    /// Compresses the packs that have filled up, on every core.
    void compressFullPacks();

    /// All that was ever added to the pack that has had garbage for longest. The pack is freed once those that are
    /// still alive have been added again and removed from their old slots. Requires garbageBytes() > 0.
    std::vector<Resident> evacuate();

    std::uint64_t garbageBytes() const { return m_garbageBytes; }
    std::uint64_t chargedBytes() const { return m_chargedBytes; }

private:
    static constexpr std::uint32_t noPack = ~0U;

    struct Pack {
        std::string data;
        std::uint32_t rawSize = 0;
        std::uint32_t deadSize = 0;
        std::uint32_t exemptSize = 0;
        bool isCompressed = false;
        bool isQueued = false;

        std::uint64_t shareOf(std::uint32_t rawBytes) const;
        std::uint32_t sizeOf(PackSlot slot) const { return slot.size == 0 ? rawSize : slot.size; }
    };

    struct Unpacked {
        std::uint32_t pack = noPack;
        std::string bytes;
    };

    template <typename Change>
    void update(std::uint32_t index, Change change);
    std::uint32_t newPack();
    void close(std::uint32_t index);
    std::string_view rawBytes(std::uint32_t index) const;

    std::deque<Pack> m_packs;
    std::vector<std::uint32_t> m_freePacks;
    std::vector<std::uint32_t> m_fullPacks;
    std::deque<std::uint32_t> m_packsWithGarbage;
    /// Small payloads fill their own packs, so that undoing a move need not unpack the large ones around them.
    std::array<std::uint32_t, 2> m_openPacks{noPack, noPack};
    mutable std::array<Unpacked, 16> m_unpacked;
    mutable std::size_t m_nextUnpacked = 0;
    std::uint64_t m_chargedBytes = 0;
    std::uint64_t m_garbageBytes = 0;
};

} // namespace brushback
