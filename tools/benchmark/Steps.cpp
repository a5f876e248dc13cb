#include "Measure.h"

#include <algorithm>
#include <random>
#include <thread>

namespace brushback {
namespace {

constexpr std::size_t manySteps = 100'000;

double historyBytes(const MapDocument& document)
{
    return static_cast<double>(document.history().memoryUsed().value);
}

void measureStepSizes(MapDocument& document)
{
    constexpr std::size_t steps = 20'000;
    const auto brushes = randomBrushes(document, steps);
    document.setMarks({}); // waits for the journal's first write
    const auto resident = residentBytes();
    sample(
        steps, [&](std::size_t) { run(document, "move 16 0 0"); },
        [&](std::size_t index) { document.select(Selection{{brushes[index]}}); });
    const double counted = historyBytes(document) / steps;
    report("memory for a step on one brush, B", (residentBytes() - resident) / steps);
    report("such steps in the default cap", static_cast<double>(HistoryLimits{}.memoryCap.value) / counted);

    run(document, "select all");
    run(document, "move 1 0 0"); // so that earlier steps are not counted below
    const auto before = historyBytes(document);
    run(document, "move 16 8 0");
    report("memory for moving everything, B a brush",
           (historyBytes(document) - before) / static_cast<double>(document.tree().count(NodeKind::Brush)));
    document.jumpTo(StepId::Start);
}

/// Mostly small edits, as a mapper's are. Returns the times of those on one brush.
std::vector<double> replayEditing(MapDocument& document, std::size_t steps)
{
    const auto brushes = randomBrushes(document, steps + 1000);
    const std::array small{"move 8 0 0", "move 0 -8 0",    "move 0 0 8",    "rotate z 90",
                           "flip x",     "face shift 4 0", "texture other", "duplicate"};
    std::mt19937 random{2};
    std::vector<double> times;
    for (std::size_t index = 0; index < steps; ++index) {
        const auto roll = random() % 2000;
        const auto count = roll == 0 ? 1000 : roll < 40 ? 20 : 1;
        document.select(Selection{{brushes.begin() + index, brushes.begin() + index + count}});
        const std::string_view command = small[random() % (count > 1 ? 5 : small.size())];
        const double time = milliseconds([&] { run(document, command); });
        if (count == 1) {
            times.push_back(time);
        }
        if (command == "duplicate") {
            run(document, "delete");
        }
    }
    return times;
}

void measureDepth(MapDocument& document)
{
    double sceneBytes = 0;
    forEachDifference(Scene{}, document.scene(), [&](NodeId, Part, std::string_view, std::string_view record) {
        sceneBytes += static_cast<double>(record.size());
        return true;
    });
    const auto& history = document.history();
    const auto figures = [&] {
        return std::array<double, 4>{historyBytes(document), static_cast<double>(history.tree().size()),
                                     static_cast<double>(history.store().addedBytes()),
                                     static_cast<double>(history.store().packedBytes())};
    };
    const auto before = figures();
    replayEditing(document, 20'000);
    auto after = figures();
    std::ranges::transform(after, before, after.begin(), std::minus{});
    const auto [held, steps, added, packed] = after;
    report("varied editing: steps in a MiB", steps / held * (1 << 20));
    report("deduplication shrinks its snapshots by", sceneBytes * steps / added);
    report("zstd shrinks the rest by", added / packed);
}

/// From a cap at which a trim begins, with a thousand steps a second, until the file has stopped shrinking.
void measureTrimming(MapDocument& document)
{
    const auto size = [&] { return std::filesystem::file_size(document.journal().file()); };
    const auto start = size();
    document.setLimits({.diskCap = {start / 13 * 16 - (1 << 16)}});
    std::vector<double> times;
    for (auto least = start, sinceLeast = std::uintmax_t{0}; least > start / 8 * 7 || sinceLeast < 3000; ++sinceLeast) {
        const auto command = fmt::format("set trimming {}", times.size());
        times.push_back(milliseconds([&] { run(document, command); }));
        std::this_thread::sleep_for(std::chrono::milliseconds{1});
        sinceLeast = size() < least ? 0 : sinceLeast;
        least = std::min(least, size());
    }
    report("a step while that journal is trimmed: 99th percentile", quantile(times, 0.99));
    report("the slowest of them", quantile(times, 1));
    const auto rest = size();
    report("lower its cap, for each 100 MiB",
           milliseconds([&] { document.setLimits({.diskCap = {rest}}); }) * (100 << 20) / static_cast<double>(rest));
}

} // namespace

void measureSteps(const Path& map)
{
    auto document = openWithJournal(map);
    measureStepSizes(*document);
    document->forgetHistory();
    measureDepth(*document);

    document->setLimits({ByteCount::mebibytes(8)});
    const auto times = replayEditing(*document, manySteps);
    report("100,000 varied steps at an 8 MiB cap: one brush", quantile(times, 0.5));
    report("its 99.9th percentile", quantile(times, 0.999));
    report("its slowest", quantile(times, 1));

    document.reset();
    report("reopen with those steps", milliseconds([&] { document = openWithJournal(map); }));
    run(*document, "recover");
    report("undo from the journal", quantile(sample(2000, [&](std::size_t) { run(*document, "undo"); }), 0.5));
    measureTrimming(*document);
}

} // namespace brushback
