#include "document/Marks.h"
#include "formats/MapWriter.h"
#include "storage/Recovery.h"
#include "support/Levels.h"
#include "support/Suites.h"

#include <fmt/format.h>

#include <algorithm>
#include <list>
#include <random>
#include <set>

namespace brushback {
namespace {

namespace fs = std::filesystem;

/// Every edit, ours or another program's, adds an entity of a class of its own, so a text tells which edits it has.
using Edits = std::set<std::string>;

Edits editsIn(const std::string& text)
{
    Edits found;
    for (auto start = text.find("edit_"); start != std::string::npos; start = text.find("edit_", start + 1)) {
        found.insert(text.substr(start, text.find('"', start) - start));
    }
    return found;
}

std::string contentOfMap(const Path& map)
{
    return fs::exists(map) ? readFile(map) : "";
}

/// What a map's history owes its user, as texts.
struct Owed {
    std::set<std::string> states;
    std::map<std::string, std::string> checkpoints;

    void add(const Owed& more)
    {
        states.insert(more.states.begin(), more.states.end());
        checkpoints.insert(more.checkpoints.begin(), more.checkpoints.end());
    }
};

struct OpenMap {
    std::unique_ptr<MapDocument> document;
    /// What its own history has, and a Save As must carry along.
    Owed carried;
    /// Saved by other windows since it was opened.
    Edits neighbours;
    /// Taken back by an undo of the very step that brought them.
    Edits waived;
    /// Since it was opened or saved it has only been edited, and nobody else has touched its file.
    bool isInStep = true;

    const Path& map() const { return document->file().path(); }
};

/// Three maps, and all that users, other programs and accidents do to them. A broken promise is thrown.
class Workshop {
public:
    explicit Workshop(unsigned seed) : m_random{seed}
    {
        m_options = {.limits = {.memoryCap = {seed % 2 == 0 ? 1U : 1U << 20}}, .journalFolder = m_folder / "journals"};
        m_folder.put("a.map", worldWith(boxText));
    }

    void act()
    {
        using Action = void (Workshop::*)(OpenMap&);
        static constexpr std::array<std::pair<std::string_view, Action>, 20> actions{{
            {"edit", &Workshop::edit},
            {"edit", &Workshop::edit},
            {"edit", &Workshop::edit},
            {"checkpoint", &Workshop::checkpoint},
            {"travel", &Workshop::travel},
            {"travel", &Workshop::travel},
            {"save", &Workshop::save},
            {"save", &Workshop::save},
            {"save as", &Workshop::saveAs},
            {"choose", &Workshop::choose},
            {"close", &Workshop::close},
            {"kill", &Workshop::kill},
            {"kill and recover", &Workshop::killAndRecover},
            {"open another", &Workshop::openAnother},
            {"change outside", &Workshop::changeOutside},
            {"delete the file", &Workshop::deleteFile},
            {"rename", &Workshop::rename},
            {"open a copy", &Workshop::openCopyWhileAway},
            {"delete the journal", &Workshop::deleteJournal},
            {"fill the disk", &Workshop::fillDisk},
        }};
        if (m_open.empty()) {
            open(existingMap());
        }
        auto& window = *std::next(m_open.begin(), static_cast<std::ptrdiff_t>(below(m_open.size())));
        const auto& [name, action] = actions[below(actions.size())];
        m_story += fmt::format("; {} in {}", name, window.map().filename().string());
        window.document->checkDisk();
        (this->*action)(window);
    }

    void checkAllHistories()
    {
        m_open.clear();
        for (const auto& [map, owed] : m_owed) {
            if (!fs::exists(map)) {
                writeFile(map, {worldWith("") + nextEdit()});
            }
            const auto document = openDocument(map, m_options);
            const auto textAt = [&](StepId step) { return writeMap(Hierarchy{document->sceneAt(step)}); };
            std::set<std::string> states{textAt(StepId::Start)};
            for (const auto& step : document->history().steps()) {
                states.insert(textAt(step.id));
            }
            require(std::ranges::includes(states, owed.states), "a step of " + map.string() + " is lost");
            for (const auto& [name, text] : owed.checkpoints) {
                require(textAt(stepNamed(document->history().marks(), name)) == text, name + " has changed");
            }
        }
    }

    const std::string& story() const { return m_story; }

private:
    static void require(bool isKept, const std::string& otherwise)
    {
        if (!isKept) {
            throw Failure{"{}", otherwise};
        }
    }

    std::size_t below(std::size_t count) { return m_random() % count; }
    Path anyMap() { return m_folder / std::array{"a.map", "b.map", "c.map"}[below(3)]; }
    Path existingMap()
    {
        auto map = anyMap();
        if (!fs::exists(map)) {
            writeFile(map, {worldWith(boxText) + nextEdit()});
        }
        return map;
    }
    std::string nextEdit() { return fmt::format("{{\n\"classname\" \"edit_theirs_{}\"\n}}\n", ++m_count); }
    bool isOpen(const Path& map) const
    {
        return std::ranges::any_of(m_open, [&](const OpenMap& each) { return each.map() == map; });
    }

    OpenMap& open(const Path& map)
    {
        const bool isAlone = !isOpen(map);
        auto& window = m_open.emplace_back(OpenMap{openDocument(map, m_options), isAlone ? m_owed[map] : Owed{}});
        require(textOf(*window.document) == readFile(map), "opening does not show the file");
        return window;
    }

    void owe(OpenMap& window, const Owed& more)
    {
        window.carried.add(more);
        m_owed[window.map()].add(more);
    }

    /// `writer` is null for another program.
    void noteWritten(const Path& map, const std::string& before, const OpenMap* writer)
    {
        for (auto& each : m_open) {
            if (&each != writer && each.map() == map) {
                each.isInStep = false;
                // A file that was deleted and written again brings nothing new.
                const auto known = before + writeMap(Hierarchy{each.document->file().savedScene()});
                std::ranges::set_difference(editsIn(contentOfMap(map)), editsIn(known),
                                            std::inserter(each.neighbours, each.neighbours.end()));
            }
        }
    }

    void edit(OpenMap& window)
    {
        // Shapes and groups make the ids and the order of objects differ from those in the file.
        const auto* more = std::array{"", "", "group G", "box 0 0 0 8 8 8"}[below(4)];
        run(*window.document, fmt::format("begin Edit\nentity edit_mine_{} 0 0 0\n{}\nend", ++m_count, more));
        owe(window, {.states = {textOf(*window.document)}});
    }

    void checkpoint(OpenMap& window)
    {
        const auto name = fmt::format("mark{}", ++m_count);
        run(*window.document, "checkpoint " + name);
        owe(window, {.checkpoints = {{name, textOf(*window.document)}}});
    }

    void travel(OpenMap& window)
    {
        const auto step = fmt::format("goto {}", below(number(window.document->history().newest()) + 1));
        const auto command = std::array<std::string, 5>{"undo", "redo", "recover", "reload", step}[below(5)];
        m_story += ", " + command;
        const auto before = editsIn(textOf(*window.document));
        const bool waives =
            command == "undo" && window.document->history().undoStep().value_or(StepInfo{}).kind == StepKind::Outside;
        failureOf([&] { run(*window.document, command); });
        if (waives) {
            std::ranges::set_difference(before, editsIn(textOf(*window.document)),
                                        std::inserter(window.waived, window.waived.end()));
        }
        window.isInStep = false;
    }

    void save(OpenMap& window)
    {
        const auto before = contentOfMap(window.map());
        const auto failure = failureOf([&] { run(*window.document, "save"); });
        const auto after = contentOfMap(window.map());
        if (failure != "no failure") {
            require(!window.isInStep, "a save was refused for nothing");
            require(failure.contains("another program") && after == before, failure.toStdString());
            return;
        }
        require(after == textOf(*window.document) && !window.document->isModified(), "the save is not in the file");
        const auto kept = editsIn(after);
        for (const auto& edit : editsIn(before)) {
            const bool isOthers = edit.starts_with("edit_theirs") || window.neighbours.contains(edit);
            require(kept.contains(edit) || !isOthers || window.waived.contains(edit),
                    edit + " was overwritten unasked");
        }
        noteWritten(window.map(), before, &window);
        window.isInStep = true;
    }

    void saveAs(OpenMap& window)
    {
        if (const auto map = anyMap(); map != window.map()) {
            const auto before = contentOfMap(map);
            m_story += " to " + map.filename().string();
            window.document->file().save(map);
            m_owed[map].add(window.carried);
            noteWritten(map, before, &window);
            window.isInStep = true;
        }
    }

    void choose(OpenMap& window)
    {
        const auto before = contentOfMap(window.map());
        const bool keepsMine = below(2) == 0;
        if (failureOf([&] { run(*window.document, keepsMine ? "keep mine" : "load theirs"); }) != "no failure") {
            return;
        }
        if (keepsMine) {
            run(*window.document, "save");
            noteWritten(window.map(), before, &window);
        }
        require(before.empty() || textOf(*window.document) == readFile(window.map()), "the choice was not followed");
        window.isInStep = true;
    }

    void close(OpenMap& window)
    {
        m_open.remove_if([&](const OpenMap& each) { return &each == &window; });
    }

    /// Puts the journal's files back as they were before the document could say that it had ended.
    void kill(OpenMap& window)
    {
        window.document->setMarks({}); // waits for the first write
        const auto journal = window.document->journal().file();
        const auto log = Path{journal} += "-wal";
        fs::copy(journal, m_folder / "database", fs::copy_options::overwrite_existing);
        fs::copy(log, m_folder / "log", fs::copy_options::overwrite_existing);
        close(window);
        fs::rename(m_folder / "database", journal);
        fs::rename(m_folder / "log", log);
    }

    void killAndRecover(OpenMap& window)
    {
        edit(window);
        const auto map = window.map();
        const auto work = textOf(*window.document);
        const bool isOnlyOne = window.document->journal().isFirstInstance() &&
                               JournalFolder{m_options.journalFolder}.furtherEntriesFor(map).empty();
        kill(window);
        if (below(2) == 0) {
            changeFile(map);
        }
        if (isOnlyOne && fs::exists(map)) {
            auto& next = open(map);
            const auto offer = findInterruptedWork(*next.document);
            require(offer.has_value(), "the work was not offered");
            recover(*next.document, *offer);
            require(textOf(*next.document) == work, "other work was recovered");
            next.isInStep = false;
            save(next);
        }
    }

    void openAnother(OpenMap& window)
    {
        if (m_open.size() < 3) {
            open(below(2) == 0 && fs::exists(window.map()) ? window.map() : existingMap());
        }
    }

    void changeFile(const Path& map)
    {
        const auto before = contentOfMap(map);
        writeFile(map, {before.empty() ? worldWith("") : before, nextEdit()});
        noteWritten(map, before, nullptr);
    }
    void changeOutside(OpenMap& window) { changeFile(below(2) == 0 ? window.map() : anyMap()); }

    void deleteFile(OpenMap& window)
    {
        fs::remove(window.map());
        window.document->checkDisk();
        require(window.document->isModified(), "a level without a file counts as saved");
        save(window);
    }

    /// The history follows a map that is as it was last opened or saved, also over another map.
    void rename(OpenMap& window)
    {
        const auto from = window.map();
        const auto to = anyMap();
        close(window);
        if (from == to || isOpen(from) || isOpen(to) || !fs::exists(from) || readFile(from) == contentOfMap(to)) {
            return;
        }
        m_story += " to " + to.filename().string();
        close(open(from));
        fs::rename(from, to);
        m_owed[to].add(m_owed[from]);
        open(to);
    }

    void openCopyWhileAway(OpenMap& window)
    {
        const auto map = window.map();
        close(window);
        if (fs::exists(map)) {
            const auto copy = m_folder.put(fmt::format("copy{}.map", ++m_count), readFile(map));
            fs::rename(map, m_folder / "away");
            run(*openDocument(copy, m_options), "entity light 0 0 0\nsave");
            fs::rename(m_folder / "away", map);
        }
    }

    void deleteJournal(OpenMap& window)
    {
        window.document->setMarks({}); // waits for the first write
        for (const auto* suffix : {"", "-wal", "-shm"}) {
            fs::remove(Path{window.document->journal().file()} += suffix);
        }
        window.document->checkDisk();
    }

    /// There is room for the map, but not for the journal.
    void fillDisk(OpenMap& window)
    {
        window.document->setMarks({}); // waits for the first write
        {
            const FullDisk full{4000};
            edit(window);
            checkpoint(window);
            if (textOf(*window.document).size() < 3000) {
                save(window);
            }
            edit(window);
            edit(window);
        }
        window.document->setMarks({}); // catches up
    }

    std::mt19937 m_random;
    Folder m_folder;
    MapOptions m_options;
    std::list<OpenMap> m_open;
    std::map<Path, Owed> m_owed;
    int m_count = 0;
    std::string m_story;
};

} // namespace

/// Neither what other programs have put into a file, nor any step or checkpoint, is ever lost.
class NothingLostTest : public QObject {
    Q_OBJECT

private slots:
    /// BRUSHBACK_SEEDS asks for a longer run.
    void whateverHappensToAMap_data()
    {
        QTest::addColumn<unsigned>("seed");
        const unsigned seeds = std::max(16, qEnvironmentVariableIntValue("BRUSHBACK_SEEDS"));
        for (unsigned seed = 1; seed <= seeds; ++seed) {
            QTest::addRow("seed %u", seed) << seed;
        }
    }

    void whateverHappensToAMap()
    {
        QFETCH(unsigned, seed);
        Workshop workshop{seed};
        const auto failure = failureOf([&] {
            for (int round = 0; round < 60; ++round) {
                workshop.act();
            }
            workshop.checkAllHistories();
        });
        QVERIFY2(failure == "no failure",
                 qPrintable(failure + ", after" + QString::fromStdString(workshop.story()).right(850)));
    }
};

} // namespace brushback

BRUSHBACK_SUITE(NothingLostTest)
#include "tst_NothingLost.moc"
