#include "formats/MapFormatter.h"

#include "support/Failure.h"
#include "support/Numbers.h"

#include <algorithm>

namespace brushback {
namespace {

/// Each token is followed by a blank, and finish() takes the last one back.
class Tokens {
public:
    explicit Tokens(std::string& text) : m_text{text} {}

    Tokens& operator<<(double value)
    {
        appendNumber(m_text, value);
        m_text += ' ';
        return *this;
    }
    Tokens& operator<<(char symbol)
    {
        m_text += symbol;
        m_text += ' ';
        return *this;
    }
    Tokens& operator<<(const Vec2& pair) { return *this << pair.x << pair.y; }
    Tokens& operator<<(const Vec3& vector) { return *this << vector.x << vector.y << vector.z; }

    void texture(std::string_view name, bool prefersQuotes)
    {
        // A name that was read without quotes may hold one, or end in a backslash.
        const bool suitsQuotes = name.find('"') == std::string_view::npos && !name.ends_with('\\');
        const bool looksLikeComment = name.starts_with("//") || name.starts_with(';');
        const bool isQuoted = ((prefersQuotes || looksLikeComment) && suitsQuotes) || name.empty() ||
                              name.find_first_of(" \t\r\n\v\f") != std::string_view::npos;
        m_text.append(isQuoted ? "\"" : "").append(name).append(isQuoted ? "\" " : " ");
    }

    void words(std::string_view text)
    {
        if (!text.empty()) {
            m_text.append(text).append(" ");
        }
    }

    void finish() { m_text.pop_back(); }

private:
    std::string& m_text;
};

/// Whether the text holds a quote that no backslash escapes, and whether it ends in a lone backslash.
struct Escapes {
    bool hasBareQuote = false;
    bool endsInBackslash = false;
};

Escapes escapesOf(std::string_view text)
{
    Escapes found;
    for (std::size_t index = 0; index < text.size(); ++index) {
        const bool isEscaped = found.endsInBackslash;
        // A reader takes \"} as the end of a value and of its entity.
        found.hasBareQuote =
            found.hasBareQuote || (text[index] == '"' && (!isEscaped || text.substr(index, 2) == "\"}"));
        found.endsInBackslash = text[index] == '\\' && !isEscaped;
    }
    return found;
}

void requireQuotable(std::string_view text, std::string_view what, bool mayEndInBackslash)
{
    if (text.find_first_of(std::string_view{"\r\n\0", 3}) != std::string_view::npos) {
        throw Failure{"{} cannot hold a line break or a NUL in a .map file", what};
    }
    const auto escapes = escapesOf(text);
    if (escapes.hasBareQuote) {
        throw Failure{"{} cannot hold a bare double quote in a .map file", what};
    }
    if (escapes.endsInBackslash && !mayEndInBackslash) {
        throw Failure{"{} cannot end in a backslash in a .map file", what};
    }
}

} // namespace

void appendItem(std::string& text, const Face& face)
{
    Tokens tokens{text};
    const auto* equation = std::get_if<PlaneEquation>(&face.definition);
    if (equation != nullptr) {
        tokens << '(' << equation->normal << equation->constant << ')';
    } else {
        for (const auto& point : std::get<PlanePoints>(face.definition)) {
            tokens << '(' << point << ')';
        }
    }
    if (const auto* matrix = std::get_if<MatrixProjection>(&face.projection)) {
        tokens << '(' << '(' << matrix->rows[0] << ')' << '(' << matrix->rows[1] << ')' << ')';
    }
    tokens.texture(face.texture, equation != nullptr);
    if (const auto* standard = std::get_if<StandardProjection>(&face.projection)) {
        tokens << standard->offset << standard->rotation << standard->scale;
    } else if (const auto* valve = std::get_if<ValveProjection>(&face.projection)) {
        tokens << '[' << valve->axes[0] << valve->offset.x << ']' << '[' << valve->axes[1] << valve->offset.y << ']';
        tokens << valve->rotation << valve->scale;
    }
    for (std::size_t index = 0; index < face.flags.count; ++index) {
        tokens << face.flags.values[index];
    }
    tokens.words(face.flags.words);
    tokens.finish();
}

void appendLine(std::string& text, const Face& face, const LevelInfo& info)
{
    appendItem(text, face);
    if (face.mark != QuarkMark::None) {
        text.append(" ").append(commentOf(face.mark));
    }
    text += lineEndOf(info);
}

void appendItem(std::string& text, const KeyValue& pair)
{
    text.append("\"").append(pair.key).append("\" \"").append(pair.value).append("\"");
}

std::vector<std::string> patchItems(const Patch& patch, const LevelInfo& info)
{
    std::vector<std::string> items(patch.width() + 2);
    Tokens{items[0]}.texture(patch.texture,
                             info.hasLocalBrushes || patch.texture.find_first_of("/;#") == 0); // like a comment
    Tokens size{items[1]};
    size << '(' << static_cast<double>(patch.width()) << static_cast<double>(patch.height);
    for (const double parameter : patch.parameters) {
        size << parameter;
    }
    size.words(patch.words);
    size << ')';
    for (std::size_t column = 0; column < patch.width(); ++column) {
        Tokens list{items[column + 2]};
        list << '(';
        for (std::size_t row = 0; row < patch.height; ++row) {
            const auto& point = patch.points[column * patch.height + row];
            list << '(' << point.position << point.texture << ')';
        }
        list << ')';
    }
    for (auto& item : items) {
        Tokens{item}.finish();
    }
    return items;
}

std::string_view keywordOf(const Shape& shape)
{
    if (const auto* patch = std::get_if<Patch>(&shape)) {
        return patch->fixesSubdivision() ? "patchDef3" : "patchDef2";
    }
    const auto& faces = std::get<Brush>(shape).faces;
    const auto syntax = faces.empty() ? FaceSyntax::Standard : syntaxOf(faces.front());
    return std::array{"", "", "brushDef", "brushDef3"}[static_cast<std::size_t>(syntax)];
}

void appendShape(std::string& text, const Shape& shape, const LevelInfo& info)
{
    const auto lines = [&](std::initializer_list<std::string_view> contents) {
        for (const auto content : contents) {
            text.append(content).append(lineEndOf(info));
        }
    };
    const auto keyword = keywordOf(shape);
    if (const auto* patch = std::get_if<Patch>(&shape)) {
        const auto items = patchItems(*patch, info);
        lines({"{", keyword, "{", items[0], items[1], "("});
        std::for_each(items.begin() + 2, items.end(), [&](const auto& list) { lines({list}); });
        lines({")", "}", "}"});
        return;
    }
    lines({"{"});
    if (!keyword.empty()) {
        lines({keyword, "{"});
    }
    for (const auto& face : std::get<Brush>(shape).faces) {
        appendLine(text, face, info);
    }
    if (!keyword.empty()) {
        lines({"}"});
    }
    lines({"}"});
}

std::string_view lineEndOf(const LevelInfo& info)
{
    return info.usesCrLf ? "\r\n" : "\n";
}

void requireWritable(const KeyValue& pair)
{
    requireQuotable(pair.key, "a key", false);
    requireQuotable(pair.value, "a value", true);
}

void requireWritableTexture(std::string_view name)
{
    requireQuotable(name, "a texture name", false);
}

} // namespace brushback
