#include "geometry/Octree.h"
#include "geometry/Polyhedron.h"
#include "geometry/Ray.h"
#include "support/Levels.h"
#include "support/Suites.h"

#include <random>

namespace brushback {
namespace {

const Box cube{Vec3{0}, Vec3{64}};

/// The cube without the part beyond x + z = 96.
Brush bevelled(FaceSyntax syntax)
{
    auto brush = makeBox(cube, {syntax});
    brush.faces.push_back(makeFace({Vec3{64, 64, 32}, Vec3{64, 0, 32}, Vec3{32, 0, 64}}, {syntax}));
    return brush;
}

} // namespace

class GeometryTest : public QObject {
    Q_OBJECT

private slots:
    void buildsSolids()
    {
        for (const auto syntax :
             {FaceSyntax::Standard, FaceSyntax::Valve, FaceSyntax::BrushDef, FaceSyntax::BrushDef3}) {
            const auto solid = buildPolyhedron(bevelled(syntax));
            QCOMPARE(solid.sides.size(), 7U);
            QCOMPARE(solid.bounds, cube);
            QCOMPARE(solid.volume(), 64.0 * 64 * 64 - 32 * 32 * 32);
        }
    }

    void namesFaults()
    {
        auto open = makeBox(cube, {});
        open.faces.pop_back();
        QCOMPARE(buildPolyhedron(open).fault, BrushFault::Open);
        QCOMPARE(buildPolyhedron({}).fault, BrushFault::NoVolume);

        auto flat = makeBox(cube, {});
        movePlane(flat.faces.back(), {0, 0, -64});
        QCOMPARE(buildPolyhedron(flat).fault, BrushFault::NoVolume);
        movePlane(flat.faces.back(), {0, 0, std::nan("")});
        QCOMPARE(buildPolyhedron(flat).fault, BrushFault::NotFinite);

        auto untidy = makeBox(cube, {});
        untidy.faces.push_back(untidy.faces.front());
        untidy.faces.push_back(makeFace({}, {}));
        untidy.faces.push_back(makeBox(cube.grown(8), {}).faces.front());
        const auto solid = buildPolyhedron(untidy);
        QCOMPARE(solid.bounds, cube);
        QCOMPARE(solid.idleFaces.size(), 3U);
        QCOMPARE(solid.idleFaces[0].fault, FaceFault::RepeatedPlane);
        QCOMPARE(solid.idleFaces[1].fault, FaceFault::NoPlane);
        QCOMPARE(solid.idleFaces[2].fault, FaceFault::NoArea);
    }

    void projectsAsTheFormatSays()
    {
        const Vec3 point{10, 20, 30};
        QCOMPARE(mappingOf(StandardProjection{{1, 2}, 0, {2, 0}}, {0, 0, -1})(point), Vec2(6, -18));
        QCOMPARE(mappingOf(StandardProjection{{0, 0}, 90, {1, 1}}, {1, 0, 0})(point), Vec2(30, 20));
        QCOMPARE(mappingOf(MatrixProjection{{Vec3{1, 0, 5}, Vec3{0, 1, 0}}}, {0, 1, 0})(point), Vec2(-5, -30));
        QCOMPARE(mappingOf(MatrixProjection{{Vec3{1, 0, 0}, Vec3{0, 1, 0}}}, {0, 0, 1})(point), Vec2(20, 10));
    }

    void texturesStayLocked()
    {
        const Vec3 pivot{100, -37, 12};
        for (const auto syntax :
             {FaceSyntax::Standard, FaceSyntax::Valve, FaceSyntax::BrushDef, FaceSyntax::BrushDef3}) {
            std::vector<Transform> changes{{.translation = {3.5, -700, 9}}};
            for (int axis = 0; axis < 3; ++axis) {
                changes.push_back(Transform::rotation(axis, 90).about(pivot));
                changes.push_back(Transform::scaling(Vec3{1} - 2.0 * unitVector(axis)).about(pivot));
            }
            if (syntax != FaceSyntax::Standard) {
                changes.push_back(Transform::rotation(0, 33).about(pivot));
                changes.push_back(Transform::scaling({2, 0.5, 3}).about(pivot));
            }
            for (const auto& change : changes) {
                const auto before = bevelled(syntax);
                Shape after = before;
                transform(after, change);
                QVERIFY(buildPolyhedron(std::get<Brush>(after)).isSolid());
                QVERIFY(textureSlip(before, std::get<Brush>(after), change) < 1e-6);
            }
        }
    }

    void patchesCurve()
    {
        Patch arch{.parameters = {0, 0, 0}, .height = 3};
        for (const double x : {0, 32, 64}) {
            for (const double y : {0, 32, 64}) {
                arch.points.push_back({{x, y, x == 32 ? 64 : 0}});
            }
        }
        QCOMPARE(boundsOf(arch), (Box{Vec3{0}, {64, 64, 32}}));
        QCOMPARE(intersect(Ray{{32, 10, 100}}, Shape{arch})->distance, 68.0);
    }

    void raysFindTheFace()
    {
        const Shape brush = bevelled(FaceSyntax::Valve);
        const auto hit = intersect(Ray{{48, 8, 100}}, brush);
        QCOMPARE(hit->face, 6U);
        QCOMPARE(hit->distance, 52.0);
        QVERIFY(!intersect(Ray{{65, 8, 100}}, brush));
        QVERIFY(!intersect(Ray{{8, 8, 8}}, brush));
    }

    void theOctreeFindsWhatASearchOfAllFinds()
    {
        std::mt19937 random{3};
        const auto randomBox = [&] {
            const auto corner = Vec3{random() % 20000, random() % 20000, random() % 2000} - 9000.0;
            return Box{corner, corner + static_cast<double>(1U << random() % 13)};
        };
        Octree octree;
        std::vector<Box> boxes(500);
        for (int round = 0; round < 3000; ++round) {
            const auto item = static_cast<std::uint32_t>(random() % boxes.size());
            boxes[item] = round % 9 == 0 ? Box{} : round % 2 == 0 ? randomBox() : boxes[item].moved({200, 0, -90});
            octree.place(item, boxes[item]);
            const auto touches = [area = randomBox()](const Box& box) { return box.touches(area); };
            std::ptrdiff_t found = 0;
            octree.query(touches, [&](std::uint32_t each) { found += touches(boxes[each]) ? 1 : 1000; });
            QCOMPARE(found, std::ranges::count_if(boxes, touches));
        }
    }
};

} // namespace brushback

BRUSHBACK_SUITE(GeometryTest)
#include "tst_Geometry.moc"

#include <algorithm>
