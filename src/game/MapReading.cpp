#include "game/MapReading.h"

#include "support/Failure.h"

namespace brushback {

ReadMap readMapFile(const Path& path, const Progress& progress)
{
    return readNamedMap(path, readFile(path), progress);
}

ReadMap readNamedMap(const Path& path, std::string_view text, const Progress& progress)
{
    try {
        return readMap(text, progress);
    } catch (const Failure& failure) {
        throw Failure{"{}: {}", utf8Of(path), failure.what()};
    }
}

} // namespace brushback
