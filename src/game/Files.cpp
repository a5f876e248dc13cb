#include "game/Files.h"

#include "support/Failure.h"

#include <QFile>
#include <QSaveFile>
#include <QUuid>

#include <algorithm>
#include <cstdio>
#include <memory>

namespace brushback {
namespace {

QString qtNameOf(const Path& path)
{
    return QString::fromStdString(utf8Of(path));
}

/// The name that an entry of `folder` has, but for letter case. Of several, the first in the alphabet.
Path spellingIn(const Path& folder, const Path& name)
{
    const auto wanted = qtNameOf(name);
    std::optional<Path> found;
    std::error_code error;
    for (std::filesystem::directory_iterator entry{folder.empty() ? "." : folder, error}, end; !error && entry != end;
         entry.increment(error)) {
        if (const auto each = entry->path().filename(); qtNameOf(each).compare(wanted, Qt::CaseInsensitive) == 0) {
            found = std::min(found.value_or(each), each);
        }
    }
    return found.value_or(name);
}

bool isUtf8Name(const Path& path)
{
    return qtNameOf(path).toStdString() == utf8Of(path);
}

/// Gives the cause if it fails.
std::optional<std::string> replaceFile(const Path& path, const std::vector<std::string>& blocks)
{
    QSaveFile file{qtNameOf(path)};
    // Qt 6.4 names the cause of a failed write only if nothing of it was written, and commit() overlooks a failure
    // to flush. So the file is unbuffered, and a short write is followed by another.
    const auto writeBlock = [&](std::string_view block) {
        for (qint64 count = 0; !block.empty() && (count = file.write(block.data(), std::ssize(block))) > 0;) {
            block.remove_prefix(static_cast<std::size_t>(count));
        }
        return block.empty();
    };
    if (!file.open(QFile::WriteOnly | QFile::Unbuffered) || !std::ranges::all_of(blocks, writeBlock) ||
        !file.commit()) {
        return file.errorString().toStdString();
    }
    return std::nullopt;
}

/// Qt cannot name a file whose name is in an old code page, so it writes another, which then takes that name.
std::optional<std::string> replaceByRenaming(const Path& path, const std::vector<std::string>& blocks)
{
    if (!isUtf8Name(path.parent_path())) {
        return "the name of its folder is not UTF-8: rename the folder, or save elsewhere";
    }
    std::error_code error;
    const auto old = std::filesystem::status(path, error);
    if (exists(old) && (old.permissions() & std::filesystem::perms::owner_write) == std::filesystem::perms::none) {
        return "it is read-only";
    }
    const auto temporary = path.parent_path() / QUuid::createUuid().toString(QUuid::Id128).toStdString();
    if (auto cause = replaceFile(temporary, blocks)) {
        return cause;
    }
    if (exists(old)) {
        std::filesystem::permissions(temporary, old.permissions(), error);
    }
    std::filesystem::rename(temporary, path, error);
    if (error) {
        QFile::remove(temporary);
        return error.message();
    }
    return std::nullopt;
}

} // namespace

bool isPresent(const Path& path)
{
    std::error_code error;
    return std::filesystem::exists(path, error);
}

FileStamp stampOf(const Path& path)
{
    std::error_code error;
    const FileStamp stamp{std::filesystem::file_size(path, error), std::filesystem::last_write_time(path, error)};
    return error ? FileStamp{} : stamp;
}

Path canonicalOf(const Path& path)
{
    std::error_code error;
    auto canonical = std::filesystem::weakly_canonical(std::filesystem::absolute(path, error), error);
    return error ? path : canonical;
}

std::optional<Path> findIgnoringCase(const Path& path)
{
    if (isPresent(path)) {
        return path;
    }
    auto found = path.root_path();
    for (const auto& part : path.relative_path()) {
        found /= isPresent(found / part) ? part : spellingIn(found, part);
        if (!isPresent(found)) {
            return std::nullopt;
        }
    }
    return found;
}

std::string utf8Of(const Path& path)
{
    const auto text = path.u8string();
    return {text.begin(), text.end()};
}

Path pathOfUtf8(std::string_view text)
{
    return std::u8string{text.begin(), text.end()};
}

bool areInOneFolder(const Path& first, const Path& second)
{
    return canonicalOf(first).parent_path() == canonicalOf(second).parent_path();
}

Path ordinaryFile(Path path)
{
    if (std::error_code error; std::filesystem::is_other(path, error)) {
        throw Failure{"{}: this is no ordinary file", utf8Of(path)};
    }
    return path;
}

std::string readFile(const Path& path)
{
    if (std::error_code error; std::filesystem::is_directory(path, error)) {
        throw Failure{"{}: this is a folder", utf8Of(path)};
    }
    // The C library takes any bytes as a name, and Qt alone knows the files that are built in.
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> handle{std::fopen(path.string().c_str(), "rb"), std::fclose};
    QFile file{handle ? Path{} : path};
    const bool isOpen = handle ? file.open(handle.get(), QFile::ReadOnly) : file.open(QFile::ReadOnly);
    if (static_cast<std::uint64_t>(file.size()) > largestFile) {
        throw Failure{"{}: it is larger than the limit of {} GiB", utf8Of(path), largestFile >> 30};
    }
    // Straight into the result, since a map can be large. A pipe has no size, and comes with the rest.
    std::string bytes(file.size(), '\0');
    if (isOpen) {
        bytes.resize(std::max<qint64>(0, file.read(bytes.data(), std::ssize(bytes))));
        bytes += file.readAll().toStdString();
    }
    if (file.error() != QFile::NoError) {
        throw Failure{"{}: cannot read it: {}", utf8Of(path), file.errorString().toStdString()};
    }
    return bytes;
}

void requireNotUtf16(std::string_view text, std::string_view subject)
{
    const bool hasMark = text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF");
    const bool hasWideLetters = text.size() >= 4 && (text[0] == 0) != (text[1] == 0) &&
                                (text[0] == 0) == (text[2] == 0) && (text[1] == 0) == (text[3] == 0);
    if (hasMark || hasWideLetters) {
        throw Failure{"{} is UTF-16 text: save it as ANSI or UTF-8", subject};
    }
}

void writeFile(const Path& path, const std::vector<std::string>& blocks)
{
    const auto whole = canonicalOf(path);
    if (const auto cause = isUtf8Name(whole) ? replaceFile(isUtf8Name(path) ? path : whole, blocks)
                                             : replaceByRenaming(whole, blocks)) {
        throw Failure{"{}: cannot write it: {}", utf8Of(path), *cause};
    }
}

Path pathOfWritten(std::string_view written)
{
    std::string text{written};
    std::ranges::replace(text, '\\', '/');
    return pathOfUtf8(text);
}

Path resolveIn(const Path& folder, std::string_view written)
{
    const auto path = (canonicalOf(folder) / pathOfWritten(written)).lexically_normal();
    return findIgnoringCase(path).value_or(path);
}

Path resolvePath(std::string_view written, const Path& map)
{
    return resolveIn(canonicalOf(map.empty() ? "untitled" : map).parent_path(), written);
}

Path MapLocation::locate(std::string_view written) const
{
    auto here = resolvePath(written, file);
    if (!isPresent(here)) {
        for (const auto& former : formerFiles) {
            if (auto there = resolvePath(written, former); isPresent(there)) {
                return there;
            }
        }
    }
    return here;
}

std::string writtenPath(const Path& file, const Path& map)
{
    const auto whole = canonicalOf(file);
    const auto text =
        (map.empty() ? whole : whole.lexically_proximate(canonicalOf(map).parent_path())).generic_u8string();
    return {text.begin(), text.end()};
}

} // namespace brushback
