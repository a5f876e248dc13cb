#include "cli/Run.h"

#include "editing/commands/Command.h"
#include "support/Failure.h"
#include "support/Text.h"

#include <algorithm>
#include <iostream>
#include <sstream>
#include <utility>

namespace brushback {

int runScript(const RunOptions& options)
{
    std::istringstream script{options.script.empty() ? "" : readFile(options.script)};
    auto& input = options.script.empty() ? std::cin : script;
    const auto document = options.map.empty() ? newDocument(dialectNamed(options.format), options.document)
                                              : openDocument(options.map, options.document);
    auto tellOfJournal = [&, lastWarning = std::string{}]() mutable {
        std::ranges::for_each(document->takeNotices(), [](const auto& notice) { std::cerr << notice << '\n'; });
        const auto warning = document->journal().warning(document->history());
        if (std::exchange(lastWarning, warning) != warning && !warning.empty()) {
            std::cerr << warning << '\n';
        }
    };
    tellOfJournal();
    int status = 0;
    std::size_t lineNumber = 0;
    std::size_t blockLine = 0;
    for (std::string line; (status == 0 || options.keepsGoing) && std::getline(input, line);) {
        if (++lineNumber == 1 && line.starts_with(byteOrderMark)) {
            line.erase(0, byteOrderMark.size());
        }
        blockLine = document->isInBlock() ? blockLine : lineNumber;
        try {
            document->checkDisk();
            execute(*document, line, std::cout);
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
