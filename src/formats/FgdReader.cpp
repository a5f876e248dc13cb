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

/// A later definition of a key replaces an earlier one, but flags add up.
void addKey(EntityClass& owner, KeyDefinition key)
{
    const auto old = std::ranges::find(owner.keys, key.key, &KeyDefinition::key);
    if (old == owner.keys.end()) {
        owner.keys.push_back(std::move(key));
        return;
    }
    for (auto& option : old->options) {
        if (key.type == Type::Flags &&
            std::ranges::count(key.options, option.value, &KeyDefinition::Option::value) == 0) {
            key.options.push_back(std::move(option));
        }
    }
    *old = std::move(key);
}

class FgdReader {
public:
    FgdReader(Definitions& definitions, std::string_view text, const std::string& file, const Includer& include)
        : m_definitions{definitions}, m_text{withoutEndMarks(text)}, m_file{file}, m_include{include}
    {
    }

    void read()
    {
        while (peek() != 0 || m_position < m_text.size()) {
            const auto start = m_position;
            try {
                readDirective();
            } catch (const Failure& failure) {
                note(failure.what());
                // The next class starts with an @ at the start of a line.
                m_position = std::max(start + 1, m_position);
                while (m_position < m_text.size() && (m_text[m_position] != '@' || !isAtLineStart())) {
                    ++m_position;
                }
            }
        }
    }

private:
    bool isAtLineStart() const
    {
        const auto before = m_text.find_last_not_of(" \t", m_position - 1);
        return before == std::string_view::npos || m_text[before] == '\n' || m_text[before] == '\r';
    }

    void note(const std::string& message)
    {
        m_line += countLineEnds(m_text.substr(m_counted, std::max(m_position, m_counted) - m_counted));
        m_counted = std::max(m_position, m_counted);
        m_definitions.faults.push_back({m_file, m_line, message});
    }

    char peek()
    {
        while ((m_position = std::min(m_text.find_first_not_of(" \t\r\n", m_position), m_text.size())) <
               m_text.size()) {
            if (m_text.substr(m_position, 2) != "//") {
                return m_text[m_position];
            }
            m_position = m_text.find_first_of("\r\n", m_position);
        }
        return 0;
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

    std::string word(std::string_view what)
    {
        peek();
        const auto found = upTo(" \t\r\n()[]=:,\"@");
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
            const auto content = bare.substr(0, bare.find("//"));
            return std::string{content.substr(0, content.find_last_not_of(" \t") + 1)};
        }
        std::string joined;
        while (peek() == '"') {
            const auto start = m_position++;
            for (; m_position < m_text.size() && m_text[m_position] != '"'; ++m_position) {
                const auto pair = m_text.substr(m_position, 2);
                if (pair == "\n@" || pair == "\r@") {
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

    /// The texts after colons, of which the later may be missing and any may be empty.
    std::array<std::string, 3> fields()
    {
        std::array<std::string, 3> found;
        for (std::size_t index = 0; accept(':'); ++index) {
            const auto afterColon = m_position;
            const bool isAbsent =
                peek() != '"' && countLineEnds(m_text.substr(afterColon, m_position - afterColon)) > 0;
            auto field = isAbsent ? std::string{} : text();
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
        EntityClass found;
        found.kind = equalsIgnoringCase(directive, "BaseClass")    ? EntityClass::Kind::Base
                     : equalsIgnoringCase(directive, "SolidClass") ? EntityClass::Kind::Brush
                                                                   : EntityClass::Kind::Point;
        while (!accept('=')) {
            const auto option = word("'=' and a classname");
            if (accept('(')) {
                applyOption(found, option, std::string{parenthesised()});
            }
        }
        found.name = word("a classname");
        found.description = fields()[0];
        expect('[');
        while (!accept(']')) {
            readKey(found);
        }
        m_definitions.classes.insert_or_assign(std::string{found.name}, std::move(found));
    }

    void applyOption(EntityClass& owner, std::string_view option, std::string content)
    {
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
            std::ranges::for_each(splitAt(content, " "), [&](std::string_view base) { inherit(owner, base); });
        }
    }

    void inherit(EntityClass& owner, std::string_view name)
    {
        const auto base = m_definitions.classes.find(name);
        if (base == m_definitions.classes.end()) {
            note(fmt::format("the base class {} is not defined before here", printable(name)));
            return;
        }
        owner.box = owner.box ? owner.box : base->second.box;
        owner.colour = owner.colour ? owner.colour : base->second.colour;
        std::ranges::for_each(base->second.keys, [&](const KeyDefinition& key) { addKey(owner, key); });
    }

    void readKey(EntityClass& owner)
    {
        KeyDefinition key{word("a key or ']'")};
        const bool isSignal = peek() != '(' && (key.key == "input" || key.key == "output");
        if (isSignal) {
            word("a name");
        }
        expect('(');
        key.type = typeNamed(word("a type"), key.key);
        expect(')');
        while (m_text.substr(m_position, 7) == " report" || m_text.substr(m_position, 9) == " readonly") {
            word({});
        }
        auto [label, defaultValue, help] = fields();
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
                auto rest = fields();
                key.options.push_back({std::move(value), std::move(rest[0]), rest[1] == "1"});
            }
        }
        if (!isSignal) {
            addKey(owner, std::move(key));
        }
    }

    Definitions& m_definitions;
    std::string_view m_text;
    const std::string& m_file;
    const Includer& m_include;
    std::size_t m_position = 0;
    std::size_t m_line = 1;
    std::size_t m_counted = 0;
};

} // namespace

void readFgd(Definitions& definitions, std::string_view text, const std::string& file, const Includer& include)
{
    FgdReader{definitions, text, file, include}.read();
}

} // namespace brushback
