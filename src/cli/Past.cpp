#include "cli/Past.h"

#include "commands/Json.h"
#include "document/Marks.h"
#include "formats/MapWriter.h"
#include "game/LevelPaths.h"
#include "history/journal/Journal.h"
#include "merge/Comparison.h"
#include "merge/Matching.h"
#include "storage/MovedMaps.h"
#include "storage/Opening.h"

#include <QDateTime>

#include <fmt/format.h>

#include <algorithm>
#include <iostream>

namespace brushback {
namespace {

/// Runs `read` on the map's journal, and names the map in any damage.
template <typename Read>
auto readJournal(const Path& map, Read read)
{
    const JournalFolder folder{JournalFolder::defaultPath()};
    auto file = folder.fileFor(map);
    if (std::filesystem::is_regular_file(map)) {
        // As opening the map would choose.
        if (const auto content = hashOf(readFile(map)); !hasSeenSaved(folder, map, content)) {
            const auto moved = findMovedJournals(folder, map, content);
            file = moved.empty() ? file : moved.front().file;
        }
    }
    if (!std::filesystem::exists(file)) {
        readFile(map); // which names the cause, if it is the map that is missing
        throw Failure{"{} has no journal", utf8Of(map)};
    }
    try {
        Journal journal{file, Database::Access::ReadOnly};
        // One transaction, so that an editor's trimming cannot pull chunks away half way.
        const auto reading = journal.beginReading();
        return read(journal);
    } catch (const Damaged& damage) {
        throw Failure{"the journal of {} cannot be read: {}", utf8Of(map), damage.what()};
    }
}

Scene sceneAt(Journal& journal, const std::string& step, const Scene& similar = {})
{
    return Scene{journal.tableAt(stepNamed(journal.marks(), step), similar.table())};
}

void printSteps(Journal& journal, bool asJson)
{
    const auto all = journal.marks();
    std::multimap<StepId, std::string> checkpoints;
    for (const auto& [name, mark] : marksUnder(all, marks::checkpointPrefix)) {
        checkpoints.emplace(mark.step.value_or(StepId::Start), name);
    }
    std::set<std::optional<StepId>> saves;
    std::ranges::for_each(marksUnder(all, marks::savePrefix),
                          [&](const auto& each) { saves.insert(each.second.step); });

    for (const auto& step : journal.steps()) {
        const auto time = QDateTime::fromMSecsSinceEpoch(step.time.time_since_epoch().count());
        QStringList names;
        for (auto [each, end] = checkpoints.equal_range(step.id); each != end; ++each) {
            names << QString::fromStdString(each->second);
        }
        if (asJson) {
            std::cout << jsonLine({{"step", json(step.id)},
                                   {"parent", json(step.parent)},
                                   {"name", QString::fromStdString(step.name)},
                                   {"time", time.toUTC().toString(Qt::ISODateWithMs)},
                                   {"bytes", json(step.size.value)},
                                   {"outside", step.kind == StepKind::Outside},
                                   {"saved", saves.contains(step.id)},
                                   {"checkpoints", QJsonArray::fromStringList(names)}});
        } else {
            std::cout << fmt::format("{}  {}  {}{}{}{}\n", number(step.id),
                                     time.toString("yyyy-MM-dd HH:mm:ss").toStdString(), step.name,
                                     step.parent + 1 == step.id ? "" : fmt::format(" (after {})", number(step.parent)),
                                     saves.contains(step.id) ? " [saved]" : "",
                                     names.isEmpty() ? "" : " [" + names.join(", ").toStdString() + "]");
        }
    }
}

/// By id.
std::map<NodeId, std::size_t> firstLines(const Scene& scene)
{
    std::map<NodeId, std::size_t> lines;
    std::ranges::for_each(linesOfNodes(Hierarchy{scene}),
                          [&](const NodeLines& each) { lines.emplace(each.node, each.first); });
    return lines;
}

void printChanges(const ChangeSet& changes, bool asJson, bool showsLines)
{
    const auto oldLines = showsLines ? firstLines(changes.before) : std::map<NodeId, std::size_t>{};
    const auto newLines = showsLines ? firstLines(changes.after) : std::map<NodeId, std::size_t>{};
    for (const auto& [verb, nodes] :
         {std::pair{"added", &changes.added}, {"removed", &changes.removed}, {"changed", &changes.changed}}) {
        const auto& scene = nodes == &changes.removed ? changes.before : changes.after;
        const auto& lines = nodes == &changes.removed ? oldLines : newLines;
        for (const auto id : *nodes) {
            const auto details = nodes == &changes.changed ? describeChange(changes.before, changes.after, id)
                                                           : std::vector<std::string>{};
            if (!asJson) {
                std::cout << fmt::format("{} {}{}\n", verb, describeNode(scene, id),
                                         showsLines ? fmt::format(", line {}", lines.at(id)) : "");
                std::ranges::for_each(details, [](const auto& line) { std::cout << "    " << line << '\n'; });
                continue;
            }
            QJsonArray detailList;
            std::ranges::for_each(details, [&](const auto& line) { detailList.append(QString::fromStdString(line)); });
            QJsonObject object{{"change", verb},
                               {"id", json(id)},
                               {"kind", jsonBytes(nameOf(scene.kind(id)))},
                               {"details", detailList}};
            if (showsLines) {
                object.insert("line", json(lines.at(id)));
            }
            std::cout << jsonLine(object);
        }
    }
}

} // namespace

void printLog(const std::string& map, bool asJson)
{
    readJournal(map, [&](Journal& journal) { printSteps(journal, asJson); });
}

void printDiff(const std::vector<std::string>& arguments, bool asJson)
{
    if (arguments.size() == 2) {
        auto [before, lastId] = readMapFile(arguments[0]);
        const auto newId = [last = number(lastId)]() mutable { return NodeId{++last}; };
        printChanges(compare(before, withMatchedIds(before, readMapFile(arguments[1]).scene, newId)), asJson, true);
        return;
    }
    readJournal(arguments[0], [&](Journal& journal) {
        const auto before = sceneAt(journal, arguments[1]);
        printChanges(compare(before, sceneAt(journal, arguments[2], before)), asJson, false);
    });
}

void checkOut(const std::string& map, const std::string& step, const std::string& output)
{
    const auto blocks = readJournal(map, [&](Journal& journal) {
        Hierarchy level{sceneAt(journal, step)};
        level.update(withPathsRebased(level, locationOf(map, journal.marks()), output));
        return writeMapBlocks(level);
    });
    keepInItsHistory(output, JournalFolder::defaultPath());
    writeFile(output, blocks);
}

} // namespace brushback
