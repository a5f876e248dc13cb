#include "geometry/ConvexHull.h"
#include "geometry/Hull.h"
#include "support/Suites.h"

#include <algorithm>
#include <random>

namespace brushback {

class HullTest : public QObject {
    Q_OBJECT

private slots:
    void pointsInOnePlaneHaveNoHull()
    {
        std::vector<Vec3> points;
        for (const auto& point : {Vec3{1, 2, 3}, Vec3{1, 2, 3}, Vec3{2, 4, 6}, Vec3{0, 1, 1}, Vec3{9, 9, 18}}) {
            QVERIFY(triangulateHull(points).empty());
            points.push_back(point);
        }
        QVERIFY(!hullOf(points, m_cube.faces));
    }

    void aLatticeAsLargeAsTheWorldGivesOneBox()
    {
        std::vector<Vec3> points(125);
        for (int index = 0; index < 125; ++index) {
            points[index] = (Vec3{index % 5, index / 5 % 5, index / 25} - 2.0) * (worldLimit / 2);
        }
        std::mt19937 random{1};
        for (int round = 0; round < 20; ++round) {
            std::ranges::shuffle(points, random);
            const auto hull = hullOf(points, m_cube.faces);
            QCOMPARE(hull->faces.size(), 6U);
            QCOMPARE(buildPolyhedron(*hull).bounds, worldBounds);
        }
    }

    void aFaceThatGetsOtherPointsKeepsItsTexels()
    {
        // It leans a trace towards Y, and on the grid it is a tie that goes to X.
        const PlanePoints leaning{Vec3{0.5, 63.5, 0}, Vec3{63.5, 0.5 + 1e-7, 0}, Vec3{63.5, 0.5 + 1e-7, 16.5}};
        for (const auto syntax : {FaceSyntax::Standard, FaceSyntax::Valve, FaceSyntax::BrushDef}) {
            auto wedge = makeBox({Vec3{0}, Vec3{64}}, {syntax});
            const auto before = wedge.faces.emplace_back(makeFace(leaning, {syntax}));
            const auto after = finished(solidOf(wedge))->faces.back();
            for (const auto& point : std::get<PlanePoints>(after.definition)) {
                QCOMPARE(point, glm::round(point));
                QVERIFY(glm::distance(mappingOf(before)(point), mappingOf(after)(point)) < 1e-4);
            }
        }
    }

private:
    Brush m_cube = makeBox({Vec3{0}, Vec3{1}}, {});
};

} // namespace brushback

BRUSHBACK_SUITE(HullTest)
#include "tst_Hull.moc"
