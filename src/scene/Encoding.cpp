#include "scene/Encoding.h"

#include "support/Bytes.h"

#include <cmath>
#include <utility>

namespace brushback {
namespace {

enum NumberCode : std::uint8_t { RawNumber, MinusZero, FirstWholeNumber };
enum PlacementFlag : std::uint8_t { KindMask = 7, HasOrder = 8, HasOffset = 16 };
enum FaceFlag : std::uint8_t { SyntaxMask = 3, RepeatsTexture = 4, FlagCountUnit = 8, HasExtras = 64 };

/// A whole number is written as its distance from `base`, which it then replaces.
void writeNumber(ByteWriter& writer, double value, std::int64_t& base)
{
    const auto whole = std::abs(value) < 1e15 ? static_cast<std::int64_t>(value) : 0;
    if (static_cast<double>(whole) != value) {
        writer.varint(RawNumber);
        writer.fixed(value);
    } else if (whole == 0 && std::signbit(value)) {
        writer.varint(MinusZero);
    } else {
        writer.varint(zigzag(whole - std::exchange(base, whole)) + FirstWholeNumber);
    }
}

double readNumber(ByteReader& reader, std::int64_t& base)
{
    const auto code = reader.varint();
    if (code < FirstWholeNumber) {
        return code == RawNumber ? reader.fixed<double>() : -0.0;
    }
    base = static_cast<std::int64_t>(static_cast<std::uint64_t>(base) + unzigzag(code - FirstWholeNumber));
    return static_cast<double>(base);
}

/// NumberWriter and NumberReader let one function describe a layout for both directions.
struct NumberWriter {
    ByteWriter& writer;
    std::array<std::int64_t, 3> lastPoint{};

    void operator()(double value) const
    {
        std::int64_t zero = 0;
        writeNumber(writer, value, zero);
    }
    void point(const Vec3& value)
    {
        for (int axis = 0; axis < 3; ++axis) {
            writeNumber(writer, value[axis], lastPoint[axis]);
        }
    }
};

struct NumberReader {
    ByteReader& reader;
    std::array<std::int64_t, 3> lastPoint{};

    void operator()(double& value) const
    {
        std::int64_t zero = 0;
        value = readNumber(reader, zero);
    }
    void point(Vec3& value)
    {
        for (int axis = 0; axis < 3; ++axis) {
            value[axis] = readNumber(reader, lastPoint[axis]);
        }
    }
};

template <typename Numbers, typename AnyFace>
void faceNumbers(Numbers& numbers, AnyFace& face)
{
    if (auto* points = std::get_if<PlanePoints>(&face.definition)) {
        for (auto& point : *points) {
            numbers.point(point);
        }
    } else {
        auto& equation = std::get<PlaneEquation>(face.definition);
        numbers.point(equation.normal);
        numbers(equation.constant);
    }
    forEachNumber(face.projection, numbers);
    for (std::size_t index = 0; index < face.flags.count; ++index) {
        numbers(face.flags.values[index]);
    }
}

template <typename Numbers, typename AnyPatch>
void patchNumbers(Numbers numbers, AnyPatch& patch)
{
    for (auto& parameter : patch.parameters) {
        numbers(parameter);
    }
    for (auto& point : patch.points) {
        numbers.point(point.position);
        numbers(point.texture.x);
        numbers(point.texture.y);
    }
}

void write(ByteWriter& writer, const Brush& brush)
{
    writer.varint(brush.faces.size());
    NumberWriter numbers{writer};
    std::string_view lastTexture;
    for (const auto& face : brush.faces) {
        const bool repeatsTexture = std::exchange(lastTexture, face.texture) == face.texture;
        const bool hasExtras = face.mark != QuarkMark::None || !face.flags.words.empty();
        writer.varint(static_cast<unsigned>(syntaxOf(face)) | (repeatsTexture ? RepeatsTexture : 0) |
                      face.flags.count * FlagCountUnit | (hasExtras ? HasExtras : 0));
        if (!repeatsTexture) {
            writer.text(face.texture);
        }
        faceNumbers(numbers, face);
        if (hasExtras) {
            writer.varint(static_cast<unsigned>(face.mark));
            writer.text(face.flags.words);
        }
    }
}

void write(ByteWriter& writer, const Patch& patch)
{
    writer.text(patch.texture);
    writer.varint(patch.height);
    writer.varint(patch.parameters.size());
    writer.varint(patch.points.size());
    patchNumbers(NumberWriter{writer}, patch);
    writer.raw(patch.words);
}

Brush readBrush(ByteReader& reader)
{
    Brush brush;
    const auto faceCount = reader.bounded(Brush::mostFaces);
    brush.faces.reserve(faceCount);
    NumberReader numbers{reader};
    std::string_view texture;
    while (brush.faces.size() < faceCount) {
        const auto header = reader.bounded(std::size_t{HasExtras} * 2 - 1);
        auto& face = brush.faces.emplace_back(blankFace(static_cast<FaceSyntax>(header & SyntaxMask)));
        texture = (header & RepeatsTexture) != 0 ? texture : reader.text();
        face.texture = texture;
        face.flags.count = static_cast<std::uint8_t>(header % HasExtras / FlagCountUnit);
        if (face.flags.count > SurfaceFlags::mostValues) {
            ByteReader::failDamaged();
        }
        faceNumbers(numbers, face);
        if ((header & HasExtras) != 0) {
            face.mark = reader.bounded(syntaxOf(face) == FaceSyntax::Standard ? QuarkMark::Tx2 : QuarkMark::None);
            face.flags.words = reader.text();
        }
    }
    return brush;
}

Patch readPatch(ByteReader& reader)
{
    Patch patch;
    patch.texture = reader.text();
    patch.height = reader.bounded(Patch::longestSide);
    patch.parameters.resize(reader.count());
    patch.points.resize(reader.count());
    patchNumbers(NumberReader{reader}, patch);
    patch.words = reader.rest();
    return patch;
}

/// The fields that every LevelInfo has.
LevelInfo readEarlyLevelInfo(ByteReader& reader)
{
    return {static_cast<NodeId>(reader.bounded(largestNodeId)),
            reader.bounded(FaceSyntax::BrushDef3),
            reader.bounded(SurfaceFlags::mostValues),
            reader.bounded(true),
            reader.bounded(true),
            reader.bounded(true)};
}

} // namespace

std::string encode(NodeId id, const Placement& placement)
{
    const bool hasOrder = placement.order != number(id);
    const bool hasOffset = placement.offset != Vec3{0};
    ByteWriter writer;
    writer.varint(static_cast<unsigned>(placement.kind) | (hasOrder ? HasOrder : 0) | (hasOffset ? HasOffset : 0));
    writer.varint(number(placement.parent));
    NumberWriter numbers{writer};
    if (hasOrder) {
        numbers(placement.order);
    }
    if (hasOffset) {
        numbers.point(placement.offset + 0.0);
    }
    return writer.take();
}

Placement decodePlacement(NodeId id, std::string_view record)
{
    ByteReader reader{record};
    const auto header = reader.varint();
    if ((header & KindMask) > static_cast<unsigned>(NodeKind::Patch)) {
        ByteReader::failDamaged();
    }
    Placement placement{static_cast<NodeKind>(header & KindMask), static_cast<NodeId>(reader.bounded(largestNodeId)),
                        static_cast<double>(number(id))};
    NumberReader numbers{reader};
    if ((header & HasOrder) != 0) {
        numbers(placement.order);
    }
    if ((header & HasOffset) != 0) {
        numbers.point(placement.offset);
    }
    return placement;
}

std::string encode(const Entity& entity)
{
    ByteWriter writer{128};
    writer.varint(entity.keys.size());
    for (const auto& [key, value] : entity.keys) {
        writer.text(key);
        writer.text(value);
    }
    return writer.take();
}

Entity decodeEntity(std::string_view record)
{
    ByteReader reader{record};
    Entity entity;
    entity.keys.resize(reader.count());
    for (auto& [key, value] : entity.keys) {
        key = reader.text();
        value = reader.text();
    }
    return entity;
}

void forEachKey(std::string_view entityRecord,
                const std::function<void(std::string_view key, std::string_view value)>& visit)
{
    ByteReader reader{entityRecord};
    for (auto left = reader.count(); left > 0; --left) {
        const auto key = reader.text();
        visit(key, reader.text());
    }
}

std::optional<std::string_view> decodeValue(std::string_view entityRecord, std::string_view key)
{
    ByteReader reader{entityRecord};
    for (auto left = reader.count(); left > 0; --left) {
        const bool isWanted = reader.text() == key;
        if (const auto value = reader.text(); isWanted) {
            return value;
        }
    }
    return std::nullopt;
}

std::string encode(const Shape& shape)
{
    ByteWriter writer{256};
    std::visit([&](const auto& each) { write(writer, each); }, shape);
    return writer.take();
}

Shape decodeShape(NodeKind kind, std::string_view record)
{
    ByteReader reader{record};
    return kind == NodeKind::Brush ? Shape{readBrush(reader)} : Shape{readPatch(reader)};
}

std::size_t decodeFaceCount(std::string_view brushRecord)
{
    return ByteReader{brushRecord}.bounded(Brush::mostFaces);
}

std::string encode(const LevelInfo& info)
{
    ByteWriter writer;
    writer.varint(number(info.world));
    writer.varint(static_cast<unsigned>(info.syntax));
    writer.varint(info.flagCount);
    for (const bool flag : {info.hasLocalBrushes, info.usesCrLf, info.isDepthFirst, info.hasTieMargin}) {
        writer.varint(flag ? 1 : 0);
    }
    if (info.family) {
        writer.varint(static_cast<unsigned>(*info.family));
    }
    return writer.take();
}

LevelInfo decodeLevelInfo(std::string_view record)
{
    if (record.empty()) {
        return {};
    }
    ByteReader reader{record};
    auto info = readEarlyLevelInfo(reader);
    info.hasTieMargin = reader.atEnd() ? info.flagCount >= 3 : reader.bounded(true);
    if (!reader.atEnd()) {
        info.family = reader.bounded(DialectFamily::Quake4);
    }
    return info;
}

bool isEarlyLevelInfo(std::string_view record)
{
    if (record.empty()) {
        return false;
    }
    ByteReader reader{record};
    readEarlyLevelInfo(reader);
    return reader.atEnd();
}

} // namespace brushback
