#include "editing/Problems.h"
#include "geometry/Polyhedron.h"
#include "support/Levels.h"
#include "support/Suites.h"

#include <QFile>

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
        QVERIFY(original.info().hasLocalBrushes || survivesSaving(*m_document));
        m_document->jumpTo(StepId::Start);
        QVERIFY(textOf(*m_document) == m_text);
    }

private:
    std::string m_text;
    std::unique_ptr<Document> m_document;
};

} // namespace brushback

BRUSHBACK_SUITE(CorpusTest)
#include "tst_Corpus.moc"
