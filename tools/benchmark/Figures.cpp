#include "Figures.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <set>

namespace brushback {
namespace {

/// To two or three digits.
std::string rounded(double value)
{
    const int magnitude = value > 0 ? static_cast<int>(std::floor(std::log10(value))) : 1;
    const double unit = std::pow(10, std::max(0, magnitude - 2));
    return fmt::format("{:.{}f}", magnitude > 2 ? std::round(value / unit) * unit : value, std::max(0, 1 - magnitude));
}

} // namespace

void Figures::add(const std::string& name, const std::string& interface, std::size_t brushes, Cell cell)
{
    if (!m_rows.contains(name)) {
        m_names.push_back(name);
    }
    m_rows[name][{interface, brushes}] = std::move(cell);
}

void Figures::addRatios(const std::string& peer)
{
    for (const auto& name : std::vector{m_names}) {
        const auto ours = name.starts_with(peer + ": ") ? m_rows.find(name.substr(peer.size() + 2)) : m_rows.end();
        for (const auto& [column, cell] : ours != m_rows.end() ? ours->second : std::map<Column, Cell>{}) {
            if (const auto theirs = m_rows[name].find({"library", column.second}); theirs != m_rows[name].end()) {
                auto ratios = theirs->second;
                std::ranges::transform(ratios, cell, ratios.begin(), std::divides{});
                add(fmt::format("{} ÷ ours: {}", peer, ours->first), column.first, column.second, ratios);
            }
        }
    }
}

std::string Figures::table() const
{
    std::vector<Column> columns;
    for (const std::string interface : {"library", "command line", "window"}) {
        std::set<Column> own;
        for (const auto& [name, row] : m_rows) {
            for (const auto& [column, figure] : row) {
                if (column.first == interface) {
                    own.insert(column);
                }
            }
        }
        columns.insert(columns.end(), own.begin(), own.end());
    }
    std::string text = "| ms, or as stated; a step / its undo |";
    std::string rule = "| --- |";
    for (const auto& [interface, brushes] : columns) {
        text += fmt::format(" {}, {} |", interface, brushes);
        rule += " ---: |";
    }
    text += '\n' + rule + '\n';
    for (const auto& name : m_names) {
        text += "| " + name + " |";
        for (const auto& column : columns) {
            const auto cell = m_rows.at(name).find(column);
            std::vector<std::string> numbers;
            std::ranges::transform(cell == m_rows.at(name).end() ? Cell{} : cell->second, std::back_inserter(numbers),
                                   rounded);
            text += fmt::format(" {} |", fmt::join(numbers, " / "));
        }
        text += '\n';
    }
    return text;
}

std::string Figures::plot() const
{
    // Both axes are logarithmic: 1,000 to 1,000,000 brushes, and 0.0001 to 10,000 ms.
    const auto x = [](double brushes) { return std::lround(90 + (std::log10(brushes) - 3) * 140); };
    const auto y = [](double time) { return std::lround(350 - (std::log10(time) + 4) * 38); };
    std::string svg =
        R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 700 400" font-family="sans-serif" font-size="13">)"
        "\n"
        R"(<rect width="700" height="400" fill="white"/>)"
        "\n";
    const auto label = [&](long left, long top, std::string_view anchor, std::string_view colour,
                           const std::string& text) {
        svg += fmt::format(R"(<text x="{}" y="{}" text-anchor="{}" fill="{}">{}</text>)"
                           "\n",
                           left, top, anchor, colour, text);
    };
    label(90, 24, "start", "black", "Moving one brush, as an undoable step");
    label(300, 392, "middle", "#555", "brushes in the level");
    for (int power = -4; power <= 4; ++power) {
        svg += fmt::format(R"(<path d="M90 {}H510" stroke="#ddd"/>)"
                           "\n",
                           y(std::pow(10, power)));
        label(82, y(std::pow(10, power)) + 4, "end", "#555",
              fmt::format("{:.{}f} ms", std::pow(10, power), std::max(0, -power)));
    }
    for (int power = 3; power <= 6; ++power) {
        label(x(std::pow(10, power)), 370, "middle", "#555", fmt::format("{:.0f}", std::pow(10, power)));
    }
    struct Curve {
        std::string row;
        std::string title;
        std::string colour;
    };
    const std::vector<Curve> curves{{"move one brush", "Brushback, with its journal", "#d55e00"},
                                    {"QUndoStack: move one brush", "QUndoStack", "#009e73"},
                                    {"full copy: move one brush", "full copy", "#555"},
                                    {"DarkRadiant: move one brush", "DarkRadiant", "#0072b2"}};
    for (const auto& [row, title, colour] : curves) {
        std::vector<long> points;
        for (const auto& [column, cell] : m_rows.contains(row) ? m_rows.at(row) : std::map<Column, Cell>{}) {
            if (column.first == "library") {
                points.insert(points.end(), {x(static_cast<double>(column.second)), y(cell.front())});
            }
        }
        if (!points.empty()) {
            svg += fmt::format(R"(<polyline points="{}" fill="none" stroke="{}" stroke-width="2.5"/>)"
                               "\n",
                               fmt::join(points, " "), colour);
            label(points[points.size() - 2] + 8, points.back() + 4, "start", colour, title);
        }
    }
    return svg + "</svg>\n";
}

} // namespace brushback
