#include "formats/SourceText.h"

#include "support/Bytes.h"

namespace brushback {
namespace {

std::uint64_t shortHash(std::string_view body)
{
    const auto hash = hashOf(body);
    return std::uint64_t{hash[0]} << 32 | hash[1];
}

} // namespace

std::string SourceText::encode(std::string_view body, const std::vector<Piece>& pieces)
{
    ByteWriter writer{pieces.front().text.size() + 32};
    writer.fixed(shortHash(body));
    for (const auto& piece : pieces) {
        writer.varint(piece.shapesBefore);
        writer.text(piece.text);
    }
    return writer.take();
}

std::optional<SourceText> SourceText::of(const Scene& scene, NodeId id)
{
    ByteReader reader{scene.record(id, Part::Text)};
    if (reader.atEnd()) {
        return std::nullopt;
    }
    SourceText source{reader.fixed<std::uint64_t>()};
    do {
        source.pieces.push_back({reader.varint(), reader.text()});
    } while (!reader.atEnd());
    return source;
}

bool SourceText::describes(std::string_view body) const
{
    return bodyHash == shortHash(body);
}

} // namespace brushback
