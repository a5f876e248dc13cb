#include "game/GameRules.h"

#include <algorithm>
#include <array>

namespace brushback {
namespace {

using enum DirectionKey::Notation;
using enum DirectionKey::Gain;
using enum DirectionRule::Kind;
using enum DirectionRule::Meaning;
using DirectionRules = std::vector<DirectionRule>;

DirectionRules joined(std::initializer_list<DirectionRules> lists)
{
    DirectionRules all;
    for (const auto& list : lists) {
        all.insert(all.end(), list.begin(), list.end());
    }
    return all;
}

/// To the light compilers a spotlight's `angle` is the width of its cone, and it aims by `mangle` or at its target.
DirectionRules compiledLights(DirectionKey::Notation modelAngles)
{
    const DirectionKey projection{"_project_mangle", YawPitchUpRoll};
    return {
        {.kind = Point,
         .classes = {"light*"},
         .onlyWith = {"mangle"},
         .keys = {{"mangle", YawPitchUpRoll}, projection}},
        {.kind = Point, .classes = {"light*"}, .onlyWith = {"target"}, .keys = {projection}},
        {.kind = Point, .classes = {"light*"}, .keys = {projection, {"angles", modelAngles}, {"angle"}}},
    };
}

/// The keys of whatever the game moves along a direction.
std::vector<DirectionKey> travelKeys(DirectionKey::Gain gain)
{
    return {{"angles", PitchDownYawRoll, gain}, {"angle", Yaw, gain}};
}

/// A trigger with a direction fires only for those who face that way, so one without must stay without.
DirectionRule triggers()
{
    return {.kind = Brush, .classes = {"trigger_*"}, .meaning = Travel, .keys = travelKeys(Never), .isZeroNone = true};
}

DirectionRules brushEntities(Patterns movers, Patterns pushes)
{
    return {
        {.kind = Brush, .classes = std::move(movers), .meaning = Travel, .keys = travelKeys(Always)},
        {.kind = Brush,
         .classes = std::move(pushes),
         .meaning = Travel,
         .keys = travelKeys(Always),
         .isZeroNone = true},
        triggers(),
        {.kind = Brush,
         .classes = {"func_door_rotating", "func_rot*", "func_pendulum", "func_static", "func_train", "rotate_*"},
         .meaning = Orientation,
         .keys = {{"angles", PitchDownYawRoll}, {"angle"}}},
        {.kind = Brush,
         .meaning = Travel,
         .keys = {{"angles", PitchDownYawRoll, IfClassDefinesIt},
                  {"mangle", PitchDownYawRoll},
                  {"angle", Yaw, IfClassDefinesIt}}},
    };
}

std::vector<DirectionKey> facingKeys(DirectionKey::Notation angles, DirectionKey::Gain tilt)
{
    return {{"mangle", angles, IfClassDefinesIt}, {"angles", angles, tilt}, {"angle", Yaw, Always}};
}

DirectionRule externalMap()
{
    return {.classes = {"misc_external_map"},
            .keys = {{"_external_map_angles", PitchDownYawRoll, Always}, {"_external_map_angle", Yaw, Always}}};
}

/// Half-Life's classes stand in Quake's rules too, since its maps often do not say which of the two they are for.
NameRules namesWithManagers()
{
    return {.managerClasses = {"multi_manager"},
            .managerSettings = {"classname", "origin", "spawnflags", "angle", "angles", "wait", "targetname", "_*"}};
}

GameRules quake()
{
    // The engine draws an .mdl with its pitch the other way round.
    DirectionRules points{
        externalMap(),
        {.classes = {"info_intermission"}, .keys = {{"mangle", PitchDownYawRoll, Always}, {"angle"}}},
        {.classes = {"trap_*"}, .meaning = Travel, .keys = travelKeys(Always)},
        {.classes = {"misc_model*"}, .keys = facingKeys(PitchUpYawRoll, Always)},
        {.onlyWith = {"model", "mdl"}, .keys = facingKeys(PitchUpYawRoll, Always)},
        {.classes = {"monster_*", "item_*", "weapon_*", "misc_*"},
         .keys = facingKeys(PitchUpYawRoll, IfClassDefinesIt)},
        {.keys = facingKeys(PitchDownYawRoll, IfClassDefinesIt)},
    };
    for (auto& rule : points) {
        rule.mayHaveCornerOrigin = true;
    }
    return {.names = {"Quake", "Hexen 2", "Wrath"},
            .naming = namesWithManagers(),
            .directions = joined({compiledLights(PitchUpYawRoll),
                                  brushEntities({"func_door", "func_door_secret", "func_button", "trigger_monsterjump"},
                                                {"trigger_push"}),
                                  points})};
}

GameRules halfLife()
{
    const auto keys = [](DirectionKey::Notation notation, DirectionKey::Gain gain) {
        return std::vector<DirectionKey>{{"angles", notation, gain}, {"angle"}};
    };
    const auto light = [](Patterns classes, DirectionKey::Gain gain) {
        return DirectionRule{.classes = std::move(classes),
                             .keys = {{"angle"}, {"angles", PitchUpYawRoll, gain}},
                             .pitchOverride = "pitch"};
    };
    const auto travel = keys(PitchDownYawRoll, Always);
    return {.names = {"Half-Life"},
            .telltaleWad = "halflife.wad",
            .telltaleClass = "multi_manager",
            .naming = namesWithManagers(),
            .directions =
                {
                    {.classes = {"light*"}, .onlyWith = {"target"}},
                    light({"light_spot", "light_environment"}, Always),
                    light({"light*"}, Never),
                    {.classes = {"func_door", "func_button", "func_water", "func_conveyor", "momentary_door",
                                 "trigger_push", "trigger_monsterjump", "gibshooter", "env_shooter", "env_blood"},
                     .meaning = Travel,
                     .keys = travel},
                    triggers(),
                    // These take their angles for the way in which pieces fly or bubbles drift.
                    {.classes = {"func_breakable", "env_bubbles"},
                     .meaning = Travel,
                     .keys = keys(PitchDownYawRoll, Never)},
                    {.kind = Brush, .meaning = Orientation, .keys = keys(PitchDownYawRoll, Never)},
                    {.classes = {"monster_*", "item_*", "weapon_*", "ammo_*", "cycler*", "xen_*"},
                     .keys = keys(PitchUpYawRoll, Always)},
                    {.keys = keys(PitchDownYawRoll, Always)},
                },
            .spins = {{{"func_door_rotating", "func_rot_button"}, 2, 64, 128}, {{"func_rotating"}, 2, 4, 8}}};
}

DirectionRules laterQuakePoints(Patterns shooters)
{
    return {externalMap(),
            {.classes = std::move(shooters), .meaning = Travel, .keys = travelKeys(Always)},
            {.classes = {"misc_*", "info_player_intermission"}, .keys = facingKeys(PitchDownYawRoll, Always)},
            {.onlyWith = {"model"}, .keys = facingKeys(PitchDownYawRoll, Always)},
            {.keys = facingKeys(PitchDownYawRoll, IfClassDefinesIt)}};
}

GameRules quake2()
{
    return {.names = {"Quake 2", "Heretic 2", "Kingpin", "SoF", "Daikatana", "D-Day Normandy",
                      "Digital Paint: Paintball 2", "Quetoo"},
            .naming = {.targetKeys = {"target", "killtarget", "pathtarget", "deathtarget", "combattarget"},
                       .ignoresCase = true},
            .directions = joined(
                {compiledLights(PitchDownYawRoll),
                 brushEntities({"func_door", "func_door_secret", "func_button", "func_water", "trigger_monsterjump"},
                               {"trigger_push"}),
                 laterQuakePoints({"target_laser", "target_blaster", "target_splash", "target_spawner"})}),
            .spins = {{{"func_door_rotating"}, 2, 64, 128}, {{"func_rotating"}, 2, 4, 8}}};
}

GameRules quake3()
{
    // A push aims at its target here.
    return {.names = {"Quake 3", "Neverball"},
            .naming = {.ignoresCase = true},
            .directions = joined({compiledLights(PitchDownYawRoll), brushEntities({"func_door", "func_button"}, {}),
                                  laterQuakePoints({"shooter_*", "target_laser", "target_push"})}),
            .spins = {{{"func_rotating"}, 0, 4, 8}}};
}

GameRules doom3()
{
    const DirectionKey rotation{"rotation", Matrix, Always};
    const DirectionKey angle{"angle", Yaw, Always};
    const std::vector<DirectionKey> orientation{{"rotation", Matrix}, {"angle"}};
    const std::vector<std::string> lightShape{"light_center", "light_target", "light_up",
                                              "light_right",  "light_start",  "light_end"};
    return {.names = {"Doom 3", "Quake 4"},
            .naming = {.nameKey = "name",
                       .targetKeys = {"target*", "killtarget", "bind"},
                       .runtimeNames = {"player1", "world"},
                       .areUnique = true,
                       .modelKey = "model"},
            .directions =
                {
                    {.classes = {"light*"},
                     .onlyWith = {"light_rotation"},
                     .keys = {{"light_rotation", Matrix}},
                     .localVectors = lightShape,
                     .isPartial = true},
                    {.kind = Point, .classes = {"light*"}, .onlyWith = {"light_rotation"}, .keys = orientation},
                    {.kind = Point, .classes = {"light*"}, .keys = {rotation, angle}, .localVectors = lightShape},
                    // With `movedir`, a door's other keys are an orientation like any other.
                    {.onlyWith = {"movedir"}, .meaning = Travel, .keys = {{"movedir"}}, .isPartial = true},
                    {.kind = Brush, .onlyWith = {"movedir"}, .meaning = Orientation, .keys = orientation},
                    {.kind = Brush, .classes = {"func_door"}, .meaning = Travel, .keys = {angle}},
                    {.kind = Brush, .meaning = Orientation, .keys = orientation},
                    {.keys = {rotation, angle}},
                },
            .placeKeys = {"light_origin"}};
}

} // namespace

bool matches(const Patterns& patterns, std::string_view name)
{
    return std::ranges::any_of(patterns, [&](std::string_view pattern) {
        return pattern.ends_with('*') ? name.starts_with(pattern.substr(0, pattern.size() - 1)) : name == pattern;
    });
}

std::span<const GameRules> builtInGameRules()
{
    static const std::array all{quake(), halfLife(), quake2(), quake3(), doom3()};
    return all;
}

} // namespace brushback
