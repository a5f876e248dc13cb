#pragma once

#include "geometry/Vector.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace brushback {

/// Bytes as in the file, with escapes left alone.
struct KeyValue {
    std::string key;
    std::string value;

    bool operator==(const KeyValue&) const = default;
};

struct Entity {
    /// In the order of the file. A key may stand more than once.
    std::vector<KeyValue> keys;

    /// The first value of `key`.
    std::optional<std::string_view> find(std::string_view key) const;
    std::string_view value(std::string_view key) const { return find(key).value_or(""); }
    std::string_view classname() const { return value("classname"); }
    /// Nothing unless the value is three finite numbers.
    std::optional<Vec3> vector(std::string_view key) const;
    Vec3 origin() const { return vector("origin").value_or(Vec3{0}); }

    /// Sets every occurrence, since compilers disagree on which one counts.
    void set(std::string_view key, std::string_view value);
    void setVector(std::string_view key, const Vec3& value);
    void unset(std::string_view key);

    bool operator==(const Entity&) const = default;
};

/// TrenchBroom's keys for layers and groups.
namespace keys {
constexpr std::string_view type = "_tb_type";
constexpr std::string_view name = "_tb_name";
constexpr std::string_view id = "_tb_id";
constexpr std::string_view layer = "_tb_layer";
constexpr std::string_view group = "_tb_group";
constexpr std::string_view layerHidden = "_tb_layer_hidden";
constexpr std::string_view layerLocked = "_tb_layer_locked";
constexpr std::string_view linkId = "_tb_linked_group_id";
constexpr std::string_view transformation = "_tb_transformation";
constexpr std::string_view layerSortIndex = "_tb_layer_sort_index";
constexpr std::string_view protectedKeys = "_tb_protected_properties";
constexpr std::string_view definitions = "_tb_def";
constexpr std::string_view mod = "_tb_mod";
constexpr std::string_view layerOmitted = "_tb_layer_omit_from_export";
// The compilers'.
constexpr std::string_view wad = "wad";

// Our own.
constexpr std::string_view activeLayer = "_bb_active_layer";
constexpr std::string_view prefab = "_bb_prefab";
constexpr std::string_view prefabPlacement = "_bb_placement";
constexpr std::string_view suffix = "_bb_suffix";
constexpr std::string_view prefabBase = "_bb_base";
constexpr std::string_view prefabNotes = "_bb_notes";
// Each is followed by a number.
constexpr std::string_view firstFormChild = "_bb_child_";
constexpr std::string_view firstFormOverride = "_bb_override_";
} // namespace keys

} // namespace brushback
