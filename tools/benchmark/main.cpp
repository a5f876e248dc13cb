#include "Measure.h"
#include "support/Failure.h"

#include <QProcess>
#include <QTemporaryDir>

#include <CLI/CLI.hpp>

#include <algorithm>

namespace brushback {
namespace {

const std::vector<std::pair<std::string, void (*)(const Path&)>> sets{
    {"engine", measureEngine}, {"journal", measureJournal}, {"window", measureWindow}, {"baselines", measureBaselines}};

/// A row for each figure and a column for each size.
class Figures {
public:
    void add(const std::string& name, double value)
    {
        if (!m_rows.contains(name)) {
            m_order.push_back(name);
        }
        m_rows[name].push_back(value);
    }

    void addRatio(const std::string& name, const std::string& numerator, const std::string& denominator)
    {
        for (std::size_t column = 0;
             m_rows.contains(numerator) && m_rows.contains(denominator) && column < m_rows[numerator].size();
             ++column) {
            add(name, m_rows[numerator][column] / m_rows[denominator][column]);
        }
    }

    void print() const
    {
        for (const auto& name : m_order) {
            const auto& values = m_rows.at(name);
            std::string row = "| " + name + " |";
            std::string rule = "| --- | ---: |";
            for (const double value : values) {
                row += fmt::format(" {:.{}f} |", value, value < 1 ? 2 : value < 100 ? 1 : 0);
                rule += " ---: |";
            }
            if (name == m_order.front()) {
                fmt::print("{} largest ÷ smallest |\n{}\n", row, rule);
            } else {
                fmt::print("{} {:.1f} |\n", row, values.front() == 0 ? 1 : values.back() / values.front());
            }
        }
    }

private:
    std::vector<std::string> m_order;
    std::map<std::string, std::vector<double>> m_rows;
};

void runSet(const std::string& set, const Path& map, Figures& figures)
{
    QProcess process;
    process.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    process.start("/proc/self/exe", {"--in-process", set.c_str(), map.c_str()});
    if (!process.waitForFinished(-1) || process.exitStatus() != QProcess::NormalExit || process.exitCode() != 0) {
        throw Failure{"the set {} has failed", set};
    }
    for (const auto& line : QString{process.readAll()}.split('\n', Qt::SkipEmptyParts)) {
        figures.add(line.section('\t', 0, 0).toStdString(), line.section('\t', 1).toDouble());
    }
}

int runProgram(int argc, char** argv)
{
    std::string map;
    std::vector<std::size_t> sizes{1000, 100'000, 1'000'000};
    std::vector<std::string> only;
    std::string inProcess;
    CLI::App program{"Measures Brushback on levels tiled from MAP, and prints a Markdown table.", "tools/bench"};
    program.add_option("MAP", map, "A real level: identical boxes would flatter the deduplication")->required();
    program.add_option("BRUSHES", sizes, "The sizes to tile it to")->capture_default_str();
    program.add_option("--only", only, "Run only these sets")->check(CLI::IsMember{sets});
    program.add_option("--in-process", inProcess, "Run one set on MAP as it is, as a profiler needs")
        ->check(CLI::IsMember{sets});
    CLI11_PARSE(program, argc, argv);

    if (!inProcess.empty()) {
        std::ranges::find(sets, inProcess, [](const auto& set) { return set.first; })->second(map);
        return 0;
    }
    Figures figures;
    for (const auto size : sizes) {
        const QTemporaryDir folder;
        qputenv("XDG_DATA_HOME", folder.path().toUtf8());
        qputenv("XDG_CONFIG_HOME", folder.path().toUtf8());
        const Path tiled = folder.filePath("tiled.map").toStdString();
        figures.add("brushes", static_cast<double>(writeTiledLevel(map, size, tiled)));
        for (const auto& [set, measure] : sets) {
            if (only.empty() || std::ranges::count(only, set) > 0) {
                runSet(set, tiled, figures);
            }
        }
    }
    figures.addRatio("full copy ÷ move", "full copy: any step, µs", "move one brush, µs");
    figures.addRatio("full copy ÷ undo", "full copy: any step, µs", "its undo, µs");
    figures.addRatio("full copy ÷ redo", "full copy: any step, µs", "its redo, µs");
    figures.print();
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
