#include "edit/Creating.h"
#include "edit/Problems.h"
#include "edit/Selecting.h"
#include "geometry/Solid.h"
#include "support/Failure.h"
#include "support/Levels.h"
#include "support/Numbers.h"
#include "support/Suites.h"

#include <QDirIterator>

#include <fmt/format.h>

#include <algorithm>
#include <random>

namespace brushback {
namespace {

using Shapes = std::vector<Polyhedron>;

std::string spelled(const Vec3& point)
{
    return formatNumbers({point.x, point.y, point.z});
}

/// The brushes as a program that reads the saved file finds them.
Shapes savedShapes(const MapDocument& document)
{
    const auto saved = documentOf(textOf(document));
    if (const auto problems = findProblems(saved->tree()); !problems.empty()) {
        throw std::logic_error{problems.front().text()};
    }
    Shapes shapes;
    for (const auto id : saved->tree().fileOrder()) {
        if (saved->scene().kind(id) == NodeKind::Brush) {
            shapes.push_back(buildPolyhedron(saved->scene().brush(id)));
        }
    }
    return shapes;
}

double volumeOfAll(const Shapes& shapes)
{
    double volume = 0;
    for (const auto& shape : shapes) {
        volume += shape.volume();
    }
    return volume;
}

/// Negative inside.
double distanceOutside(const Polyhedron& shape, const Vec3& point)
{
    double distance = -worldLimit;
    for (const auto& side : shape.sides) {
        distance = std::max(distance, side.plane.distanceTo(point));
    }
    return distance;
}

bool anyHolds(const Shapes& shapes, const Vec3& point, double margin = 1e-4)
{
    return std::ranges::any_of(shapes, [&](const auto& shape) { return distanceOutside(shape, point) < margin; });
}

bool hasSlightBend(const Polyhedron& shape)
{
    return std::ranges::any_of(shape.sides, [&](const auto& side) {
        return std::ranges::any_of(shape.sides, [&](const auto& other) {
            return other.face != side.face && glm::dot(other.plane.normal, side.plane.normal) > directionOf(0.5).x;
        });
    });
}

/// Tries every tool on one brush, and checks what each leaves in the file.
class Trial {
public:
    Trial(std::unique_ptr<MapDocument> document, std::mt19937& random)
        : m_document{std::move(document)}, m_random{random}, m_subject{savedShapes(*m_document).front()}
    {
        // A thousandth of a unit over the whole brush, and a speck or two.
        m_slack = 0.02 + 1e-3 * glm::dot(m_subject.bounds.size(), m_subject.bounds.size());
    }

    void tryAll()
    {
        clip();
        hollow();
        combine("duplicate\n" + nudge());
        const auto near = glm::round(pointInside());
        combine(fmt::format("shape {} {} {} {}\n{}", oneOf({"cone", "cylinder", "wedge"}), spelled(near - 24.0),
                            spelled(near + 40.0), oneOf({3, 8, 12, 17}), nudge()));
        const auto corner = spelled(m_subject.corners[m_random() % m_subject.corners.size()]);
        const auto normal = spelled(m_subject.sides[m_random() % m_subject.sides.size()].plane.normal);
        const double distance = oneOf({0.001, 0.02, 1.0, 16.0});
        attempt(fmt::format("extrude {} {}", normal, distance));
        attempt(fmt::format("resize {} {}", normal, distance * oneOf({-1, 1})));
        attempt(fmt::format("corners {} {}", spelled(direction() * distance), corner));
        attempt("uncorner " + corner);
        attempt(nudge());
        attempt(fmt::format("scale {} 1 {}", oneOf({0.1, 0.5, 1.0001, 7.0}), oneOf({0.1, -1.0, 3.0})));
        const double grid = oneOf({0.125, 1.0, 8.0});
        if (const auto snapped = attempt(fmt::format("snap {}", grid))) {
            for (const auto& point : m_subject.corners) {
                require(anyHolds(*snapped, point, grid), "a corner has moved too far");
            }
        }
    }

    /// Of the edits that were not refused.
    int doneCount() const { return m_doneCount; }

private:
    template <typename Value>
    Value oneOf(std::initializer_list<Value> values)
    {
        return values.begin()[m_random() % values.size()];
    }

    Vec3 direction() { return Vec3{m_random() % 65, m_random() % 65, m_random() % 65} / 32.0 - 1.0; }

    std::string nudge()
    {
        return fmt::format("rotate {} {}", oneOf({'x', 'y', 'z'}), oneOf({1e-4, 0.001, 0.01, 0.1, 1.0, 33.0}));
    }

    Vec3 pointInside()
    {
        auto point = m_subject.corners[m_random() % m_subject.corners.size()];
        for (const double share : {0.5, 0.3, 0.2, 0.1}) {
            point = glm::mix(point, m_subject.corners[m_random() % m_subject.corners.size()], share);
        }
        return point;
    }

    void require(bool holds, std::string_view complaint) const
    {
        if (!holds) {
            throw std::logic_error{fmt::format("{}, after\n{}\non\n{}", complaint, m_script, textOf(*m_document))};
        }
    }

    /// What the script leaves, or nothing if it is refused. Either way the level is put back.
    std::optional<Shapes> attempt(const std::string& script)
    {
        m_script = script;
        const auto start = m_document->history().current();
        std::optional<Shapes> shapes;
        std::string problem;
        try {
            run(*m_document, "select all\n" + script);
            shapes = savedShapes(*m_document);
            ++m_doneCount;
        } catch (const Failure&) {
            shapes.reset();
        } catch (const std::logic_error& error) {
            problem = error.what();
        }
        m_document->jumpTo(start);
        require(problem.empty(), problem);
        require(!shapes || std::ranges::all_of(*shapes, isSound), "a brush is too thin");
        return shapes;
    }

    void clip()
    {
        const auto& side = m_subject.sides[m_random() % m_subject.sides.size()];
        const auto corners = m_subject.cornersOf(side);
        const auto middle = pointInside();
        const PlanePoints across{middle, middle + direction() * 64.0, middle + direction() * 64.0};
        const PlanePoints grazing{corners[0], corners[1], corners[2] - side.plane.normal * oneOf({2e-4, 0.005, 0.1})};
        for (const auto& points : {across, grazing}) {
            const auto pieces =
                attempt(fmt::format("clip {} {} {} both", spelled(points[0]), spelled(points[1]), spelled(points[2])));
            require(pieces || !Face{points}.plane(), "a clip was refused");
            require(!pieces || std::abs(volumeOfAll(*pieces) - m_subject.volume()) < m_slack, "the volume has changed");
        }
    }

    void hollow()
    {
        const double thickness = oneOf({0.25, 1.0, 4.0, 16.0});
        const auto walls = attempt(fmt::format("hollow {}", thickness));
        if (!walls) {
            return;
        }
        // Sides that bend by less than half a degree share a wall, which may be a quarter thinner at one end.
        const double least = thickness * (hasSlightBend(m_subject) ? 0.75 : 1);
        const double room = m_subject.volume() - volumeOfAll(*walls);
        require(room > volumeWithin(thickness) - m_slack && room < volumeWithin(least) + m_slack,
                "the walls and the room do not add up");
        for (const auto& side : m_subject.sides) {
            const auto corners = m_subject.cornersOf(side);
            for (const auto& corner : corners) {
                const auto middle = (corners[0] + corners[1] + corners[2]) / 3.0;
                require(anyHolds(*walls, glm::mix(corner, middle, 0.01), 1e-3), "the walls have a gap");
            }
        }
    }

    void combine(const std::string& makeOther)
    {
        const auto both = attempt(makeOther);
        require(both.has_value(), "the second brush was refused");
        const auto merged = attempt(makeOther + "\nselect all\nmerge");
        require(merged.has_value(), "a merge was refused");
        for (const auto& shape : *both) {
            for (const auto& corner : shape.corners) {
                require(anyHolds(*merged, corner, 2e-4), "the merged brush lacks a corner");
            }
        }
        auto bounds = both->front().bounds;
        bounds.add(both->back().bounds);
        require(bounds.grown(0.1).contains(merged->front().bounds), "the merged brush is too large");

        const auto common = attempt(makeOther + "\nselect all\nintersect").value_or(Shapes{});
        const auto pieces = attempt(makeOther + "\nsubtract");
        require(pieces.has_value(), "a subtraction was refused");
        // A cut that would part a film from the rest is not made.
        const double film = leastThickness * glm::dot(m_subject.bounds.size(), m_subject.bounds.size());
        require(std::abs(volumeOfAll(*pieces) + volumeOfAll(common) - m_subject.volume()) < m_slack + film,
                "the pieces and the common part do not add up");
        for (int round = 0; round < 20; ++round) {
            const auto point = pointInside();
            const double distance = distanceOutside(both->back(), point);
            require(distance < 0.25 || anyHolds(*pieces, point), "the pieces have a gap");
            require(distance > -0.25 || common.empty() || !anyHolds(*pieces, point), "a piece lies in the cutter");
        }
    }

    /// Of all that lies deeper than this in the brush.
    double volumeWithin(double depth)
    {
        selectAll(*m_document);
        auto room = m_document->scene().brush(m_document->selection().nodes().front());
        for (auto& face : room.faces) {
            movePlane(face, face.plane()->normal * -depth);
        }
        return buildPolyhedron(room).volume();
    }

    std::unique_ptr<MapDocument> m_document;
    std::mt19937& m_random;
    Polyhedron m_subject;
    double m_slack = 0;
    std::string m_script;
    int m_doneCount = 0;
};

/// One for each FaceSyntax.
constexpr std::array trialDialects{"quake2", "quake2-valve", "quake3-brushdef", "doom3"};

/// Thin or stout, near the origin or far from it, and turned by a little or a lot.
std::unique_ptr<MapDocument> levelWithRandomBrush(std::mt19937& random)
{
    const auto pick = [&](const auto& values) { return values[random() % values.size()]; };
    constexpr std::array sizes{0.5, 2.0, 33.0, 64.0, 200.0, 1024.0};
    const Vec3 size{pick(sizes) + 8, pick(sizes) + 8, pick(sizes)};
    const auto from = Vec3{pick(std::array{0, 0, 3000, -30000, 900000}), random() % 999, random() % 999};
    auto document = newDocument(dialectNamed(pick(trialDialects)));
    const auto* shape = pick(std::array{"cone", "cylinder", "wedge"});
    run(*document, fmt::format("shape {} {} {} {}", shape, spelled(from), spelled(from + size), 3 + random() % 14));
    for (const char axis : {'x', 'y', 'z'}) {
        run(*document, fmt::format("rotate {} {}", axis, pick(std::array{0.0, 0.0, 0.01, 0.1, 15.0, 45.0})));
    }
    return document;
}

} // namespace

class ToolPropertiesTest : public QObject {
    Q_OBJECT

private slots:
    void randomBrushes()
    {
        const int seeds = std::max(qEnvironmentVariableIntValue("BRUSHBACK_SEEDS"), 60);
        int doneCount = 0;
        for (int seed = 0; seed < seeds; ++seed) {
            std::mt19937 random(seed);
            doneCount += tryTools(levelWithRandomBrush(random), random);
        }
        QVERIFY2(doneCount > 14 * seeds, "too many edits were refused");
    }

    void realBrushes_data()
    {
        const auto folder = qEnvironmentVariable("BRUSHBACK_CORPUS");
        if (folder.isEmpty()) {
            QSKIP("BRUSHBACK_CORPUS is not set");
        }
        QTest::addColumn<QString>("path");
        for (QDirIterator maps{folder, {"*.map"}, QDir::Files, QDirIterator::Subdirectories}; maps.hasNext();) {
            const auto file = maps.nextFileInfo();
            QTest::newRow(qPrintable(file.fileName())) << file.filePath();
        }
    }

    void realBrushes()
    {
        QFETCH(QString, path);
        const auto level = documentOf(readFile(path.toStdString()));
        auto nodes = level->tree().fileOrder();
        std::erase_if(nodes, [&](NodeId id) { return level->scene().kind(id) != NodeKind::Brush; });
        std::mt19937 random{5};
        const std::size_t rounds = std::max(qEnvironmentVariableIntValue("BRUSHBACK_SEEDS"), 10);
        for (std::size_t round = 0; round < std::min(nodes.size(), rounds); ++round) {
            // Of a few, the one with the most faces: most brushes are plain boxes.
            Brush brush;
            for (int candidate = 0; candidate < 5; ++candidate) {
                brush = std::ranges::max(brush, level->scene().brush(nodes[random() % nodes.size()]), {},
                                         [](const Brush& each) { return each.faces.size(); });
            }
            if (isSound(buildPolyhedron(brush))) {
                auto document = newDocument(dialectNamed(trialDialects[number(syntaxOf(brush.faces.front()))]));
                document->apply({"Add", [&](Draft& draft) {
                                     draft.scene().addShape(draft.newId(), ensureWorld(draft), withoutIdleFaces(brush));
                                 }});
                QVERIFY(tryTools(std::move(document), random) > 0);
            }
        }
    }

private:
    static int tryTools(std::unique_ptr<MapDocument> document, std::mt19937& random)
    {
        try {
            Trial trial{std::move(document), random};
            trial.tryAll();
            return trial.doneCount();
        } catch (const std::logic_error& error) {
            QTest::qFail(error.what(), __FILE__, __LINE__);
            return 0;
        }
    }
};

} // namespace brushback

BRUSHBACK_SUITE(ToolPropertiesTest)
#include "tst_ToolProperties.moc"
