#include "formats/MapWriter.h"

#include "formats/InstanceBackup.h"
#include "formats/MapFormatter.h"
#include "formats/MapParser.h"
#include "formats/MapSplicer.h"
#include "formats/SourceText.h"
#include "scene/Encoding.h"
#include "support/Parallel.h"
#include "support/Text.h"

#include <algorithm>
#include <numeric>

namespace brushback {
namespace {

/// A stretch of the file that can be written without the others.
struct Section {
    enum class Kind : std::uint8_t { Head, Shape, LateKeys, Tail };

    Kind kind;
    NodeId node;
    /// For LateKeys, which of the entity's pieces.
    std::uint32_t piece = 0;
};

/// A brush that is written relative to `origin` has been to the world's space and back, which may have changed last
/// digits. This undoes that for each face that is otherwise as in `source`, and tells whether all are.
bool keepFacesAsRead(Brush& brush, std::string_view source, const Vec3& origin)
{
    MapLexer lexer{source};
    const auto read = std::get<Brush>(parseShape(lexer));
    auto travelled = read;
    moveTextures(travelled, -origin);
    moveTextures(travelled, origin);
    if (encode(Shape{brush}) == encode(Shape{travelled})) { // as bytes, among which NaN equals itself
        return true;
    }
    for (std::size_t index = 0; index < std::min(brush.faces.size(), read.faces.size()); ++index) {
        if (isSameButForRounding(brush.faces[index], read.faces[index])) {
            brush.faces[index] = read.faces[index];
        }
    }
    return false;
}

class SectionWriter {
public:
    explicit SectionWriter(const Hierarchy& tree) : m_scene{withInstanceBackups(tree)}, m_info{m_scene.info()} {}

    std::vector<Section> sectionsOf(const NodeIds& nodes) const
    {
        std::vector<Section> sections;
        for (auto node = nodes.begin(); node != nodes.end();) {
            const auto entity = *node++;
            sections.push_back({Section::Kind::Head, entity});
            // Keys between brushes stay there until a key is edited; then all go before the brushes.
            const auto source = SourceText::of(m_scene, entity);
            const auto lateEnd = source && isUnedited(entity, *source) ? source->pieces.size() - 1 : 0;
            std::uint32_t piece = 1;
            for (std::size_t shapes = 0;; ++shapes) {
                const bool isLast = node == nodes.end() || !isShape(m_scene.kind(*node));
                for (; piece < lateEnd && (isLast || source->pieces[piece].shapesBefore <= shapes); ++piece) {
                    sections.push_back({Section::Kind::LateKeys, entity, piece});
                }
                if (isLast) {
                    break;
                }
                sections.push_back({Section::Kind::Shape, *node++});
            }
            sections.push_back({Section::Kind::Tail, entity});
        }
        return sections;
    }

    /// New text must start on a line of its own. Text that was read goes on where it did.
    bool needsNewLine(const Section& section) const { return m_scene.record(section.node, Part::Text).empty(); }

    /// Returns where the section's own text starts, after the comments above it.
    std::size_t write(std::string& text, const Section& section) const
    {
        if (needsNewLine(section)) {
            startLine(text, m_info);
        }
        if (section.kind == Section::Kind::Head || section.kind == Section::Kind::Shape) {
            text += m_scene.record(section.node, Part::Comment);
        }
        const auto start = text.size();
        const auto source = SourceText::of(m_scene, section.node);
        switch (section.kind) {
        case Section::Kind::Head:
            writeHead(text, section.node, source);
            break;
        case Section::Kind::Shape:
            writeShape(text, section.node, source);
            break;
        case Section::Kind::LateKeys:
            text += source->pieces[section.piece].text;
            break;
        case Section::Kind::Tail:
            text.append(source ? source->pieces.back().text : "}").append(source ? "" : lineEndOf(m_info));
            break;
        }
        return start;
    }

private:
    bool isUnedited(NodeId id, const SourceText& source) const
    {
        return source.describes(m_scene.record(id, Part::Body));
    }

    void writeHead(std::string& text, NodeId id, const std::optional<SourceText>& source) const
    {
        if (source && isUnedited(id, *source)) {
            text += source->pieces.front().text;
            return;
        }
        std::string keys{source ? "" : "{"};
        for (std::size_t piece = 0; source && piece + 1 < source->pieces.size(); ++piece) {
            keys += source->pieces[piece].text;
        }
        appendEditedKeys(text, keys, m_scene.entity(id), m_info);
    }

    void writeShape(std::string& text, NodeId id, const std::optional<SourceText>& source) const
    {
        const auto where = m_scene.placement(id);
        const bool isLocal = m_info.hasLocalBrushes && where.kind == NodeKind::Brush;
        const auto origin = isLocal ? brushOriginUnder(m_scene, where.parent) : Vec3{0};
        if (source && origin == Vec3{0} && where.offset == Vec3{0} && isUnedited(id, *source)) {
            text += source->pieces.front().text;
            return;
        }
        auto shape = translated(m_scene.unplacedShape(id), tidy(where.offset - origin));
        if (origin != Vec3{0}) {
            moveTextures(std::get<Brush>(shape), origin);
            if (source && keepFacesAsRead(std::get<Brush>(shape), source->pieces.front().text, origin)) {
                text += source->pieces.front().text;
                return;
            }
        }
        if (source) {
            appendEditedShape(text, source->pieces.front().text, shape, m_info);
        } else {
            appendShape(text, shape, m_info);
        }
    }

    Scene m_scene;
    LevelInfo m_info;
};

} // namespace

std::vector<std::string> writeMapBlocks(const Hierarchy& tree)
{
    constexpr std::size_t sectionsPerBlock = 512;
    const auto& scene = tree.scene();
    const SectionWriter writer{tree};
    const auto sections = writer.sectionsOf(tree.fileOrder());

    std::vector<std::string> blocks(1 + (sections.size() + sectionsPerBlock - 1) / sectionsPerBlock);
    blocks.front() = scene.record(NodeId::None, Part::Text);
    parallelRanges(sections.size(), sectionsPerBlock, [&](std::size_t begin, std::size_t end) {
        auto& block = blocks[1 + begin / sectionsPerBlock];
        for (auto index = begin; index < end; ++index) {
            writer.write(block, sections[index]);
        }
    });
    for (std::size_t block = 0; block + 1 < blocks.size(); ++block) {
        if (writer.needsNewLine(sections[block * sectionsPerBlock])) {
            startLine(blocks[block], scene.info());
        }
    }
    blocks.back() += scene.record(NodeId::None, Part::Comment);
    return blocks;
}

std::string writeMap(const Hierarchy& tree)
{
    std::string text;
    for (const auto& block : writeMapBlocks(tree)) {
        text += block;
    }
    return text;
}

std::vector<NodeLines> linesOfNodes(const Hierarchy& tree)
{
    const SectionWriter writer{tree};
    std::vector<NodeLines> lines;
    std::string text{tree.scene().record(NodeId::None, Part::Text)};
    std::size_t lineOfText = 1;
    std::size_t openEntity = 0;
    for (const auto& section : writer.sectionsOf(tree.fileOrder())) {
        const auto start = writer.write(text, section);
        const std::string_view written = text;
        const auto contentEnd = written.find_last_not_of("\r\n");
        const auto first = lineOfText + countLineEnds(written.substr(0, start));
        const auto last = lineOfText + countLineEnds(written.substr(0, contentEnd));
        if (section.kind == Section::Kind::Tail) {
            lines[openEntity].last = last;
        } else if (section.kind != Section::Kind::LateKeys) {
            openEntity = section.kind == Section::Kind::Head ? lines.size() : openEntity;
            lines.push_back({section.node, first, last});
        }
        // Only the end of the text matters to the next section.
        text.erase(0, contentEnd);
        lineOfText = last;
    }
    return lines;
}

NodeId nodeOnLine(const Hierarchy& tree, std::size_t line)
{
    const auto lines = linesOfNodes(tree);
    const auto found = std::find_if(lines.rbegin(), lines.rend(),
                                    [&](const NodeLines& each) { return each.first <= line && line <= each.last; });
    return found == lines.rend() ? NodeId::None : found->node;
}

} // namespace brushback
