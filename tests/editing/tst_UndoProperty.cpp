#include "editing/RandomCommands.h"
#include "support/Suites.h"

#include <set>
#include <sstream>

namespace brushback {
namespace {

struct State {
    PlainLevel level;
    std::string text;
    Selection selection;

    static State of(const Document& document)
    {
        return {deepCopy(document.scene()), textOf(document), document.selection()};
    }
    bool operator==(const State&) const = default;
};

/// Undo done the slow and obvious way: a list of deep copies.
class Reference {
public:
    explicit Reference(State start) : m_present{std::move(start)} {}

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
    void follow(const RandomCommands::Line& line, const State& result)
    {
        const auto name = line.command->name;
        if (name == "undo" || name == "redo") {
            const auto last = pathOf(line).back();
            m_present = name == "undo" ? m_steps[last].before : m_steps[last].after;
            m_current = name == "undo" ? m_steps[last].parent : last;
        } else if (name == "begin") {
            begin();
        } else if (name == "end") {
            end();
        } else if (name == "cancel") {
            m_present = m_blockStart;
            m_depth = 0;
        } else if (std::holds_alternative<Edit>(line.command->run)) {
            begin();
            m_present = result;
            end();
        } else {
            m_present.selection = result.selection;
        }
    }

private:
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
        if (--m_depth == 0 && m_present.level != m_blockStart.level) {
            m_steps[m_current].redoChild = m_steps.size();
            m_steps.push_back({m_current, m_blockStart, m_present});
            m_current = m_steps.size() - 1;
        }
    }

    State m_present;
    State m_blockStart;
    std::vector<Step> m_steps{1};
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

bool hasFreshIndexes(const Document& document)
{
    const Hierarchy tree{document.scene()};
    SpatialIndex index;
    index.update(tree);
    const auto nodes = tree.fileOrder();
    return nodes == document.tree().fileOrder() && nodes.size() == deepCopy(document.scene()).size() &&
           std::ranges::all_of(nodes, [&](NodeId id) {
               const auto kept = document.spatialIndex().boundsOf(id);
               return kept.grown(1e-6).contains(index.boundsOf(id)) && index.boundsOf(id).grown(1e-6).contains(kept);
           });
}

} // namespace

class UndoPropertyTest : public QObject {
    Q_OBJECT

private slots:
    void randomCommandsMatchDeepCopies_data()
    {
        QTest::addColumn<unsigned>("seed");
        QTest::addColumn<unsigned>("cap");
        const unsigned seeds = std::max(12, qEnvironmentVariableIntValue("BRUSHBACK_SEEDS"));
        for (unsigned seed = 1; seed <= seeds; ++seed) {
            QTest::addRow("seed %u", seed) << seed << std::array{1U, 6000U, 30'000U, 1U << 28}[seed % 4];
        }
    }

    void randomCommandsMatchDeepCopies()
    {
        QFETCH(unsigned, seed);
        QFETCH(unsigned, cap);
        const Folder folder;
        const auto document = documentOf(richLevel, {.limits = {ByteCount{cap}}});
        const auto& history = document->history();
        Reference reference{State::of(*document)};
        Mirror mirror;
        mirror.level = reference.present().level;
        document->setObserver(&mirror);
        RandomCommands commands{seed, folder};

        for (int round = 0; round < 1000; ++round) {
            const auto line = commands.next(*document);
            std::ostringstream output;
            const auto failure = failureOf([&] { execute(*document, line.words, output); });
            const bool hasWorked = failure == "no failure";
            const auto where =
                QString{"round %1, %2: %3"}.arg(round).arg(line.command->usage().c_str(), failure).toUtf8();
            QVERIFY2(reference.allows(line).value_or(hasWorked) == hasWorked, where);

            const auto state = State::of(*document);
            if (hasWorked) {
                reference.follow(line, state);
                m_exercised.insert(line.command->name);
            }
            reference.hold(history.tree().size());
            QVERIFY2(state == reference.present(), where);
            QVERIFY2(number(history.current()) == reference.current(), where);
            QVERIFY2(history.memoryUsed().value <= cap || history.tree().size() <= 1, where);
            QVERIFY2(state.selection == state.selection.existingIn(document->scene()), where);
            QVERIFY2(document->isModified() == (state.level != deepCopy(document->savedScene())), where);
            QVERIFY2(mirror.level == state.level, where);
            QVERIFY2(hasFreshIndexes(*document), where);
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
    std::set<std::string_view> m_exercised;
};

} // namespace brushback

BRUSHBACK_SUITE(UndoPropertyTest)
#include "tst_UndoProperty.moc"

#include <algorithm>
