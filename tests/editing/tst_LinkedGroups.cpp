#include "copies/LinkedGroups.h"
#include "edit/Problems.h"
#include "edit/Visibility.h"
#include "geometry/Polyhedron.h"
#include "scene/Bounds.h"
#include "scene/Ordering.h"
#include "support/Levels.h"
#include "support/OtherEditors.h"
#include "support/Suites.h"

#include <QDirIterator>
#include <QRegularExpression>

#include <fmt/ranges.h>

#include <numeric>
#include <random>
#include <ranges>

namespace brushback {
namespace {

/// The middle of each brush and point entity.
std::map<NodeId, Vec3> placesIn(const Hierarchy& tree, const NodeIds& nodes)
{
    std::map<NodeId, Vec3> places;
    for (const auto id : nodes) {
        if (tree.isPointEntity(id)) {
            places[id] = tree.scene().entity(id).origin();
        } else if (tree.kind(id) == NodeKind::Brush) {
            const auto corners = buildPolyhedron(tree.scene().brush(id)).corners;
            places[id] = std::reduce(corners.begin(), corners.end(), Vec3{0}) / std::max(1.0, 1.0 * corners.size());
        }
    }
    return places;
}

/// What no turn or mirroring changes, object by object in the order of the file, which is how TrenchBroom pairs them.
struct Likeness {
    std::vector<std::string> objects;
    std::vector<double> distances;

    Likeness(const Hierarchy& tree, NodeId group)
    {
        const auto nodes = subtreeOf(tree.scene(), group, tree.withDescendants({group}));
        const auto places = placesIn(tree, nodes);
        std::vector<Vec3> earlier;
        for (const auto id : nodes) {
            std::multiset<std::string> words{std::to_string(tree.childCount(id))};
            if (tree.kind(id) == NodeKind::Brush) {
                for (const auto& face : tree.scene().brush(id).faces) {
                    words.insert(face.texture);
                }
                distances.push_back(std::cbrt(buildPolyhedron(tree.scene().brush(id)).volume()));
            } else {
                words.emplace(tree.scene().value(id, "wait").value_or(""));
            }
            objects.push_back(std::accumulate(words.begin(), words.end(), std::string{nameOf(tree.kind(id))}));
            if (places.contains(id)) {
                for (const auto& other : earlier) {
                    distances.push_back(glm::distance(other, places.at(id)));
                }
                earlier.push_back(places.at(id));
            }
        }
    }

    bool operator==(const Likeness& other) const
    {
        return objects == other.objects && std::ranges::equal(distances, other.distances, [](double a, double b) {
                   return std::abs(a - b) < 0.01;
               });
    }
};

bool areCopiesCongruent(const std::string& text)
{
    const Hierarchy tree{readMap(text).scene};
    std::map<std::string_view, Likeness> firsts;
    return std::ranges::all_of(tree.containers(), [&](NodeId id) {
        const auto link = tree.scene().value(id, keys::linkId);
        return !link || firsts.try_emplace(*link, tree, id).first->second == Likeness{tree, id};
    });
}

/// The ways in which real files write groups inside linked groups.
enum class Habit : std::uint8_t { AsSaved, InnerNotPlaced, InnerNotLinked, InnerLinkedToNothing };

std::string writtenBy(Habit habit, const std::string& text)
{
    auto entities = QString::fromStdString(text).split("{\n\"classname\"");
    for (int index = 0; auto& entity : entities) {
        if (habit != Habit::AsSaved && entity.contains("\"_tb_group\" \"")) {
            entity.remove(QRegularExpression{"\"_tb_transformation\".*\n"});
            if (habit != Habit::InnerNotPlaced) {
                entity.replace(
                    QRegularExpression{"\"_tb_linked_group_id\".*\n"},
                    habit == Habit::InnerNotLinked ? "" : QString{"\"_tb_linked_group_id\" \"%1\"\n"}.arg(++index));
            }
        }
    }
    const auto written = entities.join("{\n\"classname\"").toStdString();
    return habit == Habit::InnerLinkedToNothing ? asTrenchBroomSaves(written) : written;
}

} // namespace

class LinkedGroupsTest : public QObject {
    Q_OBJECT

private slots:
    void copiesStayCongruentAndNothingElseMoves()
    {
        const auto seeds =
            qEnvironmentVariableIsSet("BRUSHBACK_SEEDS") ? qEnvironmentVariableIntValue("BRUSHBACK_SEEDS") : 16;
        for (int seed = 0; seed < seeds; ++seed) {
            m_random.seed(seed);
            const auto document = documentOf(writtenBy(static_cast<Habit>(seed % 4), nestedCopies()));
            auto script = fmt::format("seed {}", seed);
            for (int step = 0; step < 14 && document->tree().count(NodeKind::Brush) < 120; ++step) {
                selectAtRandom(*document);
                const auto tags = tagsOf(*document);
                const auto before = placesIn(document->tree(), document->tree().allNodes());
                const auto edit = randomEdit();
                script += fmt::format("; select id {}; {}",
                                      fmt::join(document->selection().nodes() |
                                                    std::views::transform([](NodeId id) { return number(id); }),
                                                " "),
                                      edit);
                if (const auto failure = failureOf([&] { run(*document, edit); }); failure != "no failure") {
                    QVERIFY2(!failure.contains("disagree"), script.c_str());
                    continue;
                }
                QVERIFY2(areCopiesCongruent(textOf(*document)), script.c_str());
                const bool movesNothing =
                    edit.starts_with("set") || edit.starts_with("face") || edit.ends_with("group g");
                for (const auto& [id, place] : placesIn(document->tree(), document->tree().allNodes())) {
                    const bool mayMove = !before.contains(id) || (!movesNothing && tags.contains(tagOf(*document, id)));
                    QVERIFY2(mayMove || glm::distance(place, before.at(id)) < 1e-4, script.c_str());
                }
            }
        }
    }

    void editsInRealMapsMoveOnlyWhatTheyTouch()
    {
        if (!qEnvironmentVariableIsSet("BRUSHBACK_CORPUS")) {
            QSKIP("BRUSHBACK_CORPUS is not set");
        }
        m_random.seed(1);
        QDirIterator files{
            qEnvironmentVariable("BRUSHBACK_CORPUS"), {"*.map"}, QDir::Files, QDirIterator::Subdirectories};
        while (files.hasNext()) {
            const auto text = readFile(files.next().toStdString());
            if (text.find(keys::linkId) == std::string::npos) {
                continue;
            }
            const auto document = documentOf(text);
            for (const auto group : document->tree().containers()) {
                const auto places = placesIn(document->tree(), document->tree().withDescendants({group}));
                if (isLinkedCopy(*document, group) && !places.empty()) {
                    checkEditsOf(*document, std::next(places.begin(), m_random() % places.size())->first);
                }
            }
        }
    }

    void aGroupMadeInsideIsLinkedAndPlacedInEveryCopy()
    {
        const auto document = documentOf(worldWith(boxText));
        run(*document, "select id 2\ngroup outer\nlink\nmove 256 0 0\nselect id 2\ngroup inner");
        const auto groups = document->tree().containers();
        const auto& scene = document->scene();
        QVERIFY(scene.value(groups[2], keys::linkId) &&
                scene.value(groups[2], keys::linkId) == scene.value(groups[3], keys::linkId));
        COMPARE_TEXT(*scene.value(groups[3], keys::transformation), "1 0 0 256 0 1 0 0 0 0 1 0 0 0 0 1");
    }

    void movingACopyWithTheLockOffLeavesTheOthersAlone()
    {
        const auto document = documentOf(worldWith(boxText));
        const auto before = document->scene().brush(NodeId{2});
        run(*document, "select id 2\ngroup g\nlink\ntexturelock off\nmove 5 0 0\nrotate z 90");
        QVERIFY(document->scene().brush(NodeId{2}) == before);
        VERIFY_CONTAINS(failureOf([&] { run(*document, "unset _tb_transformation"); }), "cannot be edited");
    }

    void facesPaintedInDifferentCopiesAreAllKept()
    {
        const auto document = documentOf(worldWith(boxText));
        run(*document, "select id 2\ngroup g\nlink\nmove 256 0 0");
        const auto copy = document->tree().children(document->selection().nodes().front()).front();
        document->select(Selection::ofFaces({{NodeId{2}, 0}, {copy, 1}}));
        run(*document, "texture rust");
        for (const auto id : {NodeId{2}, copy}) {
            QCOMPARE(std::ranges::count(document->scene().brush(id).faces, "rust", &Face::texture), 2);
        }
    }

    void anObjectThatHasDriftedStaysWhereItIs()
    {
        auto document = documentOf(worldWith(boxText));
        run(*document, "entity light 0 0 64\nentity light 64 0 64\nselect all\ngroup g\nlink\nmove 256 0 0");
        document =
            documentOf(QByteArray::fromStdString(textOf(*document)).replace("320 0 64", "320 500 64").toStdString());
        run(*document, "select id 5\nset wait 2\nmove 0 0 8");
        const auto light = document->scene().entity(NodeId{9});
        COMPARE_TEXT(fmt::format("{}, {}", light.value("origin"), light.value("wait")), "320 500 72, 2");
    }

    void aRestoredEntityHasItsProtectedKeysAgainInEachCopy()
    {
        const auto document = documentOf(worldWith(boxText));
        run(*document, "entity info_null 0 0 0\nselect all\ngroup g\nlink\nmove 256 0 0\nselect id 3\nset "
                       "_tb_protected_properties "
                       "target\nset target first\nselect id 6\nset _tb_protected_properties target\nset "
                       "target second\ncheckpoint both\nselect id 3\ndelete\nrestore both 3");
        const auto text = QByteArray::fromStdString(textOf(*document));
        QCOMPARE(std::pair(text.count("\"first\""), text.count("\"second\"")), std::pair(qsizetype{1}, qsizetype{1}));
    }

    void aCopyCannotBePushedOutOfTheWorld()
    {
        const auto document = documentOf(worldWith(boxText));
        run(*document, "select id 2\ngroup g\nlink\nmove 990000 0 0\nselect id 2");
        for (const auto* edit : {"move 20000 0 0", "resize 1 0 0 20000"}) {
            VERIFY_CONTAINS(failureOf([&] { run(*document, edit); }), "beyond the world");
        }
    }

    void groupsThatAMergeHasGivenOneIdKeepTheirMembers()
    {
        std::string text = worldWith("");
        for (const auto* name : {"A", "B"}) {
            text += fmt::format(
                "{{\n\"classname\" \"func_group\"\n\"_tb_type\" \"_tb_group\"\n\"_tb_name\" \"{}\"\n\"_tb_id\" "
                "\"1\"\n}}\n{{\n\"classname\" \"light\"\n\"_tb_group\" \"1\"\n}}\n",
                name);
        }
        auto document = documentOf(text);
        COMPARE_TEXT(textOf(*document), text);
        VERIFY_CONTAINS(QString::fromStdString(findProblems(document->tree()).at(0).message),
                        "TrenchBroom would drop it");
        run(*document, "set message hello");
        document = documentOf(textOf(*document));
        QVERIFY(findProblems(document->tree()).empty());
        QCOMPARE((NodeIds{document->scene().parent(NodeId{3}), document->scene().parent(NodeId{5})}),
                 (NodeIds{NodeId{2}, NodeId{4}}));
    }

private:
    std::string anyOf(std::initializer_list<const char*> choices)
    {
        return std::data(choices)[m_random() % choices.size()];
    }

    std::string randomPlacing()
    {
        return anyOf({"", "rotate z 90\n", "flip x\n", "rotate z 30\n", "rotate y 90\n"}) +
               fmt::format("move {} {} 0\n", 512 + m_random() % 8 * 256, m_random() % 8 * 256);
    }

    /// Groups three deep, each with copies beside it. Every original object has a tag that its copies share.
    std::string nestedCopies()
    {
        const auto document = newDocument(dialectNamed(anyOf({"valve", "standard"})));
        for (int depth = 0; depth < 3; ++depth) {
            run(*document,
                fmt::format(
                    "select none\ntexture a{0}\nbox 0 {1} 0 32 {2} 8\nselect none\ntexture b{0}\nshape wedge 64 "
                    "{1} 0 128 {2} 48\ntie func_door\nentity monster_army 40 {1} 24\nset tag c{0}\nselect "
                    "all\ngroup g{0}\n",
                    depth, depth * -64 - 64, depth * -64 - 48));
            if (depth == 2 || m_random() % 3 > 0) {
                run(*document, "link\n" + randomPlacing());
            }
        }
        return textOf(*document);
    }

    std::string randomEdit()
    {
        return anyOf({"move 0 0 8", "move 16 8 0", "rotate z 90", "flip y", "rotate z 15", "set wait 3", "set wait 4",
                      "face shift 4 0", "resize 0 0 1 8", "duplicate\nmove 0 0 128", "delete", "group g", "ungroup",
                      "link\nmove 0 0 256", "tie func_wall", "untie"});
    }

    /// One object, or now and then two, which may lie in different copies.
    void selectAtRandom(MapDocument& document)
    {
        const auto nodes = document.tree().fileOrder();
        NodeIds chosen;
        for (auto count = m_random() % 4 == 0 ? 2 : 1; count > 0; --count) {
            chosen.push_back(nodes[nodes.size() == 1 ? 0 : 1 + m_random() % (nodes.size() - 1)]);
        }
        document.select(Selection{chosen});
    }

    static std::string tagOf(const MapDocument& document, NodeId id)
    {
        const auto& scene = document.scene();
        return isShape(scene.kind(id)) ? scene.brush(id).faces[0].texture
                                       : std::string{scene.value(id, "tag").value_or("")};
    }

    static std::set<std::string> tagsOf(const MapDocument& document)
    {
        std::set<std::string> tags;
        for (const auto id : document.tree().withDescendants(document.selection().nodes())) {
            tags.insert(tagOf(document, id));
        }
        return tags;
    }

    static void checkEditsOf(MapDocument& document, NodeId id)
    {
        const auto where = fmt::format("object {}", number(id));
        document.select(Selection{{id}});
        if (!isEditable(document, id)) {
            return;
        }
        for (const auto& [edit, distance] : {std::pair{"texture probe", 0.0}, {"move 0 0 8", 8.0}}) {
            const auto before = document.tree();
            run(document, edit);
            const auto changes = changesBetween(before.scene(), document.scene());
            QVERIFY2(changes.added.empty() && changes.removed.empty(), where.c_str());
            const auto old = placesIn(before, changes.changed);
            QVERIFY2(old.size() == changes.changed.size() && (distance == 0 || old.contains(id)), where.c_str());
            for (const auto& [moved, place] : placesIn(document.tree(), changes.changed)) {
                QVERIFY2(std::abs(glm::distance(place, old.at(moved)) - distance) < 0.01, where.c_str());
            }
        }
    }

    std::mt19937 m_random;
};

} // namespace brushback

BRUSHBACK_SUITE(LinkedGroupsTest)
#include "tst_LinkedGroups.moc"
