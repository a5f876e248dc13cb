#include "editing/Files.h"

#include "support/Failure.h"

#include <QFile>
#include <QFileInfo>
#include <QSaveFile>

#include <algorithm>

namespace brushback {

std::string readFile(const Path& path)
{
    QFile file{path};
    if (QFileInfo{file}.isDir()) {
        throw Failure{"{}: this is a folder", path.string()};
    }
    if (static_cast<std::uint64_t>(file.size()) > largestFile) {
        throw Failure{"{}: it is larger than the limit of {} GiB", path.string(), largestFile >> 30};
    }
    const auto bytes = file.open(QFile::ReadOnly) ? file.readAll() : QByteArray{};
    if (file.error() != QFile::NoError) {
        throw Failure{"{}: cannot read it: {}", path.string(), file.errorString().toStdString()};
    }
    return bytes.toStdString();
}

void writeFile(const Path& path, const std::vector<std::string>& blocks)
{
    QSaveFile file{QString::fromStdU16String(path.u16string())};
    const auto writeBlock = [&](const std::string& block) {
        return file.write(block.data(), std::ssize(block)) == std::ssize(block);
    };
    // Qt 6.4's commit() does not notice when its own flush fails.
    if (!file.open(QFile::WriteOnly) || !std::ranges::all_of(blocks, writeBlock) || !file.flush() || !file.commit()) {
        throw Failure{"{}: cannot write it: {}", path.string(), file.errorString().toStdString()};
    }
}

} // namespace brushback
