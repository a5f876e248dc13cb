#pragma once

#include "game/Files.h"
#include "history/Step.h"
#include "scene/Node.h"

namespace brushback {

/// The marks that the editor keeps beside its steps. docs/journal-format.md describes them.
namespace marks {

constexpr std::string_view path = "path";
constexpr std::string_view file = "file";
constexpr std::string_view fileChanged = "file-changed";
constexpr std::string_view fileWritten = "file-written";
constexpr std::string_view serial = "serial";
constexpr std::string_view conflict = "conflict";
constexpr std::string_view lastRun = "last-run";
constexpr std::string_view lastId = "last-id";
constexpr std::string_view formerPathPrefix = "former-path:";
constexpr std::string_view savePrefix = "save:";
constexpr std::string_view checkpointPrefix = "checkpoint:";
constexpr std::string_view inheritedPrefix = "inherited:";
constexpr std::string_view outsidePrefix = "outside:";
constexpr std::string_view stalePrefix = "stale:";
constexpr std::string_view copiedPrefix = "copied:";

inline std::string save(const Hash& fileHash)
{
    return std::string{savePrefix} + hexOf(fileHash);
}

inline std::string checkpoint(std::string_view name)
{
    return std::string{checkpointPrefix}.append(name);
}

// The data of History::positionMark, which is empty while a run is at work.
constexpr std::string_view interrupted = "interrupted";
constexpr std::string_view closed = "closed";
constexpr std::string_view absorbed = "absorbed";

} // namespace marks

/// The marks whose names start with `prefix`, by the rest of their names.
Marks marksUnder(const Marks& all, std::string_view prefix);

NodeId lastIdIn(const Marks& all);
MapLocation locationOf(const Path& map, const Marks& all);

/// A step's number, or a checkpoint's name.
StepId stepNamed(const Marks& all, std::string_view word);
bool isStepNumber(std::string_view word);

} // namespace brushback
