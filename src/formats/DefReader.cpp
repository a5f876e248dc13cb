#include "formats/DefinitionReader.h"
#include "support/Failure.h"
#include "support/Numbers.h"
#include "support/Text.h"

namespace brushback {
namespace {

std::string_view trimmed(std::string_view text)
{
    constexpr std::string_view blanks = " \t\r\n";
    text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
    return text.substr(0, text.find_last_not_of(blanks) + 1);
}

std::string withLineFeeds(std::string_view text)
{
    std::string result;
    for (; !text.empty(); text.remove_prefix(text.starts_with("\r\n") ? 2 : 1)) {
        result += text.front() == '\r' ? '\n' : text.front();
    }
    return result;
}

std::optional<Vec3> takeVector(std::string_view& rest)
{
    rest = trimmed(rest);
    if (!rest.starts_with('(')) {
        return std::nullopt;
    }
    const auto end = rest.find(')');
    const auto numbers = parseNumbers(rest.substr(1, end - 1));
    if (end == std::string_view::npos || numbers.size() != 3) {
        throw Failure{"expected three numbers in parentheses"};
    }
    rest.remove_prefix(end + 1);
    return Vec3{numbers[0], numbers[1], numbers[2]};
}

/// The free text mostly has a line for each key: `"wait" seconds to wait`, or `wait: seconds to wait`.
void findKeys(EntityClass& owner)
{
    constexpr std::string_view keyLetters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_";
    for (auto line : splitAt(owner.description, "\n")) {
        line = trimmed(line);
        const bool isQuoted = line.starts_with('"');
        line.remove_prefix(isQuoted ? 1 : 0);
        const auto key = line.substr(0, line.find_first_not_of(keyLetters));
        const auto rest = isQuoted ? line.substr(key.size()) : trimmed(line.substr(key.size()));
        const bool isFlagName = key.find_first_of(keyLetters.substr(0, 26)) == std::string_view::npos;
        if (!isFlagName && rest.starts_with(isQuoted ? '"' : ':') && owner.find(key) == nullptr) {
            owner.keys.push_back(
                {.key = std::string{key}, .type = typeOfKey(key), .help = std::string{trimmed(rest.substr(1))}});
        }
    }
}

EntityClass readClass(std::string_view comment)
{
    const auto lineEnd = std::min(comment.find_first_of("\r\n"), comment.size());
    auto rest = trimmed(comment.substr(0, lineEnd));
    EntityClass found{.name = std::string{rest.substr(0, rest.find_first_of(" \t("))},
                      .kind = EntityClass::Kind::Brush};
    if (found.name.empty()) {
        throw Failure{"expected a classname"};
    }
    rest.remove_prefix(found.name.size());
    if (const auto colour = takeVector(rest)) {
        found.colour = glm::clamp(*colour, 0.0, 1.0);
    }
    if (const auto low = takeVector(rest)) {
        const auto high = takeVector(rest);
        if (!high) {
            throw Failure{"the box has only one corner"};
        }
        found.kind = EntityClass::Kind::Point;
        found.box = usableBox(*low, *high);
    } else if (rest.starts_with('?')) {
        rest.remove_prefix(1);
    }
    KeyDefinition flags{"spawnflags", KeyDefinition::Type::Flags};
    std::uint32_t bit = 1;
    for (const auto name : splitAt(rest, " \t")) {
        if (name != "-" && name != "x" && bit != 0) {
            flags.options.push_back({std::to_string(bit), std::string{name}});
        }
        bit <<= 1;
    }
    if (!flags.options.empty()) {
        found.keys.push_back(std::move(flags));
    }
    found.description = withLineFeeds(trimmed(comment.substr(lineEnd)));
    findKeys(found);
    return found;
}

} // namespace

void readDef(Definitions& definitions, std::string_view text, const std::string& file)
{
    constexpr std::string_view opening = "/*QUAKED";
    std::size_t line = 1;
    for (auto start = text.find(opening); start != std::string_view::npos; start = text.find(opening)) {
        line += countLineEnds(text.substr(0, start));
        text.remove_prefix(start + opening.size());
        const auto comment = text.substr(0, text.find(opening));
        try {
            if (comment.find("*/") == std::string_view::npos) {
                throw Failure{"this comment is never closed"};
            }
            auto found = readClass(comment.substr(0, comment.find("*/")));
            definitions.classes.insert_or_assign(std::string{found.name}, std::move(found));
        } catch (const Failure& failure) {
            definitions.faults.push_back({file, line, failure.what()});
        }
    }
}

KeyDefinition::Type typeOfKey(std::string_view key)
{
    using Type = KeyDefinition::Type;
    if (key.ends_with("color") || key.ends_with("Color") || key.ends_with("colour")) {
        return Type::Colour;
    }
    return key == "angle" ? Type::Angle : key == "spawnflags" ? Type::Flags : Type::Text;
}

} // namespace brushback
