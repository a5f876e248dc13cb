#include "Measure.h"
#include "editing/Opening.h"

#include <fmt/core.h>

namespace brushback {
namespace {

constexpr std::size_t smallSteps = 20'000;

double historyBytes(const Document& document)
{
    return static_cast<double>(document.history().memoryUsed().value);
}

void measureOneBrush(Document& document)
{
    const auto brushes = randomBrushes(document, smallSteps);
    const auto select = [&](std::size_t index) { document.select(Selection{{brushes[index]}}); };
    const auto median = [&](std::size_t count, std::string_view command,
                            const std::function<void(std::size_t)>& prepare) {
        return quantile(sample(count, [&](std::size_t) { run(document, command); }, prepare), 0.5);
    };
    const auto resident = residentBytes();
    report("move one brush, µs", median(smallSteps, "move 16 0 0", select));
    report("its step, B counted", historyBytes(document) / smallSteps);
    report("its step, B resident", (residentBytes() - resident) / smallSteps);
    report("its undo, µs", median(smallSteps, "undo", {}));
    report("its redo, µs", median(smallSteps, "redo", {}));

    constexpr std::size_t fewer = 2000;
    report("rotate one brush, µs", median(fewer, "rotate z 90", select));
    report("create one brush, µs", median(fewer, "box 0 0 0 64 64 64", {}));
    report("duplicate one brush, µs", median(fewer, "duplicate", select));
    report("delete one brush, µs", median(fewer, "delete", [&](std::size_t index) {
               if (index > 0) {
                   run(document, "undo");
               }
               select(index);
           }));
    document.jumpTo(StepId::Start);
}

void measureEverything(Document& document, const Path& map)
{
    constexpr std::size_t repeats = 5;
    const auto brushes = static_cast<double>(document.tree().count(NodeKind::Brush));
    const auto milliseconds = [&](std::string_view command) {
        return quantile(sample(repeats, [&](std::size_t) { run(document, command); }), 0.5) / 1000;
    };
    report("select all, ms", milliseconds("select all"));
    run(document, "move 1 0 0"); // so that earlier steps are not counted below
    const auto before = historyBytes(document);
    report("move everything, ms", milliseconds("move 16 8 0"));
    report("its step, B a brush", (historyBytes(document) - before) / repeats / brushes);
    report("its undo, ms", milliseconds("undo"));
    report("save after it, ms", milliseconds(fmt::format("export \"{}.saved\"", map.string())));
}

void measureStructure(Document& document)
{
    constexpr std::size_t most = 10'000;
    const auto& tree = document.tree();
    const auto median = [&](const std::function<void(std::size_t)>& work) {
        return quantile(sample(9, work), 0.5) / 1000;
    };
    const auto selectFirst = [&](NodeKind kind) {
        auto nodes = tree.children(document.scene().info().world);
        std::erase_if(nodes, [&](NodeId id) { return document.scene().kind(id) != kind; });
        nodes.resize(std::min(nodes.size(), most));
        document.select(Selection{nodes});
        return !nodes.empty();
    };
    selectFirst(NodeKind::Entity);
    report("set a key on up to 10,000 entities, ms",
           median([&](std::size_t index) { run(document, fmt::format("set wait {}", index)); }));
    if (selectFirst(NodeKind::Brush)) {
        report("move up to 10,000 brushes, ms", median([&](std::size_t) { run(document, "move 8 0 0"); }));
        run(document, "group Many");
        report("move them as a group, ms", median([&](std::size_t) { run(document, "move 8 0 0"); }));
        run(document, "undo 10");
    }
}

/// Mostly small steps, with a large one now and then, under a cap that they soon reach.
void measureCap(Document& document)
{
    const HistoryLimits limits{ByteCount::mebibytes(2)};
    document.setLimits(limits);
    const auto brushes = randomBrushes(document, smallSteps);
    double fullest = 0;
    const auto times = sample(
        smallSteps, [&](std::size_t index) { run(document, index % 5 == 0 ? "rotate z 90" : "move 0 8 0"); },
        [&](std::size_t index) {
            fullest = document.history().tree().size() > 1 ? std::max(fullest, historyBytes(document)) : fullest;
            const auto last = std::min(smallSteps, index + (index % 1000 == 0 ? 200 : 1));
            document.select(Selection{{brushes.begin() + index, brushes.begin() + last}});
        });
    report("a step at a 2 MiB cap, µs", quantile(times, 0.5));
    report("fullest, % of that cap", 100 * fullest / static_cast<double>(limits.memoryCap.value));
}

} // namespace

void measureEngine(const Path& map)
{
    const auto empty = residentBytes();
    std::unique_ptr<Document> document;
    report("open, ms", microseconds([&] { document = openDocument(map); }) / 1000);
    const auto brushes = static_cast<double>(document->tree().count(NodeKind::Brush));

    report("the level, B a brush", (residentBytes() - empty) / brushes);
    report("peak while opening, B a brush", (peakResidentBytes() - empty) / brushes);
    measureOneBrush(*document);
    measureEverything(*document, map);
    measureStructure(*document);
    measureCap(*document);
}

} // namespace brushback
