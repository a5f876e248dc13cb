#include "support/RandomCommands.h"

#include <QRegularExpression>
#include <QStringList>

#include <algorithm>

namespace brushback {

RandomCommands::Line RandomCommands::next(const MapDocument& document)
{
    Line line{&chooseCommand(document), {}};
    m_lastName = line.command->name;
    line.words = splitWords(m_lastName);
    for (auto parameter :
         QString::fromStdString(std::string{line.command->parameters}).split(' ', Qt::SkipEmptyParts)) {
        if (parameter.startsWith('[') && below(2) == 0) {
            break;
        }
        const auto repeats = parameter.contains("...") ? 1 + below(3) : 1;
        const auto name = parameter.remove(QRegularExpression{R"([\[\].])"}).toStdString();
        std::generate_n(std::back_inserter(line.words), repeats, [&] { return valueFor(name, line, document); });
    }
    return line;
}

const Command& RandomCommands::chooseCommand(const MapDocument& document)
{
    // Left to chance, most edits would fail for want of a selection, and the level would double again and again.
    const auto table = commandTable();
    std::string wanted =
        below(4) == 0 ? oneOf({"undo", "undo", "redo", "select id", "move", "show", "unlock", "group"}) : "";
    const std::map<std::string_view, std::string> sequels{
        {"select previous", "select next"},
        {"group", oneOf({"link", "open", "prefab save"})},
        {"select all", oneOf({"merge", "corners", "uncorner"})},
        {"duplicate", "select siblings"},
        {"select siblings", "intersect"},
        {"prefab save", "prefab place"},
        {"prefab place", oneOf({"prefab apply", "prefab revert", "open"})}};
    wanted = sequels.contains(m_lastName) && below(2) == 0 ? sequels.at(m_lastName) : wanted;
    wanted = document.isInBlock() && below(5) == 0 ? "end" : wanted;
    wanted = document.selection().isEmpty() && below(2) == 0 ? "select id" : wanted;
    const auto& command =
        wanted.empty() ? table[below(table.size())] : *std::ranges::find(table, wanted, &Command::name);
    const auto size = document.tree().fileOrder().size();
    m_crowd = m_crowd.value_or(size + 45);
    const bool isCrowded = size > m_crowd && command.kind == Command::Kind::Edit;
    return isCrowded ? *std::ranges::find(table, "delete", &Command::name) : command;
}

std::string RandomCommands::valueFor(const std::string& parameter, const Line& line, const MapDocument& document)
{
    const auto name = QString::fromStdString(parameter);
    if (name.contains('|') || name.front().isLower()) {
        const auto choices = name.split('|');
        return choices[static_cast<qsizetype>(below(choices.size()))].toStdString();
    }
    if (line.command->name.find("corner") != std::string_view::npos && name.size() == 1) {
        return "0"; // where most of the test level's brushes have a corner
    }
    if (name.contains(QRegularExpression{"^([DN]?[XYZ][0-9]?|DISTANCE)$"})) {
        return oneOf({"0", "0", "8", "-8", "16", "-32", "64", "33", "0.1"});
    }
    const auto nodes = document.tree().fileOrder();
    const std::map<std::string, std::function<std::string()>> makers{
        {"N", [&] { return std::to_string(1 + below(5)); }},
        {"ID", [&] { return std::to_string(nodes.empty() ? 1 : number(nodes[below(nodes.size())])); }},
        {"STEP",
         [&] {
             return below(8) == 0 ? "One"
                                  : std::to_string(number(document.history().current()) + 3 -
                                                   below(std::min(12U, number(document.history().current()) + 4)));
         }},
        {"NEWKEY", [&] { return oneOf({"target", "wait"}); }},
        {"BITS", [&] { return oneOf({"1", "256"}); }},
        {"FACE", [&] { return std::to_string(1 + below(6)); }},
        {"SEGMENTS", [&] { return oneOf({"3", "4"}); }},
        {"THICKNESS", [&] { return oneOf({"2", "4", "100"}); }},
        {"GRID", [&] { return oneOf({"1", "8", "32"}); }},
        {"NUMBER", [&] { return oneOf({"1", "12.5", "-90", "0"}); }},
        {"SX", [&] { return oneOf({"1", "2", "0.5"}); }},
        {"SY", [&] { return oneOf({"1", "-1", "1.5"}); }},
        {"SZ", [&] { return oneOf({"1", "2", "0"}); }},
        {"LINE", [&] { return std::to_string(below(100)); }},
        {"DEGREES", [&] { return oneOf({"90", "-90", "180", "15", "360"}); }},
        {"CLASSNAME", [&] { return oneOf({"light", "func_door", "info_null", "worldspawn"}); }},
        {"TEXTURE", [&] { return oneOf({"wall", "default", "curve"}); }},
        {"KEY",
         [&] {
             return oneOf({"angle", "target", "targetname", "origin", "message", "classname", "_tb_layer_locked"});
         }},
        {"VALUE", [&] { return oneOf({"1", "90", "1 2 3", "gate", "", "c:\\", "\xFF\x80", "a\"b"}); }},
        {"NAME", [&] { return oneOf({"One", "Another"}); }},
        {"TEXT", [&] { return oneOf({"hello"}); }},
        {"COMMAND", [&] { return oneOf({"select", "move"}); }},
        {"FILE",
         [&] {
             return (m_folder /
                     (line.command->name.starts_with("prefab") ? oneOf({"p.map", "q.map"}) : oneOf({"a.map", "b.map"})))
                 .string();
         }},
    };
    return makers.at(parameter)(); // a new kind of parameter needs a row above
}

} // namespace brushback
