#include "game/GameFiles.h"

#include "support/Failure.h"
#include "support/Text.h"

#include <QDir>
#include <QDirIterator>

#include <zip.h>

#include <algorithm>
#include <fstream>
#include <mutex>

namespace brushback {
namespace {

void addIfWanted(GameFiles& game, std::string name, FileReader read)
{
    std::ranges::replace(name, '\\', '/');
    if (game.topFolders.contains(GameFiles::topFolderOf(name))) {
        game.files.push_back({std::move(name), std::move(read)});
    }
}

void requireReadableSize(std::uint64_t size)
{
    if (size > largestArchiveEntry) {
        throw Failure{"it is larger than the limit of {} MiB", largestArchiveEntry >> 20};
    }
}

class ZipArchive {
public:
    explicit ZipArchive(const Path& file) : m_zip{zip_open(utf8Of(file).c_str(), ZIP_RDONLY, nullptr), zip_discard}
    {
        if (!m_zip) {
            throw Failure{"it is no ZIP archive, or is damaged"};
        }
        if (count() > mostArchiveEntries) {
            throw Failure{"it has more than {} entries", mostArchiveEntries};
        }
    }

    std::size_t count() const { return zip_get_num_entries(m_zip.get(), 0); }
    std::string name(std::size_t index) const
    {
        const auto* text = zip_get_name(m_zip.get(), index, ZIP_FL_ENC_RAW);
        return text != nullptr ? text : "";
    }
    std::string read(std::size_t index)
    {
        const std::scoped_lock lock{m_mutex};
        zip_stat_t status{};
        zip_stat_index(m_zip.get(), index, 0, &status);
        requireReadableSize(status.size);
        std::string bytes(status.size, '\0');
        const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file{zip_fopen_index(m_zip.get(), index, 0),
                                                                      zip_fclose};
        if (!file || zip_fread(file.get(), bytes.data(), bytes.size()) != std::ssize(bytes)) {
            throw Failure{"it cannot be unpacked"};
        }
        return bytes;
    }

private:
    std::unique_ptr<zip_t, decltype(&zip_discard)> m_zip;
    std::mutex m_mutex;
};

void addArchive(GameFiles& game, const Path& archive)
{
    if (equalsIgnoringCase(utf8Of(archive.extension()), ".pak")) {
        for (const auto& entry : readPakDirectory(sourceOf(archive))) {
            addIfWanted(game, entry.name, readerOf(archive, entry));
        }
        return;
    }
    const auto zip = std::make_shared<ZipArchive>(archive);
    for (std::size_t index = 0; index < zip->count(); ++index) {
        addIfWanted(game, zip->name(index), [zip, index] { return zip->read(index); });
    }
}

void addArchives(GameFiles& game, const QDir& root)
{
    // As in the games, pak1 overrides pak0.
    for (const auto& archive :
         root.entryInfoList({"*.pak", "*.pk3", "*.pk4"}, QDir::Files, QDir::Name | QDir::IgnoreCase | QDir::Reversed)) {
        try {
            addArchive(game, archive.filesystemFilePath());
        } catch (const Failure& failure) {
            game.faults.push_back(fmt::format("{}: {}", archive.filePath().toStdString(), failure.what()));
        }
    }
}

void addWalk(GameFiles& game, const QDir& root, const QString& folder, QDirIterator::IteratorFlags flags)
{
    QDirIterator walk{root.filePath(folder), QDir::Files, flags};
    for (std::size_t count = 0; walk.hasNext() && count < mostArchiveEntries; ++count) {
        const auto file = walk.next();
        addIfWanted(game, root.relativeFilePath(file).toStdString(), [path = Path{file.toStdU16String()}] {
            requireReadableSize(stampOf(path).size);
            return readFile(ordinaryFile(path));
        });
    }
}

void addLooseFiles(GameFiles& game, const QDir& root)
{
    if (game.topFolders.contains("")) {
        addWalk(game, root, {}, QDirIterator::NoIteratorFlags);
    }
    for (const auto& name : root.entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        if (game.topFolders.contains(lowerCase(name.toStdString()))) {
            addWalk(game, root, name, QDirIterator::Subdirectories | QDirIterator::FollowSymlinks);
        }
    }
}

} // namespace

ByteSource sourceOf(const Path& file)
{
    return [file](std::uint64_t offset, std::uint64_t size) {
        requireReadableSize(size);
        std::ifstream opened;
        if (std::error_code error; std::filesystem::is_regular_file(file, error)) {
            opened.open(file, std::ios::binary);
        }
        if (!opened.is_open()) {
            throw Failure{"it cannot be opened"};
        }
        const auto fileSize = stampOf(file).size;
        std::string bytes(std::min(size, fileSize - std::min(offset, fileSize)), '\0');
        opened.seekg(static_cast<std::streamoff>(offset)).read(bytes.data(), std::ssize(bytes));
        bytes.resize(opened.gcount());
        return bytes;
    };
}

FileReader readerOf(const Path& archive, const ArchiveEntry& entry)
{
    return [source = sourceOf(archive), offset = entry.offset, size = entry.size] { return source(offset, size); };
}

GameFiles::GameFiles(std::vector<Path> roots, TopFolders wanted, Precedence precedence)
    : folders{std::move(roots)}, topFolders{std::move(wanted)}
{
    for (std::set<Path> seen; const auto& folder : folders) {
        if (topFolders.empty() || !seen.insert(canonicalOf(folder)).second) {
            continue;
        }
        const QDir root{folder};
        if (precedence == Precedence::LooseFirst) {
            addLooseFiles(*this, root);
            addArchives(*this, root);
        } else {
            addArchives(*this, root);
            addLooseFiles(*this, root);
        }
    }
}

std::string GameFiles::topFolderOf(std::string_view name)
{
    const auto slash = name.find('/');
    return slash == std::string_view::npos ? std::string{} : lowerCase(name.substr(0, slash));
}

std::string GameFiles::read(std::string_view name) const
{
    const auto found =
        std::ranges::find_if(files, [&](const File& file) { return equalsIgnoringCase(file.name, name); });
    return found != files.end() ? found->read() : std::string{};
}

} // namespace brushback
