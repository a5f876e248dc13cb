#pragma once

#include "geometry/Vector.h"

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace brushback {

struct KeyDefinition {
    enum class Type : std::uint8_t { Text, Choices, Flags, Colour, Angle, Name, Target };

    /// A value with its label; for flags, the bit.
    struct Option {
        std::string value;
        std::string label;
        bool isDefault = false;
    };

    std::string key;
    Type type = Type::Text;
    std::string label;
    std::string defaultValue;
    std::string help;
    std::vector<Option> options;
};

struct EntityClass {
    enum class Kind : std::uint8_t { Point, Brush, Base };

    std::string name;
    Kind kind = Kind::Point;
    std::string description;
    /// From 0 to 1.
    std::optional<Vec3> colour;
    /// Relative to the origin.
    std::optional<Box> box;
    /// With the inherited ones.
    std::vector<KeyDefinition> keys;

    const KeyDefinition* find(std::string_view key) const;
};

/// What a game's FGD or .def file says of its entities.
struct Definitions {
    struct Fault {
        std::string file;
        /// 0 if it is about the whole file.
        std::size_t line = 0;
        std::string message;
    };

    std::map<std::string, EntityClass, std::less<>> classes;
    std::vector<Fault> faults;
    /// False if they are only a stand-in for another game's, so that a class which is missing here means nothing.
    bool isForThisGame = true;

    /// Base classes are not found.
    const EntityClass* find(std::string_view classname) const;
    /// The box that stands for a point entity, relative to its origin.
    Box boxOf(std::string_view classname) const;
};

} // namespace brushback
