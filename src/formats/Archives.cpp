#include "formats/Archives.h"

#include "support/Failure.h"
#include "support/Text.h"

namespace brushback {
namespace {

constexpr std::size_t headerSize = 12;

std::string nameAt(std::string_view record, std::size_t offset, std::size_t room)
{
    const auto field = record.substr(offset, room);
    return std::string{field.substr(0, field.find('\0'))};
}

std::string readDirectory(const ByteSource& file, std::uint32_t offset, std::size_t count, std::size_t recordSize)
{
    if (count > mostArchiveEntries) {
        throw Failure{"it has more than {} entries", mostArchiveEntries};
    }
    auto directory = file(offset, count * recordSize);
    if (directory.size() != count * recordSize) {
        throw Failure{"it is cut short"};
    }
    return directory;
}

} // namespace

std::uint32_t wordAt(std::string_view bytes, std::size_t offset)
{
    if (bytes.size() < offset + 4) {
        throw Failure{"it is cut short"};
    }
    std::uint32_t word = 0;
    for (std::size_t index = 0; index < 4; ++index) {
        word |= std::uint32_t{static_cast<unsigned char>(bytes[offset + index])} << (8 * index);
    }
    return word;
}

WadDirectory readWadDirectory(const ByteSource& file)
{
    constexpr std::size_t recordSize = 32;
    const auto header = file(0, headerSize);
    if (!header.starts_with("WAD2") && !header.starts_with("WAD3")) {
        throw Failure{"it is no WAD2 or WAD3 file"};
    }
    WadDirectory wad{.hasOwnColours = header[3] == '3'};
    const auto directory = readDirectory(file, wordAt(header, 8), wordAt(header, 4), recordSize);
    for (std::string_view record = directory; !record.empty(); record.remove_prefix(recordSize)) {
        ArchiveEntry entry{nameAt(record, 16, 16), wordAt(record, 0), wordAt(record, 4)};
        if (record[12] == (wad.hasOwnColours ? 0x43 : 0x44)) {
            wad.textures.push_back(std::move(entry));
        } else if (equalsIgnoringCase(entry.name, "palette")) {
            wad.palette = std::move(entry);
        }
    }
    return wad;
}

std::vector<ArchiveEntry> readPakDirectory(const ByteSource& file)
{
    constexpr std::size_t recordSize = 64;
    const auto header = file(0, headerSize);
    if (!header.starts_with("PACK")) {
        throw Failure{"it is no PAK file"};
    }
    std::vector<ArchiveEntry> entries;
    const auto directory = readDirectory(file, wordAt(header, 4), wordAt(header, 8) / recordSize, recordSize);
    for (std::string_view record = directory; !record.empty(); record.remove_prefix(recordSize)) {
        entries.push_back({nameAt(record, 0, 56), wordAt(record, 56), wordAt(record, 60)});
    }
    return entries;
}

} // namespace brushback
