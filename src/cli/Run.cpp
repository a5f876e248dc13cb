#include "cli/Run.h"

#include "commands/Command.h"
#include "support/Failure.h"
#include "support/Text.h"

#include <algorithm>
#include <iostream>
#include <optional>
#include <sstream>
#include <utility>

namespace brushback {
namespace {

/// Lines end in LF, CRLF or CR. Nothing past a line's end is waited for, since the writer may wait for its answer.
class LineReader {
public:
    explicit LineReader(std::istream& input) : m_input{*input.rdbuf()} {}

    std::optional<std::string> next()
    {
        constexpr auto end = std::char_traits<char>::eof();
        auto byte = m_input.sbumpc();
        if (m_followsCr && byte == '\n') {
            byte = m_input.sbumpc();
        }
        if (byte == end) {
            return std::nullopt;
        }
        std::string line;
        for (; byte != end && byte != '\n' && byte != '\r'; byte = m_input.sbumpc()) {
            line += static_cast<char>(byte);
        }
        m_followsCr = byte == '\r';
        return line;
    }

private:
    std::streambuf& m_input;
    bool m_followsCr = false;
};

} // namespace

int runScript(const RunOptions& options)
{
    std::istringstream script{options.script.empty() ? "" : readFile(options.script)};
    LineReader input{options.script.empty() ? std::cin : script};
    const auto document = options.map.empty() ? newDocument(dialectNamed(options.format), options.document)
                                              : openDocument(options.map, options.document);
    auto tellOfJournal = [&, lastWarning = std::string{}]() mutable {
        for (const auto& notice : document->takeNotices()) {
            std::cerr << notice << '\n';
        }
        const auto warning = document->journal().warning(document->history());
        if (std::exchange(lastWarning, warning) != warning && !warning.empty()) {
            std::cerr << warning << '\n';
        }
    };
    tellOfJournal();
    int status = 0;
    std::size_t lineNumber = 0;
    std::size_t blockLine = 0;
    for (std::optional<std::string> line; (status == 0 || options.keepsGoing) && (line = input.next());) {
        if (++lineNumber == 1) {
            requireNotUtf16(*line, "the script");
            line->erase(0, line->starts_with(byteOrderMark) ? byteOrderMark.size() : 0);
        }
        blockLine = document->isInBlock() ? blockLine : lineNumber;
        try {
            document->checkDisk();
            execute(*document, *line, std::cout);
        } catch (const Failure& failure) {
            std::cerr << fmt::format("line {}: {}\n", lineNumber, failure.what());
            status = 1;
        }
        tellOfJournal();
        std::cout.flush();
    }
    if (document->isInBlock() && (status == 0 || options.keepsGoing)) {
        std::cerr << fmt::format("line {}: this block has no end, so it was cancelled\n", blockLine);
        status = 1;
    }
    return status;
}

} // namespace brushback
