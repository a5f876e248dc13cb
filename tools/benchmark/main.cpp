#include "Figures.h"
#include "Measure.h"

#include <QProcess>
#include <QTemporaryDir>

#include <CLI/CLI.hpp>

#include <algorithm>
#include <iostream>

namespace brushback {
namespace {

struct Set {
    std::string name;
    /// Whose columns its figures stand in.
    std::string interface;
    void (*measure)(const Path&);
};

const std::vector<Set> sets{
    {"library", "library", measureLibrary},     {"command-line", "command line", measureCommandLine},
    {"window", "window", measureWindow},        {"first-frame", "window", measureFirstFrame},
    {"frames", "window", measureFrames},        {"steps", "library", measureSteps},
    {"baselines", "library", measureBaselines}, {"darkradiant", "library", measureDarkRadiant}};

void runSet(const Set& set, const Path& map, std::size_t brushes, Figures& figures)
{
    QProcess process;
    process.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    process.start("/proc/self/exe", {"--in-process", set.name.c_str(), map.c_str()});
    if (!process.waitForFinished(-1) || process.exitStatus() != QProcess::NormalExit || process.exitCode() != 0) {
        throw Failure{"the set {} has failed", set.name};
    }
    for (const auto& line : QString{process.readAll()}.split('\n', Qt::SkipEmptyParts)) {
        Figures::Cell cell;
        std::ranges::transform(line.split('\t').mid(1), std::back_inserter(cell),
                               [](const QString& text) { return text.toDouble(); });
        figures.add(line.section('\t', 0, 0).toStdString(), set.interface, brushes, cell);
    }
}

int runProgram(int argc, char** argv)
{
    std::string map;
    std::vector<std::size_t> sizes{1000, 10'000, 100'000};
    std::vector<std::string> names;
    std::ranges::transform(sets, std::back_inserter(names), &Set::name);
    auto chosen = names;
    std::string inProcess;
    std::string plot;
    CLI::App program{"Measures Brushback on levels tiled from MAP, and prints a Markdown table.", "tools/bench"};
    program.add_option("MAP", map, "A real level: identical boxes would flatter the deduplication")->required();
    program.add_option("BRUSHES", sizes, "The sizes to tile it to")->capture_default_str();
    program.add_option("--only", chosen, "Run only these sets")->check(CLI::IsMember{names});
    program.add_option("--plot", plot, "Write an SVG of a step's time against the level's size");
    program.add_option("--in-process", inProcess, "Run one set on MAP as it is, as a profiler needs")
        ->check(CLI::IsMember{names});
    CLI11_PARSE(program, argc, argv);

    if (!inProcess.empty()) {
        const QTemporaryDir home; // with no earlier journal, and none of the user's settings
        for (const auto* variable : {"XDG_DATA_HOME", "XDG_CONFIG_HOME"}) {
            qputenv(variable, home.path().toUtf8());
        }
        std::ranges::find(sets, inProcess, &Set::name)->measure(map);
        return 0;
    }
    Figures figures;
    for (const auto size : sizes) {
        const QTemporaryDir folder;
        const Path tiled = folder.filePath("tiled.map").toStdString();
        const auto brushes = writeTiledLevel(map, size, tiled);
        for (const auto& set : sets) {
            if (std::ranges::count(chosen, set.name) > 0) {
                runSet(set, tiled, brushes, figures);
            }
        }
    }
    figures.addRatios("DarkRadiant");
    std::cout << figures.table();
    if (!plot.empty()) {
        writeFile(plot, {figures.plot()});
    }
    return 0;
}

} // namespace
} // namespace brushback

int main(int argc, char** argv)
{
    try {
        return brushback::runProgram(argc, argv);
    } catch (const std::exception& failure) {
        std::cerr << failure.what() << '\n';
        return 1;
    }
}
