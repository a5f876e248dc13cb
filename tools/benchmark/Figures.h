#pragma once

#include <map>
#include <string>
#include <vector>

namespace brushback {

/// A row for each figure, and a column for each interface and size of level.
class Figures {
public:
    /// A figure, and for a step perhaps its undo's.
    using Cell = std::vector<double>;

    void add(const std::string& name, const std::string& interface, std::size_t brushes, Cell cell);
    /// For each row of `peer`, a row of how many times larger it is than ours of the same name, in each interface.
    void addRatios(const std::string& peer);

    std::string table() const;
    /// An SVG of the time of a step on one brush, against the size of the level.
    std::string plot() const;

private:
    using Column = std::pair<std::string, std::size_t>;

    std::vector<std::string> m_names;
    std::map<std::string, std::map<Column, Cell>> m_rows;
};

} // namespace brushback
