#include "editing/games/GameFiles.h"

#include "support/Failure.h"
#include "support/Text.h"

#include <QDir>
#include <QDirIterator>

#include <zip.h>

#include <algorithm>
#include <mutex>

namespace brushback {
namespace {

using Files = std::vector<GameFiles::File>;

constexpr std::array<std::string_view, 5> wantedFolders{"textures", "scripts", "materials", "gfx", "pics"};

void addIfWanted(Files& files, std::string name, FileReader read)
{
    std::ranges::replace(name, '\\', '/');
    const auto top = lowerCase(name.substr(0, name.find('/')));
    if (std::ranges::count(wantedFolders, top) > 0) {
        files.push_back({std::move(name), std::move(read)});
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

void addArchive(Files& files, const Path& archive)
{
    if (equalsIgnoringCase(utf8Of(archive.extension()), ".pak")) {
        for (const auto& entry : readPakDirectory(sourceOf(archive))) {
            addIfWanted(files, entry.name, readerOf(archive, entry));
        }
        return;
    }
    const auto zip = std::make_shared<ZipArchive>(archive);
    for (std::size_t index = 0; index < zip->count(); ++index) {
        addIfWanted(files, zip->name(index), [zip, index] { return zip->read(index); });
    }
}

void addLooseFiles(Files& files, const QDir& root, const QString& folder)
{
    QDirIterator walk{root.filePath(folder), QDir::Files, QDirIterator::Subdirectories | QDirIterator::FollowSymlinks};
    for (std::size_t count = 0; walk.hasNext() && count < mostArchiveEntries; ++count) {
        const auto file = walk.next();
        files.push_back({root.relativeFilePath(file).toStdString(), [path = Path{file.toStdU16String()}] {
                             requireReadableSize(stampOf(path).size);
                             return readFile(ordinaryFile(path));
                         }});
    }
}

} // namespace

ByteSource sourceOf(const Path& file)
{
    return [file](std::uint64_t offset, std::uint64_t size) {
        requireReadableSize(size);
        QFile opened{file};
        if (!QFileInfo{opened}.isFile() || !opened.open(QFile::ReadOnly)) {
            throw Failure{"it cannot be opened"};
        }
        opened.seek(static_cast<qint64>(offset));
        return opened
            .read(std::clamp<qint64>(opened.size() - static_cast<qint64>(offset), 0, static_cast<qint64>(size)))
            .toStdString();
    };
}

FileReader readerOf(const Path& archive, const ArchiveEntry& entry)
{
    return [source = sourceOf(archive), offset = entry.offset, size = entry.size] { return source(offset, size); };
}

void GameFiles::addFolder(const Path& folder)
{
    const QDir root{folder};
    for (const auto& name : root.entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        if (std::ranges::count(wantedFolders, name.toLower().toStdString()) > 0) {
            addLooseFiles(files, root, name);
        }
    }
    // As in the games, pak1 overrides pak0.
    for (const auto& archive :
         root.entryInfoList({"*.pak", "*.pk3", "*.pk4"}, QDir::Files, QDir::Name | QDir::IgnoreCase | QDir::Reversed)) {
        try {
            addArchive(files, archive.filesystemFilePath());
        } catch (const Failure& failure) {
            faults.push_back(fmt::format("{}: {}", archive.filePath().toStdString(), failure.what()));
        }
    }
}

std::string GameFiles::read(std::string_view name) const
{
    const auto found =
        std::ranges::find_if(files, [&](const File& file) { return equalsIgnoringCase(file.name, name); });
    return found != files.end() ? found->read() : std::string{};
}

} // namespace brushback
