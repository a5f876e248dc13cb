#include "editing/Files.h"

#include "support/Failure.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QRegularExpression>
#include <QSaveFile>

#include <algorithm>

namespace brushback {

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
    std::error_code error;
    if (std::filesystem::exists(path, error)) {
        return path;
    }
    auto found = path.root_path();
    for (const auto& part : path.relative_path()) {
        const auto names = std::filesystem::exists(found / part, error) ? QStringList{} : QDir{found}.entryList();
        const auto index =
            names.indexOf(QRegularExpression{QRegularExpression::escape(QString::fromStdString(utf8Of(part))),
                                             QRegularExpression::CaseInsensitiveOption});
        found /= index < 0 ? part : Path{names[index].toStdU16String()};
        if (!std::filesystem::exists(found, error)) {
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
    QFile file{path};
    if (QFileInfo{file}.isDir()) {
        throw Failure{"{}: this is a folder", utf8Of(path)};
    }
    if (static_cast<std::uint64_t>(file.size()) > largestFile) {
        throw Failure{"{}: it is larger than the limit of {} GiB", utf8Of(path), largestFile >> 30};
    }
    // Straight into the result, since a map can be large. A pipe has no size, and comes with the rest.
    std::string bytes(file.size(), '\0');
    if (file.open(QFile::ReadOnly)) {
        bytes.resize(std::max<qint64>(0, file.read(bytes.data(), std::ssize(bytes))));
        bytes += file.readAll().toStdString();
    }
    if (file.error() != QFile::NoError) {
        throw Failure{"{}: cannot read it: {}", utf8Of(path), file.errorString().toStdString()};
    }
    return bytes;
}

void writeFile(const Path& path, const std::vector<std::string>& blocks)
{
    QSaveFile file{QString::fromStdU16String(path.u16string())};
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
        throw Failure{"{}: cannot write it: {}", utf8Of(path), file.errorString().toStdString()};
    }
}

Path resolveIn(const Path& folder, std::string_view written)
{
    std::string text{written};
    std::ranges::replace(text, '\\', '/');
    return (canonicalOf(folder) / pathOfUtf8(text)).lexically_normal();
}

Path resolvePath(std::string_view written, const Path& map)
{
    return resolveIn(canonicalOf(map.empty() ? "untitled" : map).parent_path(), written);
}

Path MapLocation::locate(std::string_view written) const
{
    auto here = resolvePath(written, file);
    std::error_code error;
    if (!std::filesystem::exists(here, error)) {
        for (const auto& former : formerFiles) {
            if (auto there = resolvePath(written, former); std::filesystem::exists(there, error)) {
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
