#pragma once

#include "storage/MapDocument.h"

#include <chrono>

namespace brushback {

/// Each set of measurements runs in a process of its own, so that its memory is its own, and prints its figures.
void report(std::string_view name, double value, std::optional<double> ofUndo = std::nullopt);

template <typename Work>
double milliseconds(const Work& work)
{
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>{std::chrono::steady_clock::now() - start}.count();
}

/// 0.5 is the median.
double quantile(std::vector<double> samples, double fraction);

/// Calls `prepare` and `work` with 0, 1, 2 and so on, and times `work`.
std::vector<double> sample(std::size_t count, const std::function<void(std::size_t)>& work,
                           const std::function<void(std::size_t)>& prepare = {});

/// After the allocator has handed back what is free.
double residentBytes();

/// The same on every run.
NodeIds randomBrushes(const MapDocument& document, std::size_t count);
void run(MapDocument& document, std::string_view command);

/// With its geometry.
std::unique_ptr<MapDocument> openWithJournal(const Path& map);

// The sets.
void measureLibrary(const Path& map);
void measureCommandLine(const Path& map);
void measureWindow(const Path& map);
void measureFirstFrame(const Path& map);
void measureFrames(const Path& map);
void measureSteps(const Path& map);
void measureBaselines(const Path& map);
void measureDarkRadiant(const Path& map);

/// Writes copies of a level side by side, until there are about `brushes`. Returns how many there are.
std::size_t writeTiledLevel(const Path& source, std::size_t brushes, const Path& target);

} // namespace brushback
