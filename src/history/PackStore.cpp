#include "history/PackStore.h"

#include "history/Compression.h"
#include "support/Bytes.h"
#include "support/Parallel.h"

#include <algorithm>

namespace brushback {
namespace {

constexpr std::size_t smallPayload = 160;
constexpr std::array<std::size_t, 2> packSizes{std::size_t{4} << 10, std::size_t{16} << 10};
constexpr std::size_t mostUncompressedPacks = 256;
constexpr std::size_t allocatorOverhead = 24;

template <typename Container>
void makeRoom(Container& container, std::size_t size)
{
    if (container.capacity() < size) {
        container.reserve(std::max(size, container.capacity() * 2));
    }
}

} // namespace

std::uint64_t PackStore::Pack::shareOf(std::uint32_t rawBytes) const
{
    const std::uint64_t stored = data.size() + sizeof(Pack) + allocatorOverhead;
    return rawSize == 0 ? 0 : (stored * rawBytes + rawSize - 1) / rawSize;
}

template <typename Change>
void PackStore::update(std::uint32_t index, Change change)
{
    auto& pack = m_packs[index];
    const auto charged = pack.shareOf(pack.rawSize - pack.exemptSize);
    const auto garbage = pack.shareOf(pack.deadSize);
    change(pack);
    m_chargedBytes += pack.shareOf(pack.rawSize - pack.exemptSize) - charged;
    m_garbageBytes += pack.shareOf(pack.deadSize) - garbage;
}

std::uint32_t PackStore::newPack()
{
    if (m_freePacks.empty()) {
        makeRoom(m_freePacks, m_packs.size() + 1);
        m_packs.emplace_back();
        return static_cast<std::uint32_t>(m_packs.size() - 1);
    }
    const auto index = m_freePacks.back();
    m_freePacks.pop_back();
    return index;
}

void PackStore::close(std::uint32_t index)
{
    std::ranges::replace(m_openPacks, index, noPack);
}

PackSlot PackStore::add(ChunkId owner, std::string_view payload)
{
    if (m_fullPacks.size() >= mostUncompressedPacks) {
        compressFullPacks();
    }
    const std::size_t lane = payload.size() <= smallPayload ? 0 : 1;
    const bool isAlone = payload.size() >= packSizes[lane];
    if (!isAlone && m_openPacks[lane] == noPack) {
        m_openPacks[lane] = newPack();
        m_packs[m_openPacks[lane]].data.reserve(packSizes[lane] * 5 / 4);
    }
    ByteWriter header;
    header.varint(number(owner));
    header.varint(payload.size());

    const auto index = isAlone ? newPack() : m_openPacks[lane];
    const PackSlot slot{index, static_cast<std::uint16_t>(m_packs[index].rawSize),
                        static_cast<std::uint16_t>(isAlone ? 0 : header.size() + payload.size())};
    makeRoom(m_packs[index].data, m_packs[index].rawSize + header.size() + payload.size());
    makeRoom(m_fullPacks, m_fullPacks.size() + 1);
    update(index, [&](Pack& pack) {
        pack.data.append(header.view()).append(payload);
        pack.rawSize = static_cast<std::uint32_t>(pack.data.size());
    });
    if (m_packs[index].rawSize >= packSizes[lane]) {
        close(index);
        m_fullPacks.push_back(index);
    }
    return slot;
}

void PackStore::remove(PackSlot slot)
{
    auto& pack = m_packs[slot.pack];
    if (!pack.isQueued && pack.deadSize + pack.sizeOf(slot) < pack.rawSize) {
        m_packsWithGarbage.push_back(slot.pack);
        pack.isQueued = true;
    }
    update(slot.pack, [&](Pack&) {
        pack.deadSize += pack.sizeOf(slot);
        if (pack.deadSize == pack.rawSize) {
            std::string{}.swap(pack.data);
            pack = {.isQueued = pack.isQueued};
        }
    });
    if (pack.rawSize == 0) {
        close(slot.pack);
        std::erase(m_fullPacks, slot.pack);
        m_freePacks.push_back(slot.pack);
        for (auto& unpacked : m_unpacked) {
            unpacked.pack = unpacked.pack == slot.pack ? noPack : unpacked.pack;
        }
    }
    // A pack stays queued until it is freed, even while it is being evacuated.
    while (!m_packsWithGarbage.empty() && m_packs[m_packsWithGarbage.front()].deadSize == 0) {
        m_packs[m_packsWithGarbage.front()].isQueued = false;
        m_packsWithGarbage.pop_front();
    }
}

std::string_view PackStore::rawBytes(std::uint32_t index) const
{
    const auto& pack = m_packs[index];
    if (!pack.isCompressed) {
        return pack.data;
    }
    if (const auto found = std::ranges::find(m_unpacked, index, &Unpacked::pack); found != m_unpacked.end()) {
        return found->bytes;
    }
    auto& unpacked = m_unpacked[m_nextUnpacked++ % m_unpacked.size()];
    unpacked.pack = noPack;
    decompress(pack.data, unpacked.bytes);
    unpacked.pack = index;
    return unpacked.bytes;
}

std::string_view PackStore::read(PackSlot slot) const
{
    ByteReader reader{rawBytes(slot.pack).substr(slot.offset)};
    reader.varint();
    return reader.text();
}

void PackStore::setExempt(PackSlot slot, bool isExempt)
{
    update(slot.pack, [&](Pack& pack) {
        pack.exemptSize = isExempt ? pack.exemptSize + pack.sizeOf(slot) : pack.exemptSize - pack.sizeOf(slot);
    });
}

void PackStore::compressFullPacks()
{
    std::vector<std::string> compressed(m_fullPacks.size());
    parallelFor(m_fullPacks.size(), 8, [&](std::size_t index) {
        const auto& raw = m_packs[m_fullPacks[index]].data;
        compressed[index] = compress(raw, raw.size() < packSizes[1] ? Effort::Quick : Effort::Normal);
    });
    for (std::size_t index = 0; index < m_fullPacks.size(); ++index) {
        update(m_fullPacks[index], [&](Pack& pack) {
            pack.data.swap(compressed[index]);
            pack.isCompressed = true;
        });
    }
    m_fullPacks.clear();
}

std::vector<PackStore::Resident> PackStore::evacuate()
{
    const auto index = m_packsWithGarbage.front();
    close(index);

    std::vector<Resident> residents;
    const auto bytes = rawBytes(index);
    for (ByteReader reader{bytes}; !reader.atEnd();) {
        const auto offset = bytes.size() - reader.rest().size();
        const auto owner = static_cast<ChunkId>(reader.varint());
        const auto payload = reader.text();
        const auto size = bytes.size() - reader.rest().size() - offset;
        residents.push_back({owner,
                             {index, static_cast<std::uint16_t>(offset), static_cast<std::uint16_t>(size)},
                             std::string{payload}});
    }
    return residents;
}

} // namespace brushback
