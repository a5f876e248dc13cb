#include "formats/MapSplicer.h"

#include "formats/MapFormatter.h"
#include "formats/MapParser.h"
#include "support/Text.h"

#include <algorithm>
#include <utility>

namespace brushback {
namespace {

bool isSameItem(const Face& first, const Face& second)
{
    return first.definition == second.definition;
}

bool isSameItem(const KeyValue& first, const KeyValue& second)
{
    return first.key == second.key;
}

bool isSameItem(const std::string& first, const std::string& second)
{
    return first == second;
}

class Splicer {
public:
    Splicer(std::string& text, std::string_view source, const ItemLayout& layout, const LevelInfo& info)
        : m_text{text}, m_source{source}, m_layout{layout}, m_info{info}
    {
    }

    template <typename Item>
    void write(const std::vector<Item>& before, const std::vector<Item>& after)
    {
        copyUpTo(m_layout.start);
        std::size_t next = 0;
        for (std::size_t index = 0; index < after.size(); ++index) {
            const auto& item = after[index];
            auto same = before.begin() + next;
            // An item that has changed beyond recognition, such as a moved face, keeps the line of its position.
            if (before.size() != after.size() || next != index || isKnownKey(before, item, index)) {
                same = std::find_if(same, before.end(), [&](const Item& old) { return isSameItem(old, item); });
            }
            if (same == before.end()) {
                insert(item, next);
                continue;
            }
            for (; before.begin() + next != same; ++next) {
                drop(m_layout.items[next]);
            }
            keep(m_layout.items[next++], *same, item);
        }
        std::for_each(m_layout.items.begin() + next, m_layout.items.end(), [&](const auto& span) { drop(span); });
        copyUpTo(m_source.size());
    }

private:
    /// Only keys are searched: a moved brush changes every face, and so would pay for each with a search.
    template <typename Item>
    static bool isKnownKey(const std::vector<Item>& before, const Item& item, std::size_t index)
    {
        return std::is_same_v<Item, KeyValue> && std::any_of(before.begin() + index, before.end(),
                                                             [&](const Item& old) { return isSameItem(old, item); });
    }

    void copyUpTo(std::size_t end) { m_text += m_source.substr(0, end).substr(std::exchange(m_copied, end)); }

    void drop(const ItemSpan& span)
    {
        copyUpTo(span.lineBegin);
        m_copied = span.lineEnd;
    }

    template <typename Item>
    void keep(const ItemSpan& span, const Item& before, const Item& after)
    {
        if constexpr (std::is_same_v<Item, Face>) {
            if (before.mark != after.mark) {
                copyUpTo(span.begin);
                appendLine(m_text, after, m_info);
                m_copied = span.lineEnd;
                return;
            }
        }
        if (before != after) {
            copyUpTo(span.begin);
            appendItem(m_text, after);
            m_copied = span.end;
            // A closing quote after a backslash counts only at the end of a line.
            if (m_text.ends_with("\\\"") && m_source.substr(span.end).find_first_of("\r\n") != 0) {
                startLine(m_text, m_info);
            }
        }
        copyUpTo(span.lineEnd);
    }

    template <typename Item>
    void insert(const Item& item, std::size_t next)
    {
        startLine(m_text, m_info);
        if (!m_layout.items.empty()) {
            const auto& neighbour = m_layout.items[next == 0 ? 0 : next - 1];
            m_text += m_source.substr(neighbour.lineBegin, neighbour.begin - neighbour.lineBegin);
        }
        if constexpr (std::is_same_v<Item, Face>) {
            appendLine(m_text, item, m_info);
        } else {
            appendItem(m_text, item);
            m_text += lineEndOf(m_info);
        }
    }

    std::string& m_text;
    std::string_view m_source;
    const ItemLayout& m_layout;
    const LevelInfo& m_info;
    std::size_t m_copied = 0;
};

} // namespace

void appendEditedShape(std::string& text, std::string_view source, const Shape& shape, const LevelInfo& info)
{
    MapLexer lexer{source};
    ItemLayout layout;
    layout.items.reserve(8);
    const auto original = parseShape(lexer, &layout);
    if (keywordOf(original) != keywordOf(shape)) {
        startLine(text, info);
        appendShape(text, shape, info);
        return;
    }
    Splicer splicer{text, source, layout, info};
    if (const auto* brush = std::get_if<Brush>(&shape)) {
        splicer.write(std::get<Brush>(original).faces, brush->faces);
    } else {
        splicer.write(patchItems(std::get<Patch>(original), info), patchItems(std::get<Patch>(shape), info));
    }
}

void appendEditedKeys(std::string& text, std::string_view source, const Entity& entity, const LevelInfo& info)
{
    const auto closed = std::string{source} + "}";
    MapLexer lexer{closed};
    ItemLayout layout;
    const auto original = parseKeys(lexer, layout);
    Splicer{text, source, layout, info}.write(original.keys, entity.keys);
}

void startLine(std::string& text, const LevelInfo& info)
{
    if (!text.empty() && text.back() != '\n' && text.back() != '\r' && text != byteOrderMark) {
        text += lineEndOf(info);
    }
}

} // namespace brushback
