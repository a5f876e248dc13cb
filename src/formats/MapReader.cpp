#include "formats/MapReader.h"

#include "formats/Dialects.h"
#include "formats/InstanceBackup.h"
#include "formats/MapParser.h"
#include "formats/Nesting.h"
#include "formats/ShapeReader.h"
#include "formats/SourceText.h"
#include "scene/Encoding.h"
#include "support/Text.h"

#include <algorithm>
#include <utility>

namespace brushback {
namespace {

class MapReader {
public:
    MapReader(std::string_view text, Progress progress) : m_text{text}, m_lexer{text}, m_progress{std::move(progress)}
    {
    }

    ReadMap read()
    {
        readHeader();
        while (!m_lexer.atEnd()) {
            readEntity();
        }
        m_scene.setRecord(NodeId::None, Part::Comment, m_text.substr(m_taken));
        nestEntities(m_scene, m_entities, m_info);
        m_scene.setInfo(m_info);
        noteDialect(m_scene, m_survey);
        restoreInstances(m_scene, m_entities);
        return {std::move(m_scene), m_lastId};
    }

private:
    /// The text from where the last piece ended up to `end`.
    std::string_view take(std::size_t end) { return m_lexer.between(std::exchange(m_taken, end), end); }

    std::string_view takeThroughLine()
    {
        m_lexer.finishLine();
        return take(m_lexer.position());
    }

    /// Starts a node at the next token, and gives it the lines above.
    NodeId startNode()
    {
        m_lastId = static_cast<NodeId>(number(m_lastId) + 1);
        m_scene.setRecord(m_lastId, Part::Comment, take(m_lexer.indentationBefore(m_lexer.position(), m_taken)));
        if (m_progress && number(m_lastId) % 4096 == 0) {
            m_progress(static_cast<double>(m_taken) / static_cast<double>(m_text.size()));
        }
        return m_lastId;
    }

    void readHeader()
    {
        const auto firstLineEnd = m_text.find('\n');
        m_info.usesCrLf = firstLineEnd != std::string_view::npos && m_text.substr(0, firstLineEnd).ends_with('\r');
        m_lexer.seek(m_text.starts_with(byteOrderMark) ? byteOrderMark.size() : 0);
        auto end = m_lexer.position();
        if (m_lexer.acceptWord("Version")) {
            m_lexer.number();
            m_lexer.finishLine();
            m_info.hasLocalBrushes = true;
            end = m_lexer.position();
        }
        // The opening comments belong to the file, all but the first entity's own number.
        if (!m_lexer.atEnd()) {
            const auto brace = m_lexer.indentationBefore(m_lexer.position(), end);
            const auto label = m_lexer.between(end, brace).rfind("// entity 0");
            end = label == std::string_view::npos ? brace : end + label;
        } else if (const auto lastLineEnd = m_lexer.between(end, m_lexer.position()).rfind('\n');
                   lastLineEnd != std::string_view::npos) {
            end += lastLineEnd + 1;
        }
        m_scene.setRecord(NodeId::None, Part::Text, take(end));
    }

    void readEntity()
    {
        const auto id = startNode();
        if (!m_lexer.accept('{')) {
            m_lexer.failExpected("'{' to start an entity");
        }
        Entity entity;
        std::vector<SourceText::Piece> pieces{{0, readKeys(entity)}};
        std::size_t shapeCount = 0;
        while (!m_lexer.accept('}')) {
            if (m_lexer.peek() == '{') {
                readShape(id);
                ++shapeCount;
            } else if (m_lexer.peek() == '"') {
                pieces.push_back({shapeCount, readKeys(entity)});
            } else {
                m_lexer.failExpected("a key, a brush or '}'");
            }
        }
        pieces.push_back({shapeCount, takeThroughLine()});

        const bool isWorld = equalsIgnoringCase(entity.classname(), "worldspawn");
        m_scene.addEntity(id, isWorld ? NodeKind::World : NodeKind::Entity, NodeId::None, entity);
        m_scene.setRecord(id, Part::Text, SourceText::encode(m_scene.record(id, Part::Body), pieces));
        m_entities.push_back(id);
        if (m_info.hasLocalBrushes && !isWorld) {
            placeBrushes(id, entity.origin());
        }
    }

    std::string_view readKeys(Entity& entity)
    {
        auto end = m_lexer.position();
        while (m_lexer.peek() == '"') {
            entity.keys.push_back(parseKeyValue(m_lexer));
            end = m_lexer.position();
        }
        m_lexer.seek(end);
        return takeThroughLine();
    }

    void readShape(NodeId parent)
    {
        const auto id = startNode();
        const auto shape = m_shapes.read(m_lexer);
        m_scene.setPlacement(id, {shape.kind, parent, static_cast<double>(number(id))});
        m_scene.setRecord(id, Part::Body, shape.body);
        m_scene.setRecord(id, Part::Text, SourceText::encode(shape.body, {{0, takeThroughLine()}}));
        m_survey.add(shape.survey);
        // Copied text lacks the Version line.
        m_info.hasLocalBrushes = m_info.hasLocalBrushes || m_survey.syntax == FaceSyntax::BrushDef3;
    }

    /// The planes keep their numbers and are moved by the placement, which would take the textures along.
    void placeBrushes(NodeId entity, const Vec3& origin)
    {
        for (auto child = number(entity) + 1; child <= number(m_lastId) && origin != Vec3{0}; ++child) {
            const NodeId id{child};
            if (auto where = m_scene.placement(id); where.kind == NodeKind::Brush) {
                auto brush = m_scene.brush(id);
                moveTextures(brush, -origin);
                m_scene.setUnplacedShape(id, brush);
                where.offset = origin;
                m_scene.setPlacement(id, where);
            }
        }
    }

    std::string_view m_text;
    MapLexer m_lexer;
    ShapeReader m_shapes{m_text};
    Progress m_progress;
    std::size_t m_taken = 0;

    Scene m_scene;
    LevelInfo m_info;
    NodeId m_lastId = NodeId::None;
    NodeIds m_entities;
    ShapeSurvey m_survey;
};

/// Names the files that mappers open by mistake.
void refuseOtherFormats(std::string_view text)
{
    using namespace std::string_view_literals;
    const auto startsWithAny = [&](std::initializer_list<std::string_view> marks) {
        return std::ranges::any_of(marks, [&](std::string_view mark) { return text.starts_with(mark); });
    };
    if (startsWithAny({"\xFF\xFE", "\xFE\xFF"})) {
        throw Failure{"this is UTF-16 text: save it as ANSI or UTF-8"};
    }
    if (startsWithAny({"\x1D\0\0\0"sv, "\x1E\0\0\0"sv, "BSP2", "2PSB", "IBSP", "VBSP", "RBSP", "QBSP"})) {
        throw Failure{"this is a compiled .bsp: open the .map that it was made from"};
    }
    if (startsWithAny({"versioninfo"}) || (text.size() > 7 && text.substr(4, 3) == "RMF")) {
        throw Failure{"this is a Hammer .vmf or .rmf: export it as a .map"};
    }
}

/// A power cut leaves zeros where blocks were never written. In a comment or after an entity, what is left would
/// pass for the whole map. Some programs end a file with a single one.
void refuseZeroedBlocks(std::string_view text)
{
    if (const auto found = text.find(std::string_view{"\0\0", 2}); found != std::string_view::npos) {
        throw SyntaxFailure{lineAt(text, found),
                            "the file is damaged: it has zero bytes here, as a power cut leaves them"};
    }
    if (text.starts_with('\0')) {
        throw Failure{"the file is damaged: it starts with a zero byte"};
    }
}

} // namespace

ReadMap readMap(std::string_view text, const Progress& progress)
{
    refuseOtherFormats(text);
    refuseZeroedBlocks(text);
    return MapReader{text, progress}.read();
}

ReadMap rereadMap(std::string_view text)
{
    return MapReader{text, {}}.read();
}

} // namespace brushback
