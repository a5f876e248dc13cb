#include "Measure.h"
#include "editing/Opening.h"
#include "editing/compare/Comparison.h"

namespace brushback {

void measureJournal(const Path& map)
{
    constexpr std::size_t steps = 100'000;
    const DocumentOptions options{.journalFolder = JournalFolder::defaultPath()};
    std::unique_ptr<Document> document;
    const auto openingTime = [&](const DocumentOptions& with, std::size_t repeats) {
        const auto close = [&](std::size_t) { document.reset(); };
        return quantile(sample(repeats, [&](std::size_t) { document = openDocument(map, with); }, close), 0.5) / 1000;
    };
    const auto plain = openingTime({}, 3);
    report("journal: first opening ÷ without", openingTime(options, 1) / plain);
    report("journal: its first write, in the background, ms", microseconds([&] { document->setMarks({}); }) / 1000);
    const auto diskBytes = [&] {
        return static_cast<double>(JournalFolder{options.journalFolder}.entries().front().size.value);
    };
    openingTime(options, 1);
    const auto before = diskBytes();

    const auto brushes = randomBrushes(*document, steps);
    const auto times = sample(
        steps, [&](std::size_t) { run(*document, "move 16 0 0"); },
        [&](std::size_t index) { document->select(Selection{{brushes[index]}}); });
    report("journal: move one brush, µs", quantile(times, 0.5));
    report("journal: its 99th percentile, µs", quantile(times, 0.99));
    report("journal: its slowest, ms", quantile(times, 1) / 1000);
    report("journal: its undo, µs", quantile(sample(2000, [&](std::size_t) { run(*document, "undo"); }), 0.5));
    // The file stays as it is, for the sets that follow.
    report("journal: reopening with 100,000 steps ÷ without", openingTime(options, 3) / plain);
    report("journal: history in memory then, B", static_cast<double>(document->history().memoryUsed().value));
    report("journal: a step on disk, B", (diskBytes() - before) / steps);

    const auto jumpTime = [&](std::uint32_t from, std::uint32_t to) {
        return quantile(sample(
                            5, [&](std::size_t) { document->jumpTo(StepId{to}); },
                            [&](std::size_t) { document->jumpTo(StepId{from}); }),
                        0.5) /
               1000;
    };
    report("journal: jump over 10,000 steps on as many brushes, ms", jumpTime(50'000, 60'000));
    report("journal: comparing across them, ms",
           microseconds([&] { compare(document->sceneAt(StepId{50'000}), document->scene()); }) / 1000);
    report("journal: undo from disk, µs", quantile(sample(2000, [&](std::size_t) { run(*document, "undo"); }), 0.5));

    document->jumpTo(StepId{steps});
    document->select(Selection{{brushes.front()}});
    sample(10'000, [&](std::size_t) { run(*document, "move 0 0 1"); });
    openingTime(options, 1);
    report("journal: jump over 10,000 steps on one brush, ms", jumpTime(steps, steps + 10'000));
}

} // namespace brushback
