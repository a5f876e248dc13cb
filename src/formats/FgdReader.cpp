#include "formats/DefinitionReader.h"
#include "support/Failure.h"
#include "support/Numbers.h"
#include "support/Text.h"

#include <algorithm>
#include <utility>

namespace brushback {
namespace {

using Type = KeyDefinition::Type;

Type typeNamed(std::string_view name, std::string_view key)
{
    constexpr std::array<std::pair<std::string_view, Type>, 7> known{{{"choices", Type::Choices},
                                                                      {"flags", Type::Flags},
                                                                      {"color255", Type::Colour},
                                                                      {"color1", Type::Colour},
                                                                      {"color", Type::Colour},
                                                                      {"target_source", Type::Name},
                                                                      {"target_destination", Type::Target}}};
    const auto* const found =
        std::ranges::find_if(known, [&](const auto& each) { return equalsIgnoringCase(each.first, name); });
    const auto byName = typeOfKey(key);
    return found != known.end() ? found->second : byName == Type::Flags ? Type::Text : byName;
}

constexpr std::string_view fgdBlanks = " \t\r\n\f\v";
constexpr std::string_view fgdWordEnds = " \t\r\n\f\v()[]=:,\"@";

/// An unclosed quote must not swallow the classes that follow it.
bool startsDirectiveLine(std::string_view text)
{
    return text.starts_with("\n@") || text.starts_with("\r@");
}

/// Comments may stand between any two words, so they are made blanks once, and no rule need know of them.
std::string withBlanksForComments(std::string_view source)
{
    std::string text{source};
    bool isQuoted = false;
    for (std::size_t index = 0; index < text.size(); ++index) {
        const auto rest = source.substr(index);
        if (isQuoted && rest.starts_with("\\\"")) {
            ++index;
        } else if (rest.starts_with('"') || (isQuoted && startsDirectiveLine(rest))) {
            isQuoted = !isQuoted;
        } else if (!isQuoted && rest.starts_with("//")) {
            const auto size = std::min(rest.find_first_of("\r\n"), rest.size());
            text.replace(index, size, size, ' ');
            index += size - 1;
        }
    }
    return text;
}

class FgdReader {
public:
    /// `text` has no comments.
    FgdReader(Definitions& definitions, FgdClasses& declared, std::string_view text, const std::string& file,
              const Includer& include)
        : m_definitions{definitions}, m_declared{declared}, m_text{text}, m_file{file}, m_include{include}
    {
    }

    void read()
    {
        while (peek() != 0 || m_position < m_text.size()) {
            const auto start = m_position;
            try {
                readDirective();
            } catch (const Failure& failure) {
                m_definitions.faults.push_back({m_file, line(), failure.what()});
                // The next class starts with an @ at the start of a line.
                m_position = std::max(start + 1, m_position);
                while (m_position < m_text.size() && (m_text[m_position] != '@' || !isAtLineStart())) {
                    ++m_position;
                }
            }
        }
    }

private:
    /// What the texts after colons belong to.
    enum class Entry : std::uint8_t { Class, Key, Choice, Flag };

    bool isAtLineStart() const
    {
        const auto before = m_text.find_last_not_of(" \t", m_position - 1);
        return before == std::string_view::npos || m_text[before] == '\n' || m_text[before] == '\r';
    }

    std::size_t line()
    {
        m_line += countLineEnds(m_text.substr(m_counted, std::max(m_position, m_counted) - m_counted));
        m_counted = std::max(m_position, m_counted);
        return m_line;
    }

    char peek()
    {
        m_position = std::min(m_text.find_first_not_of(fgdBlanks, m_position), m_text.size());
        return m_position < m_text.size() ? m_text[m_position] : '\0';
    }

    bool accept(char symbol)
    {
        const bool isThere = peek() == symbol;
        m_position += isThere ? 1 : 0;
        return isThere;
    }

    [[noreturn]] void failExpected(std::string_view wanted)
    {
        peek();
        const auto found = m_text.substr(m_position, 30);
        throw Failure{"expected {}, found {}", wanted,
                      found.empty() ? "the end of the file"
                                    : "'" + printable(found.substr(0, found.find_first_of(" \t\r\n"))) + "'"};
    }

    void expect(char symbol)
    {
        if (!accept(symbol)) {
            failExpected(fmt::format("'{}'", symbol));
        }
    }

    std::string_view upTo(std::string_view stops)
    {
        const auto end = std::min(m_text.find_first_of(stops, m_position), m_text.size());
        return m_text.substr(0, end).substr(std::exchange(m_position, end));
    }

    std::string_view optionalWord()
    {
        peek();
        return upTo(fgdWordEnds);
    }

    std::string word(std::string_view what)
    {
        const auto found = optionalWord();
        if (found.empty()) {
            failExpected(what);
        }
        return std::string{found};
    }

    /// Quoted texts may be joined by +. An unquoted one ends with its line.
    std::string text()
    {
        if (peek() != '"') {
            const auto bare = upTo(":=[]@\r\n");
            return std::string{bare.substr(0, bare.find_last_not_of(fgdBlanks) + 1)};
        }
        std::string joined;
        while (peek() == '"') {
            const auto start = m_position++;
            for (; m_position < m_text.size() && m_text[m_position] != '"'; ++m_position) {
                const auto pair = m_text.substr(m_position, 2);
                if (startsDirectiveLine(pair)) {
                    break;
                }
                m_position += pair == "\\n" || pair == "\\\"" ? 1 : 0;
                joined.append(pair[0] == '\r' ? 0 : 1, pair == "\\n" ? '\n' : m_text[m_position]);
            }
            if (m_text.substr(m_position, 1) != "\"") {
                m_position = start;
                throw Failure{"the closing quote is missing"};
            }
            ++m_position;
            if (!accept('+')) {
                break;
            }
        }
        return joined;
    }

    static bool isSignal(std::string_view word) { return word == "input" || word == "output"; }

    /// Whether the next key or option starts here. Only this tells where an unquoted or missing text ends.
    bool isAtNext(Entry entry)
    {
        const auto start = m_position;
        const auto first = optionalWord();
        if (entry == Entry::Key && isSignal(first)) {
            optionalWord();
        }
        bool isNext = !first.empty() && entry != Entry::Class && peek() == (entry == Entry::Key ? '(' : ':');
        // These are a flag's default before its help, as no later flag has such a value.
        isNext = isNext && (entry != Entry::Flag || (first != "0" && first != "1"));
        m_position = start;
        return isNext;
    }

    /// It may be several numbers.
    std::string unquotedDefault(Entry entry)
    {
        const auto start = m_position;
        auto end = start;
        while (!optionalWord().empty()) {
            accept(',');
            peek();
            end = m_text.find_last_not_of(fgdBlanks, m_position - 1) + 1;
            if (countLineEnds(m_text.substr(end, m_position - end)) > 0 || isAtNext(entry)) {
                break;
            }
        }
        return std::string{m_text.substr(start, end - start)};
    }

    /// The texts after colons, of which the later may be missing and any may be empty.
    std::array<std::string, 3> fields(Entry entry)
    {
        std::array<std::string, 3> found;
        for (std::size_t index = 0; accept(':'); ++index) {
            const auto afterColon = m_position;
            const bool isQuoted = peek() == '"';
            const bool isOnNewLine = countLineEnds(m_text.substr(afterColon, m_position - afterColon)) > 0;
            if (!isQuoted && isOnNewLine && isAtNext(entry)) {
                break;
            }
            auto field = !isQuoted && index == 1 ? unquotedDefault(entry) : text();
            if (index < found.size()) {
                found[index] = std::move(field);
            }
        }
        return found;
    }

    std::string_view parenthesised()
    {
        const auto start = m_position;
        for (int depth = 1; depth > 0; ++m_position) {
            upTo("()\"@");
            if (m_position == m_text.size() || m_text[m_position] == '@') {
                m_position = start;
                throw Failure{"this '(' is never closed"};
            }
            if (m_text[m_position] == '"') {
                m_position = std::min(m_text.find('"', m_position + 1), m_text.size() - 1);
            } else {
                depth += m_text[m_position] == '(' ? 1 : -1;
            }
        }
        return m_text.substr(start, m_position - 1 - start);
    }

    void readDirective()
    {
        expect('@');
        const auto directive = word("a kind of class");
        if (equalsIgnoringCase(directive, "include")) {
            m_include(text());
            return;
        }
        if (directive.size() < 5 || !equalsIgnoringCase(directive.substr(directive.size() - 5), "class")) {
            upTo("@"); // settings of other editors, such as @mapsize
            return;
        }
        FgdClass declared{.file = m_file, .line = line()};
        auto& found = declared.own;
        found.kind = equalsIgnoringCase(directive, "BaseClass")    ? EntityClass::Kind::Base
                     : equalsIgnoringCase(directive, "SolidClass") ? EntityClass::Kind::Brush
                                                                   : EntityClass::Kind::Point;
        while (!accept('=')) {
            const auto option = word("'=' and a classname");
            if (accept('(')) {
                applyOption(declared, option, std::string{parenthesised()});
            }
        }
        found.name = word("a classname");
        found.description = fields(Entry::Class)[0];
        expect('[');
        while (!accept(']')) {
            readKey(found);
        }
        m_declared.push_back(std::move(declared));
    }

    static void applyOption(FgdClass& declared, std::string_view option, std::string content)
    {
        auto& owner = declared.own;
        std::ranges::replace_if(content, [](char byte) { return byte == ',' || (byte >= '\t' && byte <= '\r'); }, ' ');
        const auto numbers = parseNumbers(content);
        if (equalsIgnoringCase(option, "size") && (numbers.size() == 3 || numbers.size() == 6)) {
            const Vec3 first{numbers[0], numbers[1], numbers[2]};
            owner.box = numbers.size() == 3 ? usableBox(first / -2.0, first / 2.0)
                                            : usableBox(first, {numbers[3], numbers[4], numbers[5]});
        } else if (equalsIgnoringCase(option, "color") && numbers.size() >= 3) {
            const Vec3 colour{numbers[0], numbers[1], numbers[2]};
            owner.colour = glm::clamp(std::ranges::max(numbers) > 1 ? colour / 255.0 : colour, 0.0, 1.0);
        } else if (equalsIgnoringCase(option, "base")) {
            for (const auto base : splitAt(content, " ")) {
                declared.bases.emplace_back(base);
            }
        }
    }

    void readKey(EntityClass& owner)
    {
        KeyDefinition key{word("a key or ']'")};
        const bool isKey = peek() == '(' || !isSignal(key.key);
        if (!isKey) {
            word("a name");
        }
        expect('(');
        key.type = typeNamed(word("a type"), key.key);
        expect(')');
        skipModifiers();
        auto [label, defaultValue, help] = fields(Entry::Key);
        key.label = std::move(label);
        key.defaultValue = std::move(defaultValue);
        key.help = std::move(help);
        if (accept('=')) {
            expect('[');
            while (!accept(']')) {
                auto value = peek() == '"' ? text() : word("a value or ']'");
                if (peek() != ':') {
                    failExpected("':'");
                }
                auto rest = fields(key.type == Type::Flags ? Entry::Flag : Entry::Choice);
                key.options.push_back({std::move(value), std::move(rest[0]), rest[1] == "1"});
            }
        }
        if (isKey) {
            owner.keys.push_back(std::move(key));
        }
    }

    void skipModifiers()
    {
        for (auto start = m_position; !isAtNext(Entry::Key); start = m_position) {
            const auto modifier = lowerCase(optionalWord());
            if (modifier != "readonly" && modifier != "report") {
                m_position = start;
                return;
            }
        }
    }

    Definitions& m_definitions;
    FgdClasses& m_declared;
    std::string_view m_text;
    const std::string& m_file;
    const Includer& m_include;
    std::size_t m_position = 0;
    std::size_t m_line = 1;
    std::size_t m_counted = 0;
};

} // namespace

void readFgd(Definitions& definitions, FgdClasses& declared, std::string_view text, const std::string& file,
             const Includer& include)
{
    const auto plain = withBlanksForComments(withoutEndMarks(text));
    FgdReader{definitions, declared, plain, file, include}.read();
}

} // namespace brushback
