#include "edit/Problems.h"
#include "game/Directions.h"
#include "scene/Bounds.h"
#include "support/Levels.h"
#include "support/Numbers.h"
#include "support/Suites.h"

#include <glm/trigonometric.hpp>

#include <random>

namespace brushback {
namespace {

// How the games and their compilers read directions, worked out without the editor's rules.

using Reading = Vec3 (*)(const Entity&);

Vec3 alongAngles(double pitchUp, double yaw)
{
    const double level = std::cos(glm::radians(pitchUp));
    return {level * std::cos(glm::radians(yaw)), level * std::sin(glm::radians(yaw)), std::sin(glm::radians(pitchUp))};
}

double numberAt(const Entity& entity, std::string_view key)
{
    return parseNumber(entity.value(key)).value_or(0);
}

/// `angle` and `angles` fill one field, so the last counts.
Vec3 anglesField(const Entity& entity)
{
    Vec3 angles{0};
    for (const auto& [key, value] : entity.keys) {
        angles = key == "angle" ? Vec3{0, numberAt(entity, key), 0} : key == "angles" ? *entity.vector(key) : angles;
    }
    return angles;
}

Vec3 asView(const Entity& entity)
{
    return alongAngles(-anglesField(entity).x, anglesField(entity).y);
}

Vec3 asMdl(const Entity& entity)
{
    return alongAngles(anglesField(entity).x, anglesField(entity).y);
}

Vec3 asMover(const Entity& entity)
{
    const auto angles = anglesField(entity);
    return angles == Vec3{0, -1, 0} ? Vec3{0, 0, 1} : angles == Vec3{0, -2, 0} ? Vec3{0, 0, -1} : asView(entity);
}

Vec3 asTrigger(const Entity& entity)
{
    return anglesField(entity) == Vec3{0} ? Vec3{0} : asMover(entity);
}

Vec3 asSpotlight(const Entity& entity)
{
    return alongAngles(entity.vector("mangle")->y, entity.vector("mangle")->x);
}

Vec3 asIntermission(const Entity& entity)
{
    const auto mangle = entity.vector("mangle").value_or(Vec3{0});
    return alongAngles(-mangle.x, mangle.y);
}

Vec3 asHalfLifeLight(const Entity& entity)
{
    const auto angles = entity.vector("angles").value_or(Vec3{0});
    const double pitch = numberAt(entity, "pitch");
    const double yaw = numberAt(entity, "angle");
    return alongAngles(pitch != 0 ? pitch : angles.x, yaw != 0 ? yaw : angles.y);
}

Vec3 asDoom3Axis(const Entity& entity)
{
    const auto rows = parseNumbers(entity.find("light_rotation").value_or(entity.value("rotation")));
    return rows.empty() ? alongAngles(0, numberAt(entity, "angle")) : Vec3{rows[0], rows[1], rows[2]};
}

Vec3 asDoom3Door(const Entity& entity)
{
    return alongAngles(0, numberAt(entity, entity.find("movedir") ? "movedir" : "angle"));
}

struct Specimen {
    std::string format;
    std::string classname;
    /// Between commas.
    std::string keys;
    Reading reading;
    bool canTilt;
    bool hasBrush = false;
};

const std::vector<Specimen> specimens{
    {"valve", "monster_army", "", asMdl, false},
    {"valve", "monster_army", "angle 30", asMdl, false},
    {"valve", "monster_army", "angles \"20 30 0\"", asMdl, true},
    {"valve", "misc_model", "angle 45", asMdl, true},
    {"valve", "info_intermission", "mangle \"20 30 0\"", asIntermission, true},
    {"valve", "light", "mangle \"30 -40 0\",angle 25", asSpotlight, true},
    {"valve", "trap_spikeshooter", "angle -1", asMover, true},
    {"valve", "func_door", "", asMover, true, true},
    {"valve", "func_button", "angle -2", asMover, true, true},
    {"valve", "trigger_push", "angle 90", asTrigger, true, true},
    {"valve", "trigger_once", "angle 180", asTrigger, false, true},
    {"valve", "trigger_multiple", "", asTrigger, true, true},
    {"quake2", "target_laser", "angle 270", asMover, true},
    {"quake3", "misc_model", "", asView, true},
    {"quake3", "func_door", "angles \"0 -1 0\"", asMover, true, true},
    {"quake3", "info_player_deathmatch", "", asView, false},
    {"halflife", "light_spot", "angles \"0 30 0\",pitch -60", asHalfLifeLight, true},
    {"halflife", "light_environment", "angle 40,pitch -20", asHalfLifeLight, true},
    {"halflife", "light_spot", "", asHalfLifeLight, true},
    {"halflife", "monster_barney", "angles \"10 30 0\"", asMdl, true},
    {"halflife", "func_door", "", asMover, true, true},
    {"doom3", "func_static", "angle 30", asDoom3Axis, true},
    {"doom3", "light", "angle 30", asDoom3Axis, true},
    {"doom3", "light", "light_rotation \"0 1 0 -1 0 0 0 0 1\"", asDoom3Axis, true},
    {"doom3", "func_door", "movedir 90", asDoom3Door, false, true},
    {"doom3", "func_door", "", asDoom3Door, false, true},
};

/// It is selected.
std::unique_ptr<MapDocument> levelWith(const Specimen& specimen)
{
    auto document = newDocument(dialectNamed(specimen.format));
    run(*document, specimen.hasBrush ? "box 0 0 0 64 16 128\ntie " + specimen.classname
                                     : "entity " + specimen.classname + " 32 16 24");
    for (const auto& key : QString::fromStdString(specimen.keys).split(',', Qt::SkipEmptyParts)) {
        run(*document, "set " + key.toStdString());
    }
    return document;
}

std::vector<Entity> savedEntities(const MapDocument& document, std::string_view classname)
{
    const Hierarchy saved{readMap(textOf(document)).scene};
    std::vector<Entity> found;
    for (const auto id : saved.fileOrder()) {
        if (saved.kind(id) == NodeKind::Entity && saved.scene().value(id, "classname") == classname) {
            found.push_back(saved.scene().entity(id));
        }
    }
    return found;
}

/// Runs a few turns and mirrorings on the selection, and returns what they come to.
Mat3 transformAtRandom(MapDocument& document, std::mt19937& random, bool mayTilt, std::string& script)
{
    Mat3 whole{1};
    for (auto count = 1 + random() % 3; count > 0; --count) {
        std::string line;
        if (random() % 3 == 0) {
            const auto axis = static_cast<int>(random() % (mayTilt ? 3 : 2));
            line = fmt::format("flip {}", "xyz"[axis]);
            whole = Transform::scaling(Vec3{1} - 2.0 * unitVector(axis)).linear * whole;
        } else {
            const int axis = mayTilt ? static_cast<int>(random() % 3) : 2;
            const double degrees = std::array{90, -90, 180, 30, -45, 7}[random() % 6];
            line = fmt::format("rotate {} {}", "xyz"[axis], degrees);
            whole = Transform::rotation(axis, degrees).linear * whole;
        }
        run(document, line);
        script += "; " + line;
    }
    return whole;
}

} // namespace

class DirectionsTest : public QObject {
    Q_OBJECT

private slots:
    void everyFacingLeadsWhereTheTransformSays_data()
    {
        QTest::addColumn<QString>("route");
        for (const auto* route : {"alone", "linked copy", "prefab instance"}) {
            QTest::newRow(route) << route;
        }
    }
    void everyFacingLeadsWhereTheTransformSays()
    {
        QFETCH(QString, route);
        const Folder folder;
        const auto prefab = (folder / "part.map").string();
        std::mt19937 random{1};
        for (const auto& specimen : specimens) {
            for (int trial = 0; trial < (route == "alone" ? 24 : 6); ++trial) {
                const auto document = levelWith(specimen);
                const auto original = document->selection();
                auto script = fmt::format("{} {} {}", specimen.format, specimen.classname, specimen.keys);
                const auto before = specimen.reading(savedEntities(*document, specimen.classname).front());
                if (route == "linked copy") {
                    run(*document, "group g\nlink");
                } else if (route == "prefab instance") {
                    run(*document, fmt::format("prefab save {0}\nprefab place {0} 0 0 0", prefab));
                }
                auto change = transformAtRandom(*document, random, specimen.canTilt, script);
                // Then the original is turned, and the copy must follow in its own frame.
                if (route == "linked copy") {
                    document->select(original);
                    change = change * transformAtRandom(*document, random, specimen.canTilt, script);
                } else if (route == "prefab instance") {
                    const auto part = openDocument(prefab);
                    run(*part, "select all");
                    change = change * transformAtRandom(*part, random, specimen.canTilt, script);
                    run(*part, "save");
                    run(*document, "prefab update");
                }
                const auto after = savedEntities(*document, specimen.classname).back();
                QVERIFY2(glm::distance(specimen.reading(after), change * before) < 1e-5,
                         (script + '\n' + textOf(*document)).c_str());
            }
        }
    }

    void keysAfterATransform_data()
    {
        QTest::addColumn<QString>("format");
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("keys");
        const auto row = [](const char* format, const QString& script, const char* keys) {
            QTest::newRow(qPrintable(format + (": " + script))) << format << script << keys;
        };
        const QString light = "entity light 0 0 0;";
        const QString box = "box 0 0 0 8 8 8;tie ";
        row("valve", light + "rotate z 90", "");
        row("valve", light + "set target t;set angle 30;rotate z 90", "target=t angle=30");
        row("valve", light + "set mangle \"0 -45 0\";set angle 30;rotate z 90", "mangle=90 -45 0 angle=30");
        row("valve", "entity light_flame_large_yellow 0 0 0;set angle 30;rotate z 90", "angle=120");
        row("valve", "entity monster_army 0 0 0;flip x", "angle=180");
        row("valve", "entity monster_army 0 0 0;flip y;flip z;rotate y 20;scale 2 1 1", "");
        row("valve", "entity monster_army 0 0 0;set angle -90;move 0 0 0;flip x", "angle=-90");
        row("valve", "entity monster_army 0 0 0;set angle east;rotate z 90", "angle=east");
        row("valve", "entity item_shells 0 0 0;rotate z 90;flip x", "");
        row("valve", "entity misc_external_map 0 0 0;rotate z 90", "_external_map_angle=90");
        row("valve", box + "func_door;rotate y 90", "angle=-2");
        row("valve", box + "func_wall;rotate z 90", "");
        row("valve", box + "trigger_push;set angle 90;rotate z -90", "angle=360");
        row("valve", box + "trigger_once;set angle 0;rotate z 90", "angle=0");
        row("halflife", box + "func_door_rotating;set angles \"0 45 0\";rotate z 90", "angles=0 45 0");
        row("halflife", box + "func_door_rotating;set angles \"0 45 0\";flip x", "angles=0 315 0 spawnflags=2");
        row("quake2", box + "func_door_rotating;set spawnflags 65;rotate z -90", "spawnflags=131");
        row("quake3", box + "func_rotating;rotate y 90;flip y", "spawnflags=4");
        row("halflife", box + "func_door_rotating;rotate z 90;rotate x 30", "");
        row("halflife", "entity light_spot 0 0 0;set target t;set angles \"0 45 0\";rotate z 90",
            "target=t angles=0 45 0");
        row("halflife", light + "rotate z 90", "");
        row("quake3", "entity misc_model 0 0 0;set angle 90;rotate x 30", "angles=-30 90 0");
        row("doom3", box + "func_static;set angle 30;rotate z 90", "angle=30");
        row("doom3", "entity func_static 0 0 0;set rotation \"2 0 0 0 2 0 0 0 2\";rotate z 90",
            "rotation=0 2 0 -2 0 0 0 0 2");
        row("doom3", light + "set light_origin \"8 0 0\";set light_center \"1 2 3\";flip x",
            "light_origin=-8 0 0 light_center=1 -2 3 angle=180");
    }
    void keysAfterATransform()
    {
        QFETCH(QString, format);
        QFETCH(QString, script);
        QFETCH(QString, keys);
        const auto document = newDocument(dialectNamed(format.toStdString()));
        run(*document, script.replace(';', '\n').toStdString());
        QStringList found;
        for (const auto& [key, value] : document->scene().entity(document->selection().nodes().front()).keys) {
            if (key != "classname" && key != "origin" && key != "name" && key != "model") {
                found.append(QString::fromStdString(fmt::format("{}={}", key, value)));
            }
        }
        QCOMPARE(found.join(' '), keys);
    }

    void aBoxThatCannotTurnStaysInItsCorner()
    {
        const auto document = newDocument(dialectNamed("valve"));
        run(*document, "entity item_shells 96 0 0\nrotate z 90");
        QCOMPARE(selectionBounds(*document), (Box{{96, 0, 0}, {128, 32, 32}}));
        run(*document, "rotate z 90 0 0 0");
        QCOMPARE(selectionBounds(*document), (Box{{-32, 96, 0}, {0, 128, 32}}));
    }

    void arrowsFollowTheSameRules()
    {
        const auto arrowOf = [](const Specimen& specimen) {
            const auto document = levelWith(specimen);
            return directionOf(savedEntities(*document, specimen.classname).front(), !specimen.hasBrush,
                               Game{document->tree()});
        };
        for (const auto& specimen : specimens) {
            if (!specimen.keys.empty()) {
                const auto wanted = specimen.reading(savedEntities(*levelWith(specimen), specimen.classname).front());
                QVERIFY2(glm::distance(arrowOf(specimen).value_or(Vec3{0}), wanted) < 1e-9, specimen.keys.c_str());
            }
        }
        QCOMPARE(arrowOf({"valve", "func_door", "", nullptr, false, true}), unitVector(0));
        QVERIFY(!arrowOf({"valve", "light", "target t,angle 30"}));
        QVERIFY(!arrowOf({"valve", "trigger_once", "angle 0", nullptr, false, true}));
        QVERIFY(!arrowOf({"halflife", "func_door_rotating", "angles \"0 90 0\"", nullptr, false, true}));
    }

    void namesCompareAsTheGameComparesThem()
    {
        for (const auto& [format, problems] : {std::pair{"quake3", 0U}, {"quake2", 0U}, {"valve", 1U}}) {
            const auto document = newDocument(dialectNamed(format));
            run(*document, "entity info_null 0 0 0\nset targetname gate\nentity light 0 0 0\nset target Gate");
            QCOMPARE(findProblems(document->tree()).size(), problems);
            run(*document, "select all\nduplicate");
            const auto target = savedEntities(*document, "light").back();
            const auto named = savedEntities(*document, "info_null").back();
            COMPARE_TEXT(fmt::format("{} {}", target.value("target"), named.value("targetname")),
                         problems == 0 ? "gate2 gate2" : "Gate gate");
        }
    }

    void aManagersRepeatedTargetFollowsACopy()
    {
        const auto document = newDocument(dialectNamed("halflife"));
        run(*document,
            "entity info_target 0 0 0\nset targetname lamp\nentity multi_manager 0 0 0\nset lamp 1\nset lamp#1 "
            "2\nselect all\nduplicate");
        const auto manager = savedEntities(*document, "multi_manager").back();
        COMPARE_TEXT(fmt::format("{}{}", manager.value("lamp2"), manager.value("lamp2#1")), "12");
    }

    void doom3KeepsNamesAndModelsInStep()
    {
        const Folder folder;
        const auto document = newDocument(dialectNamed("doom3"));
        const auto quakeDoor =
            folder.put("door.map", worldWith("") + "{\n\"classname\" \"func_static\"\n" + boxText + "}\n");
        run(*document,
            "box 0 0 0 8 8 8\ntie func_static\nset name crate\nduplicate\ngroup g\nlink\nselect id 2\nduplicate");
        VERIFY_CONTAINS(failureOf([&] { run(*document, "select id 3\nset model other"); }), "must be the same");
        VERIFY_CONTAINS(failureOf([&] { run(*document, "unset name"); }), "must be the same");
        VERIFY_CONTAINS(failureOf([&] { run(*document, "set name crate2"); }), "would stand twice");
        run(*document,
            fmt::format("paste {0}\nprefab place {0} 0 0 0\nprefab place {0} 0 0 64\nselect id 3\ndelete\nbox 0 0 0 8 "
                        "8 8\ntie func_static\nset name crate\nrestore 3 3",
                        quakeDoor.string()));
        std::set<std::string> names;
        for (const auto& entity : savedEntities(*document, "func_static")) {
            COMPARE_TEXT(entity.value("model"), entity.value("name"));
            QVERIFY(!entity.value("name").empty() && names.emplace(entity.value("name")).second);
        }
        QCOMPARE(names.size(), 8U);
    }
};

} // namespace brushback

BRUSHBACK_SUITE(DirectionsTest)
#include "tst_Directions.moc"
