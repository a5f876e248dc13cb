#include "formats/MapParser.h"

#include "support/Text.h"

#include <algorithm>

namespace brushback {
namespace {

void startItems(MapLexer& lexer, ItemLayout* layout)
{
    if (layout != nullptr) {
        lexer.finishLine();
        layout->start = lexer.position();
    }
}

template <typename Parse>
void parseItem(MapLexer& lexer, ItemLayout* layout, Parse parse)
{
    if (layout == nullptr) {
        parse();
        return;
    }
    lexer.peek();
    const auto begin = lexer.position();
    const auto lineBegin =
        lexer.indentationBefore(begin, layout->items.empty() ? layout->start : layout->items.back().lineEnd);
    parse();
    const auto end = lexer.position();
    lexer.finishLine();
    layout->items.push_back({lineBegin, begin, end, lexer.position()});
}

Vec3 parseThreeNumbers(MapLexer& lexer)
{
    return {lexer.number(), lexer.number(), lexer.number()};
}

Vec3 parseVector(MapLexer& lexer)
{
    lexer.expect('(');
    const auto vector = parseThreeNumbers(lexer);
    lexer.expect(')');
    return vector;
}

Projection parseTexelProjection(MapLexer& lexer)
{
    if (lexer.peek() != '[') {
        return StandardProjection{{lexer.number(), lexer.number()}, lexer.number(), {lexer.number(), lexer.number()}};
    }
    ValveProjection valve;
    for (int index = 0; index < 2; ++index) {
        lexer.expect('[');
        valve.axes[index] = parseThreeNumbers(lexer);
        valve.offset[index] = lexer.number();
        lexer.expect(']');
    }
    valve.rotation = lexer.number();
    valve.scale = {lexer.number(), lexer.number()};
    return valve;
}

/// Medal of Honor's, which run from a keyword to the end of the line.
std::string_view parseWords(MapLexer& lexer)
{
    constexpr std::array<std::string_view, 7> keywords{"+surfaceparm", "-surfaceparm", "surfaceDensity", "surfaceColor",
                                                       "surfaceAngle", "subdivisions", "tesselation"};
    auto words = lexer.restOfLine();
    if (words.empty() || std::ranges::none_of(keywords, [&](auto keyword) { return words.starts_with(keyword); })) {
        return {};
    }
    words = words.substr(0, words.find('/'));
    words = words.substr(0, words.find_last_not_of(" \t") + 1);
    lexer.peek();
    lexer.seek(lexer.position() + words.size());
    return words;
}

void parseFace(MapLexer& lexer, FaceSyntax syntax, Face& face)
{
    if (syntax == FaceSyntax::BrushDef3) {
        lexer.expect('(');
        face.definition = PlaneEquation{parseThreeNumbers(lexer), lexer.number()};
        lexer.expect(')');
    } else {
        face.definition = PlanePoints{parseVector(lexer), parseVector(lexer), parseVector(lexer)};
    }
    if (syntax == FaceSyntax::Standard) {
        face.texture = lexer.texture();
        face.projection = parseTexelProjection(lexer);
    } else {
        lexer.expect('(');
        face.projection = MatrixProjection{{parseVector(lexer), parseVector(lexer)}};
        lexer.expect(')');
        face.texture = lexer.texture();
    }
    auto& [count, values, words] = face.flags;
    while (count < values.size()) {
        const auto value = lexer.optionalNumber();
        if (!value) {
            break;
        }
        values[count++] = *value;
    }
    words = parseWords(lexer);
    if (std::holds_alternative<StandardProjection>(face.projection)) {
        face.mark = quarkMarkOf(lexer.restOfLine());
    }
}

/// FaceSyntax::Standard stands for Valve too: each face shows which it is.
Brush parseFaces(MapLexer& lexer, FaceSyntax syntax, ItemLayout* layout)
{
    Brush brush;
    brush.faces.reserve(6);
    startItems(lexer, layout);
    while (lexer.peek() == '(') {
        if (brush.faces.size() == Brush::mostFaces) {
            lexer.fail(fmt::format("a brush may have {} faces at most", Brush::mostFaces));
        }
        parseItem(lexer, layout, [&] { parseFace(lexer, syntax, brush.faces.emplace_back()); });
    }
    if (!lexer.accept('}')) {
        lexer.failExpected("a face or '}'");
    }
    return brush;
}

std::size_t parsePatchSide(MapLexer& lexer)
{
    const double side = lexer.number();
    if (side != std::clamp(std::floor(side), 1.0, static_cast<double>(Patch::longestSide))) {
        lexer.fail(fmt::format("a side of a patch must have from 1 to {} points", Patch::longestSide));
    }
    return static_cast<std::size_t>(side);
}

Patch parsePatch(MapLexer& lexer, std::size_t parameterCount, ItemLayout* layout)
{
    Patch patch;
    std::size_t width = 0;
    startItems(lexer, layout);
    lexer.peek();
    parseItem(lexer, layout, [&] { patch.texture = lexer.texture(); });
    parseItem(lexer, layout, [&] {
        lexer.expect('(');
        width = parsePatchSide(lexer);
        patch.height = parsePatchSide(lexer);
        std::generate_n(std::back_inserter(patch.parameters), parameterCount, [&] { return lexer.number(); });
        patch.words = parseWords(lexer);
        lexer.expect(')');
    });
    const auto expectInGrid = [&](char symbol) {
        if (!lexer.accept(symbol)) {
            lexer.failExpected(fmt::format("'{}' in a patch of {} by {} points", symbol, width, patch.height));
        }
    };
    lexer.expect('(');
    for (std::size_t column = 0; column < width; ++column) {
        parseItem(lexer, layout, [&] {
            expectInGrid('(');
            for (std::size_t row = 0; row < patch.height; ++row) {
                expectInGrid('(');
                patch.points.push_back({parseThreeNumbers(lexer), {lexer.number(), lexer.number()}});
                lexer.expect(')');
            }
            expectInGrid(')');
        });
    }
    expectInGrid(')');
    lexer.expect('}');
    return patch;
}

} // namespace

Shape parseShape(MapLexer& lexer, ItemLayout* layout)
{
    lexer.expect('{');
    const auto afterBrace = lexer.position();
    if (const char next = lexer.peek(); next == '(' || next == '}') {
        lexer.seek(afterBrace);
        return parseFaces(lexer, FaceSyntax::Standard, layout);
    }
    const auto opens = [&](std::string_view keyword) {
        const bool isThere = lexer.acceptWord(keyword);
        if (isThere) {
            lexer.expect('{');
        }
        return isThere;
    };
    Shape shape;
    if (opens("brushDef")) {
        shape = parseFaces(lexer, FaceSyntax::BrushDef, layout);
    } else if (opens("brushDef3")) {
        shape = parseFaces(lexer, FaceSyntax::BrushDef3, layout);
    } else if (opens("patchDef2")) {
        shape = parsePatch(lexer, 3, layout);
    } else if (opens("patchDef3")) {
        shape = parsePatch(lexer, 5, layout);
    } else if (lexer.acceptWord("terrainDef")) {
        lexer.fail("Medal of Honor's terrainDef is not supported");
    } else if (lexer.peek() == '"') {
        lexer.fail("a key stands inside a brush: the entity before this one lacks its '}'");
    } else {
        lexer.failExpected("a face, brushDef, brushDef3, patchDef2 or patchDef3");
    }
    lexer.expect('}');
    return shape;
}

KeyValue parseKeyValue(MapLexer& lexer)
{
    const auto key = lexer.quoted();
    const auto keyEnd = lexer.position();
    if (lexer.peek() != '"' && !lexer.atEnd()) {
        const auto gap = lexer.between(keyEnd, lexer.position());
        if (countLineEnds(gap) > 0) {
            lexer.seek(keyEnd);
            lexer.fail(fmt::format("the key \"{}\" has no value", printable(key)));
        }
    }
    return {std::string{key}, std::string{lexer.quoted()}};
}

Entity parseKeys(MapLexer& lexer, ItemLayout& layout)
{
    Entity entity;
    lexer.expect('{');
    startItems(lexer, &layout);
    while (!lexer.accept('}')) {
        parseItem(lexer, &layout, [&] { entity.keys.push_back(parseKeyValue(lexer)); });
    }
    return entity;
}

} // namespace brushback
