#include "support/GameData.h"

#include <zip.h>

namespace brushback {
namespace {

std::string words(std::initializer_list<std::size_t> values)
{
    std::string bytes;
    for (const auto value : values) {
        for (int shift = 0; shift < 32; shift += 8) {
            bytes += static_cast<char>(value >> shift);
        }
    }
    return bytes;
}

std::string padded(std::string text, std::size_t size)
{
    text.resize(size);
    return text;
}

std::string pixels(char left)
{
    std::string bytes;
    for (int row = 0; row < 16; ++row) {
        bytes += std::string(16, left) + std::string(16, '\xFF');
    }
    return bytes + std::string(128 + 32 + 8, left);
}

} // namespace

std::string paletteBytes(char blue)
{
    std::string bytes;
    for (int index = 0; index < 256; ++index) {
        bytes += {static_cast<char>(index), static_cast<char>(255 - index), blue};
    }
    return bytes;
}

std::string miptexBytes(char left, const std::string& palette)
{
    return padded("inner", 16) + words({32, 16, 40, 552, 680, 712}) + pixels(left) + std::string{"\0\1", 2} + palette;
}

std::string walBytes(char left)
{
    return padded({}, 32) + words({32, 16, 100, 612, 740, 772}) + padded({}, 32) + words({8, 32, 300}) + pixels(left);
}

std::string tgaBytes(char red)
{
    return padded({0, 0, 10}, 12) + std::string{2, 0, 1, 0, 24, 0, '\x81', 0, 0, red};
}

std::string wadBytes(const NamedBytes& textures, char version)
{
    std::string body;
    std::string directory;
    for (const auto& [name, bytes] : textures) {
        const char type = name == "PALETTE" ? 0x40 : version == '2' ? 0x44 : 0x43;
        directory += words({12 + body.size(), bytes.size(), bytes.size()}) + padded({type}, 4) + padded(name, 16);
        body += bytes;
    }
    return std::string{"WAD"} + version + words({textures.size(), 12 + body.size()}) + body + directory;
}

std::string pakBytes(const NamedBytes& files)
{
    std::string body;
    std::string directory;
    for (const auto& [name, bytes] : files) {
        directory += padded(name, 56) + words({12 + body.size(), bytes.size()});
        body += bytes;
    }
    return "PACK" + words({12 + body.size(), directory.size()}) + body + directory;
}

void writeZip(const Path& file, const NamedBytes& files)
{
    auto* zip = zip_open(file.c_str(), ZIP_CREATE | ZIP_TRUNCATE, nullptr);
    for (const auto& [name, bytes] : files) {
        zip_file_add(zip, name.c_str(), zip_source_buffer(zip, bytes.data(), bytes.size(), 0), 0);
    }
    zip_close(zip);
}

std::string writeProgram(const Path& file, const std::string& script)
{
    writeFile(file, {"#!/bin/sh\n", script, "\n"});
    std::filesystem::permissions(file, std::filesystem::perms::owner_all);
    return '"' + file.string() + '"';
}

void writeCompilers(const Path& folder)
{
    writeProgram(folder / "qbsp", R"sh(
if [ "$1" = -wadpath ]; then wadpath=$2; shift 2; else wadpath=${1%/*}; fi
map=$1 bsp=${1%.map}.bsp
value() { sed -n "s/^\"$1\" \"\(.*\)\"/\1/p" "$map"; }
if grep -q '"[^"]\{1024,\}"$' "$map"; then echo 'Token too large'; exit 1; fi
wads=$(value _wad); [ -n "$wads" ] || wads=$(value wad)
: > "$bsp"
IFS=';'
for wad in $wads; do
    case $wad in /*) ;; *) wad=$wadpath/$wad ;; esac
    [ -f "$wad" ] && cat "$wad" >> "$bsp"
done
part=$(value _external_map); [ -z "$part" ] || cat "$part" >> "$bsp" || exit 1
cat "$map" >> "$bsp"
printf '\r  1%%\r 50%%\r*** WARNING 06: No info_player_deathmatch\n\r 99%%\r100%%\rdone\r\n')sh");
    writeProgram(folder / "vis", R"(for bsp; do :; done; [ -f "$bsp" ])");
    writeProgram(folder / "light", R"sh(for bsp; do :; done
if grep -aq '^"_color"' "$bsp"; then grep -a '^"_color"' "$bsp" > "${bsp%.bsp}.lit"; fi)sh");
}

} // namespace brushback
