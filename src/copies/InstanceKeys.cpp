#include "copies/InstanceKeys.h"

#include "copies/FirstInstanceKeys.h"
#include "scene/LongValues.h"
#include "support/Numbers.h"
#include "support/Text.h"

#include <QByteArray>

#include <algorithm>
#include <span>

namespace brushback {
namespace {

constexpr int hashBase = 36;
constexpr char overrideMark = '!';
constexpr char bytesHashMark = '~';

std::string encodedName(std::string_view name)
{
    return QByteArray{name.data(), std::ssize(name)}.toPercentEncoding(":", "~").toStdString();
}

std::string decodedName(std::string_view word)
{
    return QByteArray::fromPercentEncoding(QByteArray{word.data(), std::ssize(word)}).toStdString();
}

std::string encodedHash(std::uint64_t hash)
{
    return QByteArray::number(static_cast<uint>(hash), hashBase).toStdString();
}

std::uint32_t decodedHash(std::string_view word)
{
    return QByteArrayView{word}.toUInt(nullptr, hashBase);
}

std::string textOf(const Fingerprint& print)
{
    const auto& traits = print.traits;
    auto text = fmt::format("{},{},{},{},{},{},{},{}", number(traits.kind), number(traits.parent),
                            formatNumber(print.centre.x), formatNumber(print.centre.y), formatNumber(print.centre.z),
                            encodedHash(traits.place), encodedHash(traits.likeness), encodedHash(traits.sort));
    for (const auto& [aspect, hash] : print.hashes) {
        if (aspect.starts_with(keyAspectPrefix)) {
            text += fmt::format(",{}={}", encodedName(aspect.substr(keyAspectPrefix.size())), encodedHash(hash));
        } else if (aspect == textureLayoutAspect) {
            text += ',' + encodedHash(hash);
        }
    }
    return print.bytesHash == 0 ? text : fmt::format("{},{}{}", text, bytesHashMark, encodedHash(print.bytesHash));
}

/// One that is damaged is a brush that matches nothing, so that the others keep their numbers.
InstanceRecord::Note noteIn(std::span<const std::string_view> words)
{
    constexpr std::size_t fixedWords = 8;
    InstanceRecord::Note note{.seen = {{NodeKind::Brush, NodeId{1}}}};
    if (words.size() < fixedWords || bitsOf(words[0]) < number(NodeKind::Group) ||
        bitsOf(words[0]) > number(NodeKind::Patch)) {
        return note;
    }
    auto& print = note.seen;
    print.traits = {.kind = static_cast<NodeKind>(bitsOf(words[0])),
                    .parent = NodeId{bitsOf(words[1])},
                    .place = decodedHash(words[5]),
                    .likeness = decodedHash(words[6]),
                    .sort = decodedHash(words[7])};
    for (int axis = 0; axis < 3; ++axis) {
        print.centre[axis] = parseNumber(words[2 + axis]).value_or(0);
    }
    if (isShape(print.traits.kind)) {
        print.hashes.emplace(shapeAspect, print.traits.place);
        print.hashes.emplace(textureAspect, print.traits.likeness);
    }
    for (const auto word : words.subspan(fixedWords)) {
        if (word.front() == overrideMark) {
            note.overrides.insert(decodedName(word.substr(1)));
        } else if (word.front() == bytesHashMark) {
            print.bytesHash = decodedHash(word.substr(1));
        } else if (const auto sign = word.find('='); sign != std::string_view::npos) {
            print.hashes.emplace(aspectOfKey(decodedName(word.substr(0, sign))), decodedHash(word.substr(sign + 1)));
        } else {
            print.hashes.emplace(textureLayoutAspect, decodedHash(word));
        }
    }
    return note;
}

Entity withoutRecord(Entity group)
{
    std::erase_if(group.keys, [](const KeyValue& pair) { return isRecordKey(pair.key); });
    return group;
}

} // namespace

InstanceRecord readRecord(const GroupView& instance)
{
    const auto group = instance.contents().scene().entity(instance.contents().group());
    if (!group.find(keys::prefabBase)) {
        return readFirstForm(group, instance);
    }
    InstanceRecord record;
    const auto base = longValue(group, keys::prefabBase);
    for (const auto entry : splitAt(base, ";")) {
        auto print = noteIn(splitAt(entry, ",")).seen;
        if (number(print.traits.parent) < 1 || number(print.traits.parent) >= record.base.size()) {
            print.traits.parent = NodeId{1};
        }
        record.base.push_back(std::move(print));
    }
    const auto notes = longValue(group, keys::prefabNotes);
    for (const auto entry : splitAt(notes, ";")) {
        if (const auto words = splitAt(entry, ","); !words.empty() && bitsOf(words.front()) >= 2) {
            record.notes.push_back(noteIn(std::span{words}.subspan(1)));
            record.notes.back().index = bitsOf(words.front());
        }
    }
    return record;
}

Entity withRecord(Entity group, const InstanceRecord& record)
{
    std::string base;
    for (const auto& print : std::span{record.base}.subspan(2)) {
        base += textOf(print) + ';';
    }
    std::string notes;
    for (const auto& [index, seen, overrides] : record.notes) {
        notes += fmt::format("{},{}", index, textOf(seen));
        for (const auto& aspect : overrides) {
            notes += fmt::format(",{}{}", overrideMark, encodedName(aspect));
        }
        notes += ';';
    }
    std::erase_if(group.keys, [](const KeyValue& pair) { return isKeyOfFirstForm(pair.key); });
    setLongValue(group, keys::prefabBase, base.empty() ? ";" : base);
    setLongValue(group, keys::prefabNotes, notes);
    return group;
}

Entity withRecordOf(Entity group, const Entity& other)
{
    group = withoutRecord(std::move(group));
    std::ranges::copy_if(other.keys, std::back_inserter(group.keys),
                         [](const KeyValue& pair) { return isRecordKey(pair.key); });
    return group;
}

Entity unpacked(Entity group)
{
    std::erase_if(group.keys, [](const KeyValue& pair) { return isInstanceKey(pair.key) || pair.key == keys::prefab; });
    return group;
}

void makePlain(Body& body)
{
    if (body.kind == NodeKind::Group) {
        body.value = unlinked(unpacked(std::move(*body.entity())));
    }
}

} // namespace brushback
