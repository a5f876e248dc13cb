#pragma once

#include "commands/Arguments.h"
#include "geometry/Face.h"
#include "scene/Selection.h"

#include <functional>

namespace brushback {

/// One of a command's parameters: how help shows it, how many words it takes, and what value they give.
template <typename Value>
struct Parameter {
    std::string help;
    std::function<Value(Arguments&)> read;
    WordCount words{1, 1};
};

/// Each takes the words that help shows for it, if they vary.
namespace parameters {

Parameter<std::string> word(std::string help);
/// All the words that are left, joined by blanks.
Parameter<std::string> text(const std::string& help);
Parameter<double> real(std::string help);
Parameter<std::uint32_t> whole(std::string help);
Parameter<Vec2> pair(std::string help);
Parameter<Vec3> point(std::string help = "X Y Z");
Parameter<PlanePoints> plane();
/// Two opposite corners.
Parameter<Box> corners();
Parameter<NodeId> node();
/// Counted from 1, as in the file. The value counts from 0.
Parameter<std::uint32_t> faceNumber();
Parameter<FaceId> face();
Parameter<Path> file();
Parameter<int> axis();
Parameter<bool> onOrOff();

/// In any letter case.
template <typename Value>
Parameter<Value> choice(std::initializer_list<std::pair<std::string_view, Value>> choices)
{
    std::string help;
    std::vector<std::string_view> names;
    std::vector<Value> values;
    for (const auto& [name, value] : choices) {
        help.append(help.empty() ? "" : "|").append(name);
        names.push_back(name);
        values.push_back(value);
    }
    return {help, [names, values](Arguments& arguments) -> Value { return values[arguments.choice(names)]; }};
}

/// Once or more, up to the end of the line.
template <typename Value>
Parameter<std::vector<Value>> many(const Parameter<Value>& each)
{
    const auto readAll = [read = each.read](Arguments& arguments) {
        std::vector<Value> values;
        while (arguments.hasMore()) {
            values.push_back(read(arguments));
        }
        return values;
    };
    return {each.help + "...", readAll, {each.words.fewest, WordCount::any}};
}

template <typename Value>
Parameter<std::optional<Value>> maybe(const Parameter<Value>& given)
{
    const auto readAny = [read = given.read](Arguments& arguments) {
        return arguments.hasMore() ? std::optional{read(arguments)} : std::nullopt;
    };
    return {'[' + given.help + ']', readAny, {0, given.words.most}};
}

/// It has the value `standard` if it is left out.
template <typename Value>
Parameter<Value> maybe(const Parameter<Value>& given, const std::type_identity_t<Value>& standard)
{
    const auto optional = maybe(given);
    return {optional.help,
            [read = optional.read, standard](Arguments& arguments) { return read(arguments).value_or(standard); },
            optional.words};
}

template <typename Value>
Parameter<Value> after(std::string_view keyword, const Parameter<Value>& given)
{
    const auto readBoth = [keyword, read = given.read](Arguments& arguments) {
        arguments.choice({&keyword, 1});
        return read(arguments);
    };
    return {std::string{keyword} + ' ' + given.help, readBoth, WordCount{1, 1} + given.words};
}

} // namespace parameters

} // namespace brushback
