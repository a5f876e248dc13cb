#include "document/Marks.h"
#include "formats/MapWriter.h"
#include "storage/JournalFolder.h"
#include "support/RandomCommands.h"
#include "support/Suites.h"

#include <QDirIterator>

#include <set>
#include <sstream>

namespace brushback {
namespace {

struct State {
    PlainLevel level;
    std::string text;
    Selection selection;
    /// Only to tell what of a selection exists.
    Scene scene;

    static State of(const MapDocument& document)
    {
        return {deepCopy(document.scene()), textOf(document), document.selection(), document.scene()};
    }
    bool operator==(const State& other) const
    {
        return std::tie(level, text, selection) == std::tie(other.level, other.text, other.selection);
    }
};

/// Undo done the slow and obvious way: a list of deep copies.
class Reference {
public:
    explicit Reference(const State& start) : m_present{start}, m_steps{{0, start, start}} {}

    const State& present() const { return m_present; }
    std::size_t current() const { return m_current; }

    /// Steps up to `count` from the newest are held; older ones have been evicted.
    void hold(std::size_t count) { m_oldest = m_steps.size() - count; }

    /// Nothing if only the document can tell.
    std::optional<bool> allows(const RandomCommands::Line& line) const
    {
        const auto name = line.command->name;
        if (name == "undo" || name == "redo") {
            return m_depth == 0 && !pathOf(line).empty();
        }
        return name == "end" || name == "cancel" ? std::optional{m_depth > 0} : std::nullopt;
    }

    /// `result` is what the document has made of a command that worked. It is believed only for edits and selections.
    void follow(const RandomCommands::Line& line, const State& result, StepId reported)
    {
        const auto name = line.command->name;
        if (name == "undo" || name == "redo") {
            const auto last = pathOf(line).back();
            m_present = name == "undo" ? m_steps[last].before : m_steps[last].after;
            m_current = name == "undo" ? m_steps[last].parent : last;
        } else if (name == "goto" || name == "recover" || name == "load theirs") {
            jump(reported, result.selection);
        } else if (name == "begin") {
            begin();
        } else if (name == "end") {
            end();
        } else if (name == "cancel") {
            m_present = m_blockStart;
            m_depth = 0;
        } else if (line.command->kind == Command::Kind::Edit || name == "reload") {
            begin();
            m_present = result;
            end();
        } else {
            m_present.selection = result.selection;
        }
    }

    /// Only the selection of a state that is no step, or of an outside change, is taken from the document.
    void jump(StepId step, const Selection& selection)
    {
        m_current = number(step);
        m_present = m_steps.at(m_current).after;
        m_present.selection = selection;
        visit(m_current);
    }

    void addOutsideChange(StepId parent, const State& theirs)
    {
        auto before = m_steps.at(number(parent)).after;
        before.selection = theirs.selection;
        m_steps.push_back({number(parent), before, theirs});
        for (auto* side : {&m_steps.back().before, &m_steps.back().after}) {
            side->selection = side->selection.existingIn(side->scene);
        }
        visit(m_steps.size() - 1);
        visit(m_current);
    }

    /// A new run knows only the newest child of each step, and the way to where the last one ended.
    void restart(std::optional<StepId> position, StepId opened)
    {
        for (auto step = std::max<std::size_t>(1, m_oldest); step < m_steps.size(); ++step) {
            m_steps[m_steps[step].parent].redoChild = step;
        }
        visit(number(position.value_or(StepId::Start)));
        jump(opened, {});
    }

private:
    void visit(std::size_t step)
    {
        for (; step > 0 && step >= m_oldest; step = m_steps[step].parent) {
            m_steps[m_steps[step].parent].redoChild = step;
        }
    }

    struct Step {
        std::size_t parent = 0;
        State before;
        State after;
        std::size_t redoChild = 0;
    };

    std::vector<std::size_t> pathOf(const RandomCommands::Line& line) const
    {
        const bool isUndo = line.command->name == "undo";
        std::vector<std::size_t> path;
        auto state = m_current;
        for (auto left = line.words.size() > 1 ? std::stoi(line.words[1]) : 1; left > 0; --left) {
            const auto step = isUndo ? state : m_steps[state].redoChild;
            if (step == 0 || step < m_oldest) {
                return {};
            }
            path.push_back(step);
            state = isUndo ? m_steps[step].parent : step;
        }
        return path;
    }

    void begin() { m_blockStart = m_depth++ == 0 ? m_present : m_blockStart; }

    void end()
    {
        if (--m_depth == 0 && (m_present.level != m_blockStart.level || m_present.text != m_blockStart.text)) {
            m_steps[m_current].redoChild = m_steps.size();
            m_steps.push_back({m_current, m_blockStart, m_present});
            m_current = m_steps.size() - 1;
        }
    }

    State m_present;
    State m_blockStart;
    std::vector<Step> m_steps;
    std::size_t m_current = 0;
    std::size_t m_oldest = 0;
    std::size_t m_depth = 0;
};

/// Builds its own level from nothing but the change sets, as a view does.
struct Mirror : DocumentObserver {
    PlainLevel level;

    void sceneChanged(const ChangeSet& changes) override
    {
        const auto now = deepCopy(changes.after);
        std::ranges::for_each(changes.removed, [&](NodeId id) { level.erase(id); });
        std::ranges::for_each(changes.added, [&](NodeId id) { level.emplace(id, now.at(id)); });
        std::ranges::for_each(changes.changed, [&](NodeId id) { level.at(id) = now.at(id); });
    }
};

} // namespace

class UndoPropertyTest : public QObject {
    Q_OBJECT

private slots:
    void randomCommandsMatchDeepCopies_data()
    {
        QTest::addColumn<unsigned>("seed");
        QTest::addColumn<unsigned>("cap");
        QTest::addColumn<QString>("map");
        const unsigned seeds = std::max(12, qEnvironmentVariableIntValue("BRUSHBACK_SEEDS"));
        for (unsigned seed = 1; seed <= seeds; ++seed) {
            QTest::addRow("seed %u", seed) << seed << std::array{1U, 6000U, 30'000U, 1U << 28}[seed % 4] << "";
        }
        // Deep copies of larger ones would take too long.
        QStringList maps{BRUSHBACK_SOURCE "/resources/sample.map"};
        const auto corpus = qEnvironmentVariable("BRUSHBACK_CORPUS");
        for (QDirIterator files{corpus, {"*.map"}, QDir::Files, QDirIterator::Subdirectories};
             !corpus.isEmpty() && files.hasNext();) {
            if (files.nextFileInfo().size() < 100'000) {
                maps << files.filePath();
            }
        }
        maps.sort();
        for (auto seed = seeds; const auto& map : maps) {
            QTest::newRow(qPrintable(QFileInfo{map}.fileName())) << ++seed << 100'000U << map;
        }
    }

    void randomCommandsMatchDeepCopies()
    {
        QFETCH(unsigned, seed);
        QFETCH(unsigned, cap);
        QFETCH(QString, map);
        const Folder folder;
        // A third of the runs have no journal, and a third have one that is soon trimmed.
        const MapOptions options{.limits = {ByteCount{cap}, {}, ByteCount{seed % 3 == 1 ? 80'000U : 1U << 30}},
                                 .journalFolder = seed % 3 == 0 ? Path{} : folder / "journals"};
        auto document =
            openDocument(folder.put("level.map", map.isEmpty() ? richLevel : readFile(map.toStdString())), options);
        Reference reference{State::of(*document)};
        Mirror mirror;
        mirror.level = reference.present().level;
        document->setObserver(&mirror);
        RandomCommands commands{seed, folder};

        for (int round = 0; round < (map.isEmpty() ? 1000 : 200); ++round) {
            const auto path = document->file().path();
            const bool isCalm = !options.journalFolder.empty() && !document->isInBlock();
            if (isCalm && round % 83 == 0) {
                const auto position = document->history().mark(History::positionMark).value_or(Mark{}).step;
                document.reset();
                // The histories of overwritten maps would come in as branches, which NothingLostTest follows.
                for (const auto& replaced : JournalFolder{options.journalFolder}.furtherEntriesFor(path)) {
                    JournalClaim::tryFor(replaced.file)->deleteJournal();
                }
                document = openDocument(path, options);
                COMPARE_TEXT(textOf(*document), readFile(path));
                reference.restart(position, document->history().current());
                mirror.level = deepCopy(document->scene());
                document->setObserver(&mirror);
            } else if (isCalm && round % 37 == 0) {
                changeOutside(*document, reference, commands);
            }
            const auto& history = document->history();
            reference.hold(history.tree().size());
            const auto line = commands.next(*document);
            std::ostringstream output;
            const auto failure = failureOf([&] { execute(*document, line.words, output); });
            const bool hasWorked = failure == "no failure";
            const auto where =
                QString{"round %1, %2: %3"}.arg(round).arg(line.command->usage().c_str(), failure).toUtf8();
            QVERIFY2(reference.allows(line).value_or(hasWorked) == hasWorked, where);

            const auto state = State::of(*document);
            if (hasWorked) {
                reference.follow(line, state, history.current());
                m_exercised.insert(line.command->name);
            }
            reference.hold(history.tree().size());
            QVERIFY2(state == reference.present(), where);
            QVERIFY2(number(history.current()) == reference.current(), where);
            QVERIFY2(history.memoryUsed().value <= cap + history.tree().bytes() || history.tree().size() <= 1, where);
            QVERIFY2(history.memoryUsed().value <= cap || history.tree().size() <= 1 || history.hasJournal(), where);
            document->takeEditNotices(); // such as what was locked
            QVERIFY2(document->takeNotices().empty() && history.journalTrouble() == nullptr, where);
            QVERIFY2(state.selection == state.selection.existingIn(document->scene()), where);
            const auto& saved = document->file().savedScene();
            QVERIFY2(document->isModified() ==
                         (state.level != deepCopy(saved) || state.text != writeMap(Hierarchy{saved})),
                     where);
            QVERIFY2(mirror.level == state.level, where);
            QVERIFY2(hasFreshIndexes(*document) && history.countsAddUp(), where);
            QVERIFY2(survivesSaving(*document), where);
        }
    }

    void everyCommandWasExercised()
    {
        for (const auto& command : commandTable()) {
            QVERIFY2(m_exercised.contains(command.name), command.usage().c_str());
        }
    }

private:
    /// Another editor opens the file, edits it and saves.
    static void changeOutside(MapDocument& document, Reference& reference, RandomCommands& commands)
    {
        const auto old = readFile(document.file().path());
        const auto other = documentOf(old);
        for (int edit = 0; edit < 25; ++edit) {
            if (const auto line = commands.next(*other);
                line.command->kind == Command::Kind::Edit || line.words[0] == "select") {
                std::ostringstream output;
                failureOf([&] { execute(*other, line.words, output); });
            }
        }
        const auto text = textOf(*other);
        if (text == old || text == textOf(document) || document.history().mark(marks::save(hashOf(text)))) {
            return;
        }
        const auto selection = document.selection();
        writeFile(document.file().path(), {text});
        document.checkDisk();
        const auto step = *document.history().step(document.history().tree().runs().rbegin()->second.last);
        QVERIFY2(step.kind == StepKind::Outside, step.name.c_str());
        reference.addOutsideChange(step.parent,
                                   {deepCopy(document.sceneAt(step.id)), text, selection, document.sceneAt(step.id)});
        if (!document.file().conflict()) {
            reference.jump(step.id, document.selection());
        }
    }

    std::set<std::string_view> m_exercised;
};

} // namespace brushback

BRUSHBACK_SUITE(UndoPropertyTest)
#include "tst_UndoProperty.moc"

#include <algorithm>
