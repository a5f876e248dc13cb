#include "Features.h"
#include "document/Marks.h"
#include "merge/Comparison.h"
#include "storage/JournalFolder.h"
#include "storage/Opening.h"

#include <QProcess>

#include <iostream>

namespace brushback {
namespace {

/// Up to the rebuilt solids and bounds of what has changed.
class Library : public Interface {
public:
    explicit Library(MapDocument& document) : m_document{document} {}
    void perform(const std::string& command, std::string_view /*keys*/) override
    {
        run(m_document, command);
        m_document.spatialIndex();
    }

private:
    MapDocument& m_document;
};

/// Through a pipe, up to the answer to an `echo` that follows.
class CommandLine : public Interface {
public:
    explicit CommandLine(const Path& map)
    {
        m_process.setProcessChannelMode(QProcess::ForwardedErrorChannel);
        m_process.start(BRUSHBACK_CLI, {"run", map.c_str()});
    }
    void perform(const std::string& command, std::string_view /*keys*/ = {}) override
    {
        m_process.write((command + "\necho\n").c_str());
        if (!m_process.waitForReadyRead(-1)) {
            throw Failure{"brushback-cli has ended at: {}", command};
        }
        m_process.readAll();
    }
    void close()
    {
        m_process.closeWriteChannel();
        m_process.waitForFinished(-1);
    }

private:
    QProcess m_process;
};

} // namespace

std::unique_ptr<MapDocument> openWithJournal(const Path& map)
{
    auto document = openDocument(map, {.journalFolder = JournalFolder::defaultPath()});
    document->spatialIndex();
    return document;
}

void measureLibrary(const Path& map)
{
    const auto empty = residentBytes();
    std::unique_ptr<MapDocument> document;
    report("open", milliseconds([&] { document = openWithJournal(map); }));
    report("a first edit straight after it", milliseconds([&] { run(*document, "box 0 0 0 8 8 8"); }));
    run(*document, "undo");
    report("memory for the level, B a brush",
           (residentBytes() - empty) / static_cast<double>(document->tree().count(NodeKind::Brush)));
    Library library{*document};
    measureFeatures(library, Subjects{map});
    const auto after = stepNamed(document->history().marks(), "after");
    report("compare across the 1,000 steps",
           milliseconds([&] { compare(document->sceneAt(after), document->scene()); }));
    report("close", milliseconds([&] { document.reset(); }));
}

void measureCommandLine(const Path& map)
{
    const Subjects subjects{map};
    std::optional<CommandLine> program;
    report("open", milliseconds([&] { program.emplace(map).perform(""); }));
    report("a first edit straight after it", milliseconds([&] { program->perform("box 0 0 0 8 8 8"); }));
    program->perform("undo");
    measureFeatures(*program, subjects);
    report("close", milliseconds([&] { program->close(); }));
    QProcess diff;
    diff.setStandardOutputFile(QProcess::nullDevice());
    report("compare across the 1,000 steps", milliseconds([&] {
               diff.start(BRUSHBACK_CLI, {"diff", map.c_str(), "before", "after"});
               diff.waitForFinished(-1);
           }));
}

} // namespace brushback
