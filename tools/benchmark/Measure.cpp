#include "Measure.h"

#include "commands/Command.h"
#include "edit/Selecting.h"

#include <fmt/core.h>
#include <malloc.h>

#include <algorithm>
#include <fstream>
#include <iostream>
#include <random>

namespace brushback {
void report(std::string_view name, double value, std::optional<double> ofUndo)
{
    fmt::print("{}\t{}{}\n", name, value, ofUndo ? fmt::format("\t{}", *ofUndo) : "");
}

double quantile(std::vector<double> samples, double fraction)
{
    std::ranges::sort(samples);
    return samples[static_cast<std::size_t>(fraction * static_cast<double>(samples.size() - 1))];
}

std::vector<double> sample(std::size_t count, const std::function<void(std::size_t)>& work,
                           const std::function<void(std::size_t)>& prepare)
{
    std::vector<double> times(count);
    for (std::size_t index = 0; index < count; ++index) {
        if (prepare) {
            prepare(index);
        }
        times[index] = milliseconds([&] { work(index); });
    }
    return times;
}

double residentBytes()
{
    malloc_trim(0);
    std::ifstream status{"/proc/self/status"};
    for (std::string word; status >> word && word != "VmRSS:";) {
    }
    double kibibytes = 0;
    status >> kibibytes;
    return kibibytes * 1024;
}

NodeIds randomBrushes(const MapDocument& document, std::size_t count)
{
    auto brushes = document.tree().fileOrder();
    std::erase_if(brushes, [&](NodeId id) {
        return document.scene().kind(id) != NodeKind::Brush || !isSelectable(document, id);
    });
    NodeIds chosen(count);
    std::ranges::generate(chosen,
                          [&, random = std::mt19937{1}]() mutable { return brushes[random() % brushes.size()]; });
    return chosen;
}

void run(MapDocument& document, std::string_view command)
try {
    execute(document, command, std::cerr);
} catch (const Failure& failure) {
    throw Failure{"{}: {}", command, failure.what()};
}

} // namespace brushback
