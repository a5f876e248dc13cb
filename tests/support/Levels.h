#pragma once

#include "storage/Opening.h"

#include <QTemporaryDir>

#include <map>

namespace brushback {

/// A Standard box from 0 0 0 to 64 32 16, with the spelling of an old editor.
extern const std::string boxText;
extern const std::string patchText;
/// Layers, nested groups, a door, a patch, point entities, comments and an invalid brush.
extern const std::string richLevel;

std::string worldWith(const std::string& shapes);
std::unique_ptr<MapDocument> documentOf(const std::string& text, const MapOptions& options = {});

/// Runs commands, one a line, and returns what they print.
std::string run(MapDocument& document, std::string_view script);
std::string textOf(const Level& level);
Box selectionBounds(const Level& level);

/// A node as plain values that share nothing with the scene.
struct PlainNode {
    NodeKind kind;
    NodeId parent;
    double order;
    std::variant<Entity, Shape> body;

    bool operator==(const PlainNode&) const = default;
};
using PlainLevel = std::map<NodeId, PlainNode>;

PlainLevel deepCopy(const Scene& scene);

/// Whether reading a level's text gives the same tree, keys and geometry as the level has.
bool survivesSaving(const MapDocument& document);

/// Whether the child lists and bounds that it has kept up equal those that are built anew.
bool hasFreshIndexes(const MapDocument& document);
/// The largest distance, in the projection's units, by which a texture slides when `change` turns one into the other.
double textureSlip(const Brush& before, const Brush& after, const Transform& change);

/// While it lasts, no file can grow past a few bytes, as on a full disk.
class FullDisk {
public:
    explicit FullDisk(std::size_t room = 100);
    FullDisk(const FullDisk&) = delete;
    FullDisk& operator=(const FullDisk&) = delete;
    ~FullDisk();
};

class Folder {
public:
    Path operator/(std::string_view name) const { return Path{m_folder.path().toStdString()} / name; }
    Path put(std::string_view name, const std::string& content) const;

private:
    QTemporaryDir m_folder;
};

} // namespace brushback
