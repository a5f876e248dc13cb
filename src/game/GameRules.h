#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace brushback {

/// Names of classes or keys. One that ends in `*` stands for all that start so.
using Patterns = std::vector<std::string>;

bool matches(const Patterns& patterns, std::string_view name);

/// A key that says which way an entity faces or goes.
struct DirectionKey {
    enum class Notation : std::uint8_t {
        /// Degrees anticlockwise from east. -1 is up and -2 down.
        Yaw,
        PitchDownYawRoll,
        PitchUpYawRoll,
        YawPitchUpRoll,
        /// Nine numbers: forward, left and up.
        Matrix,
    };
    /// Whether an entity gets the key when those that it has cannot say where it has been turned.
    enum class Gain : std::uint8_t { Never, IfClassDefinesIt, Always };

    std::string name;
    Notation notation = Notation::Yaw;
    Gain gain = Gain::Never;
};

/// What a turn or a mirroring does to the keys of some entities.
struct DirectionRule {
    enum class Kind : std::uint8_t { Point, Brush, Any };
    enum class Meaning : std::uint8_t {
        /// The way in which a model stands or a light shines.
        Facing,
        /// The way in which a door, a push or a shot goes. A roll means nothing, and `angles` "0 -1 0" is up.
        Travel,
        /// A turn that the game adds to the entity's brushes, which an edit has turned already.
        Orientation,
    };

    Kind kind = Kind::Any;
    Patterns classes{"*"};
    /// If there are any, the rule is only for entities that have one of these keys.
    Patterns onlyWith;
    Meaning meaning = Meaning::Facing;
    /// The first that an entity has is the one that counts. Without any, it faces east.
    std::vector<DirectionKey> keys;
    /// The game takes 0 for no direction at all, so east is 360.
    bool isZeroNone = false;
    /// A key that replaces the pitch of the others, unless it is 0.
    std::string pitchOverride;
    /// Vectors in the entity's own frame. They turn with it, but a frame cannot say that it is mirrored.
    std::vector<std::string> localVectors;
    /// If its box is off its origin in X or Y, the model would swing about a corner, and so is not turned.
    bool mayHaveCornerOrigin = false;
    /// The entity's other keys follow the next rule that fits.
    bool isPartial = false;
};

/// The bits of `spawnflags` that say how an entity spins. Without any, it goes anticlockwise about Z.
struct SpinRule {
    Patterns classes;
    /// 0 if the class has none.
    std::uint32_t reverse = 0;
    std::uint32_t aboutX = 0;
    std::uint32_t aboutY = 0;
};

/// How entities find each other. Definitions may add keys of their own.
struct NameRules {
    /// The key that a mapper calls an entity by.
    std::string nameKey = "targetname";
    /// Each may be followed by a number.
    Patterns targetKeys{"target", "killtarget"};
    /// Classes that hold their targets as keys, and the keys that they have besides.
    Patterns managerClasses;
    Patterns managerSettings;
    /// Names that exist only once the game runs.
    Patterns runtimeNames;
    bool ignoresCase = false;
    /// Every entity has a name, and no two have the same.
    bool areUnique = false;
    /// A key that must repeat the name of an entity with brushes, or the game does not find them.
    std::string modelKey;
};

/// What a game asks of a level's entities. No other code knows a game by its name.
struct GameRules {
    /// As `// Game:` lines have them.
    std::vector<std::string> names;
    /// For a level without that line: a WAD that it may name, or a class that its definitions may have.
    std::string telltaleWad;
    std::string telltaleClass;

    NameRules naming;
    /// The first rule that fits an entity holds.
    std::vector<DirectionRule> directions;
    std::vector<SpinRule> spins;
    /// Keys that hold a place in the world, besides `origin`.
    std::vector<std::string> placeKeys;
};

enum class Engine : std::uint8_t { Quake, HalfLife, Quake2, Quake3, Doom3 };

/// By Engine.
std::span<const GameRules> builtInGameRules();

} // namespace brushback
