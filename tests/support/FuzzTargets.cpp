#include "support/FuzzTargets.h"

#include "commands/Command.h"
#include "edit/Problems.h"
#include "formats/Archives.h"
#include "formats/DefinitionReader.h"
#include "formats/Images.h"
#include "formats/MapWriter.h"
#include "formats/PointFile.h"
#include "formats/SourceText.h"
#include "history/Compression.h"
#include "history/journal/DiskChunks.h"
#include "scene/Encoding.h"
#include "storage/Opening.h"
#include "support/GameData.h"
#include "support/Levels.h"
#include "support/Text.h"

#include <algorithm>
#include <sstream>

namespace brushback {
namespace {

template <typename Work>
bool works(Work work)
{
    try {
        work();
        return true;
    } catch (const Failure&) {
        return false;
    }
}

void require(bool holds, const char* promise)
{
    if (!holds) {
        throw std::logic_error{promise};
    }
}

/// By the stored numbers, among which NaN equals itself; but those of a file do not tell -0 from 0.
bool readsBackTheSame(const MapDocument& document)
{
    const auto text = textOf(document);
    std::optional<Hierarchy> read;
    if (!works([&] { read.emplace(readMap(text).scene); })) {
        return false;
    }
    const auto lowered = lowerCase(text);
    const bool isComparable = lowered.find("nan") == std::string::npos && lowered.find("1.#") == std::string::npos;
    return writeMap(*read) == text &&
           (isComparable ? survivesSaving(document) : read->fileOrder().size() == document.tree().fileOrder().size());
}

void runMap(std::string_view bytes)
{
    std::unique_ptr<MapDocument> document;
    if (!works([&] { document = documentOf(std::string{bytes}); })) {
        return;
    }
    require(textOf(*document) == bytes, "an untouched map is saved byte for byte");
    findProblems(document->tree());
    for (const auto* line : {"select all", "move 8 1 0", "set a b", "duplicate", "rotate z 90", "box 0 0 0 8 8 8"}) {
        works([&] { run(*document, line); });
    }
    require(readsBackTheSame(*document), "an edited map reads back the same");
    document->jumpTo(StepId::Start);
    require(textOf(*document) == bytes, "undo gives the original bytes");
}

void runTextures(std::string_view bytes)
{
    const auto source = [&](std::uint64_t offset, std::uint64_t size) {
        return std::string{bytes.substr(std::min<std::uint64_t>(offset, bytes.size()), size)};
    };
    const auto check = [](const Image& image) {
        require(image.rgba.size() == std::size_t{4} * image.width * image.height, "an image has all its pixels");
    };
    works([&] {
        const auto wad = readWadDirectory(source);
        for (const auto& entry : wad.textures) {
            works([&] {
                check(decodeMiptex(source(entry.offset, entry.size), source(wad.palette.offset, wad.palette.size),
                                   wad.hasOwnColours, true));
            });
        }
    });
    works([&] { readPakDirectory(source); });
    works([&] { check(decodeWal(bytes, bytes)); });
    readEditorImages(bytes);
}

void runFgd(std::string_view bytes)
{
    Definitions definitions;
    FgdClasses declared;
    readFgd(definitions, declared, bytes, "a.fgd", [](std::string_view) { throw Failure{"there is no such file"}; });
    addFgdClasses(definitions, std::move(declared));
}

void runDef(std::string_view bytes)
{
    Definitions definitions;
    readDef(definitions, bytes, "a.def");
}

void runPointFile(std::string_view bytes)
{
    works([&] { readPointFile(bytes); });
}

void runCommands(std::string_view bytes)
{
    const auto document = documentOf(richLevel);
    std::ostringstream output;
    for (const auto line : splitAt(bytes, "\n")) {
        works([&] {
            const auto words = splitWords(line);
            const bool namesFile = !words.empty() && std::ranges::any_of(commandTable(), [&](const Command& each) {
                return each.name.substr(0, each.name.find(' ')) == words[0] &&
                       each.parameters.find("FILE") != std::string_view::npos;
            });
            if (!namesFile &&
                document->tree().count(NodeKind::Brush) + document->tree().count(NodeKind::Entity) < 100) {
                execute(*document, words, output);
            }
        });
    }
    works([&] { document->undoCancel(); });
    require(readsBackTheSame(*document), "what commands make reads back the same");
    document->jumpTo(StepId::Start);
    require(textOf(*document) == richLevel, "undo gives the original bytes");
}

void runChunks(std::string_view bytes)
{
    const NodeId id{1};
    DiskPack pack;
    works([&] { pack.decode(DiskId{9}, bytes); });
    works([&] { pack.decode(DiskId{9}, compress(bytes)); });
    for (const auto& chunk : pack.chunks) {
        works([&] { chunk.children(); });
    }
    works([&] { decodePlacement(id, bytes); });
    works([&] { decodeEntity(bytes); });
    works([&] { decodeValue(bytes, "origin"); });
    works([&] { decodeLevelInfo(bytes); });
    works([&] { Selection::decode(bytes, NodeId{10'000}); });
    for (const auto kind : {NodeKind::Brush, NodeKind::Patch}) {
        works([&] { boundsOf(decodeShape(kind, bytes)); });
    }
    Scene scene;
    scene.setRecord(id, Part::Text, bytes);
    works([&] { SourceText::of(scene, id); });
}

std::vector<std::string> mapSeeds()
{
    std::vector seeds{richLevel};
    for (const auto* format : {"valve", "quake2", "quake3-brushdef", "doom3"}) {
        const auto document = newDocument(dialectNamed(format));
        run(*document, "shape wedge 0 0 0 32 16 8\ntie func_door\nset origin \"1 2 3\"\ngroup A\nlink\nrotate z 30");
        seeds.push_back(textOf(*document));
    }
    return seeds;
}

std::vector<std::string> commandSeeds()
{
    std::vector<std::string> seeds{
        "select all\nrotate x 30 1 2 3\ngroup A\nlink\nopen\nselect all\nscale 1 2 3\nundo 2\nrevert 1",
        "select id 2\nclip 0 0 8 0 8 8 8 0 9 both\nmerge\ncorners 1 2 3 0 0 0\nhollow 2\nsubtract\nrestore 0 2",
        "begin A\nshape arch 0 0 0 64 8 32 3\ntie door\nset \"a b\" c\nlayer B\nend\nselect face 2 1\nface fit 1 2"};
    std::ranges::for_each(commandTable(),
                          [&](const Command& command) { seeds.push_back("select id 2 5\n" + command.usage()); });
    return seeds;
}

std::vector<std::string> chunkSeeds()
{
    const auto branch = DiskChunk::encodeChildren(DiskId{10}, {DiskId{9}});
    std::vector seeds{
        DiskPack::encode(std::array{DiskChunk{DiskId{9}, 0, {}, "leaf"}, DiskChunk{DiskId{10}, 1, {}, branch}}),
        Selection{{NodeId{2}, NodeId{7}}}.withHandles({.points = {Vec3{1}}}).encode()};
    decompress(std::string{seeds.front()}, seeds.emplace_back());
    forEachDifference(Scene{}, readMap(richLevel).scene, [&](NodeId, Part, std::string_view, std::string_view record) {
        seeds.emplace_back(record);
        return true;
    });
    return seeds;
}

} // namespace

const std::map<std::string, FuzzTarget>& fuzzTargets()
{
    static const std::map<std::string, FuzzTarget> targets{
        {"map", {runMap, mapSeeds()}},
        {"textures",
         {runTextures,
          {wadBytes({{"a", miptexBytes(1)}, {"PALETTE", paletteBytes()}}),
           wadBytes({{"b", miptexBytes(1, paletteBytes())}}, '3'), pakBytes({{"textures/a.wal", "b"}}), walBytes(1),
           "textures/a\n{\nqer_editorimage b.tga\n{ map c }\n}"}}},
        {"fgd",
         {runFgd,
          {readFile(":/definitions/quake.fgd").substr(0, 3000),
           "@include \"b.fgd\"\n@BaseClass size(-8 -8 -8, 8 8 8) color(1 2 3) = A [ f(flags) = [ 1 : \"x\" : 1 ] "
           "]\n@PointClass base(A) model({\"a\": 1}) = b : \"c\" + \"d\" [ k(choices) : \"l\" : 0 = [ 0 : \"m\" ] ]"}}},
        {"def",
         {runDef,
          {"/*QUAKED light (0 1 0) (-8 -8 -8) (8 8 8) START_OFF - X\n\"style\" how it flickers\n*/\n/*QUAKED func_door "
           "(0 .5 .8) ? OPEN\n*/"}}},
        {"points", {runPointFile, {"1 2 3\n4.5 -6 7e2\r\n"}}},
        {"commands", {runCommands, commandSeeds()}},
        {"chunks", {runChunks, chunkSeeds()}}};
    return targets;
}

} // namespace brushback
