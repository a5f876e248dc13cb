#include "edit/Carving.h"
#include "edit/Problems.h"
#include "edit/Visibility.h"
#include "geometry/Csg.h"
#include "geometry/Polyhedron.h"
#include "support/Levels.h"
#include "support/Suites.h"

#include <QFile>

#include <random>
#include <ranges>

namespace brushback {

/// Real maps, from the folder that BRUSHBACK_CORPUS names.
class CorpusTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data()
    {
        const auto folder = qEnvironmentVariable("BRUSHBACK_CORPUS");
        if (folder.isEmpty()) {
            noteSuiteSkipped();
            QSKIP("BRUSHBACK_CORPUS is not set");
        }
        QTest::addColumn<QString>("path");
        QTest::addColumn<QString>("counts");
        QFile table{folder + "/expected.tsv"};
        QVERIFY(table.open(QFile::ReadOnly | QFile::Text));
        for (const auto& line : QString{table.readAll()}.split('\n', Qt::SkipEmptyParts).mid(1)) {
            QTest::newRow(qPrintable(line.section('\t', 0, 0)))
                << folder + '/' + line.section('\t', 0, 0) << line.section('\t', 1);
        }
    }

    void init()
    {
        QFETCH_GLOBAL(QString, path);
        m_text = readFile(path.toStdString());
        m_document = documentOf(m_text);
    }

    void opensWithItsCountsAndSavesByteForByte()
    {
        QFETCH_GLOBAL(QString, counts);
        const auto found = countLevel(m_document->tree());
        QCOMPARE(QString{"%1\t%2\t%3\t%4"}.arg(found.entities).arg(found.brushes).arg(found.faces).arg(found.patches),
                 counts);
        QVERIFY(textOf(*m_document) == m_text);
    }

    void movingOneBrushChangesOnlyItsLines()
    {
        auto nodes = m_document->tree().fileOrder();
        std::erase_if(nodes, [&](NodeId id) { return m_document->scene().kind(id) != NodeKind::Brush; });
        if (nodes.empty()) {
            return;
        }
        const auto brush = nodes.front();
        m_document->select(Selection{{brush}});
        run(*m_document, "move 16 -8 3");
        const auto before = QByteArray::fromStdString(m_text).split('\n');
        const auto after = QByteArray::fromStdString(textOf(*m_document)).split('\n');
        QCOMPARE(after.size(), before.size());
        const auto differing = std::inner_product(before.begin(), before.end(), after.begin(), std::size_t{0},
                                                  std::plus{}, std::not_equal_to{});
        QCOMPARE(differing, m_document->scene().brush(brush).faces.size());
    }

    void editsOfEverythingSaveRightAndUndoExactly()
    {
        const auto original = m_document->scene();
        run(*m_document, "select all\nmove 13 -200 7");
        const auto moved = readMap(textOf(*m_document)).scene;
        for (const auto id : m_document->tree().withDescendants(m_document->selection().nodes())) {
            if (original.kind(id) == NodeKind::Brush) {
                QVERIFY(textureSlip(original.brush(id), moved.brush(id), {.translation = {13, -200, 7}}) < 1e-4);
                const auto bounds = buildPolyhedron(original.brush(id)).bounds.moved({13, -200, 7});
                QVERIFY(bounds.grown(0.01).contains(buildPolyhedron(moved.brush(id)).bounds));
            }
        }
        run(*m_document, "rotate z 90\nflip x\nset comment edited");
        QVERIFY(survivesSaving(*m_document));
        m_document->jumpTo(StepId::Start);
        QVERIFY(textOf(*m_document) == m_text);
    }

    void carvingConservesVolumeAndSavesTheSameSolids()
    {
        auto brushes = m_document->tree().fileOrder();
        std::erase_if(brushes, [&](NodeId id) {
            return m_document->scene().kind(id) != NodeKind::Brush || !isEditable(*m_document, id);
        });
        std::mt19937 random{3};
        const auto volumeOf = [](const std::vector<Brush>& pieces) {
            return std::transform_reduce(pieces.begin(), pieces.end(), 0.0, std::plus{},
                                         [](const Brush& piece) { return buildPolyhedron(piece).volume(); });
        };
        for (std::size_t round = 0; round < std::min<std::size_t>(brushes.size(), 60); ++round) {
            const auto id = brushes[random() % brushes.size()];
            const auto brush = m_document->scene().brush(id);
            const auto solid = buildPolyhedron(brush);
            if (!solid.isSolid()) {
                continue;
            }
            const double slack = 1e-3 * glm::dot(solid.bounds.size(), solid.bounds.size());
            const auto centre = glm::round(solid.bounds.centre());
            const auto any = [&] { return centre + Vec3{random() % 64, random() % 64, random() % 64} - 32.0; };
            const PlanePoints points{centre, any(), any()};
            QVERIFY(std::abs(volumeOf(clippedPieces(brush, points, KeptSide::Both)) - solid.volume()) < slack);
            for (const auto other : m_document->spatialIndex().touching(solid.bounds) | std::views::take(8)) {
                if (const auto cutter =
                        m_document->scene().kind(other) == NodeKind::Brush ? m_document->scene().brush(other) : brush;
                    buildPolyhedron(cutter).isSolid()) {
                    auto pieces = subtract(brush, cutter);
                    pieces.push_back(intersect(brush, cutter).value_or(Brush{}));
                    QVERIFY(std::abs(volumeOf(pieces) - solid.volume()) < slack);
                }
            }
            const auto hull = hullOf(solid.corners, brush.faces);
            QVERIFY(hull && std::abs(volumeOf({*hull}) - solid.volume()) < 2 * slack);
            m_document->select(Selection{{id}});
            m_document->apply({"Clip", [&](Draft& draft) { clipSelection(draft, points, KeptSide::Both); }});
        }
        QVERIFY(survivesSaving(*m_document));
    }

private:
    std::string m_text;
    std::unique_ptr<MapDocument> m_document;
};

} // namespace brushback

BRUSHBACK_SUITE(CorpusTest)
#include "tst_Corpus.moc"
