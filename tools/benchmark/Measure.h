#pragma once

#include "editing/Document.h"

#include <chrono>

namespace brushback {

/// Each set of measurements runs in a process of its own, so that its memory is its own, and prints its figures.
void report(std::string_view name, double value);

template <typename Work>
double microseconds(Work work)
{
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::micro>{std::chrono::steady_clock::now() - start}.count();
}

/// 0.5 is the median.
double quantile(std::vector<double> samples, double fraction);

/// Calls `prepare` and `work` with 0, 1, 2 and so on, and times `work`.
std::vector<double> sample(std::size_t count, const std::function<void(std::size_t)>& work,
                           const std::function<void(std::size_t)>& prepare = {});

/// After the allocator has handed back what is free.
double residentBytes();
double peakResidentBytes();

/// The same on every run.
NodeIds randomBrushes(const Document& document, std::size_t count);
void run(Document& document, std::string_view command);

// The sets.
void measureEngine(const Path& map);
void measureJournal(const Path& map);
void measureWindow(const Path& map);
void measureBaselines(const Path& map);

/// Writes copies of a level side by side, until there are about `brushes`. Returns how many there are.
std::size_t writeTiledLevel(const Path& source, std::size_t brushes, const Path& target);

} // namespace brushback
