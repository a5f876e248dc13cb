#include "merge/Comparison.h"
#include "support/Levels.h"
#include "support/Suites.h"

#include <fmt/format.h>

namespace brushback {

class PastTest : public QObject {
    Q_OBJECT

private slots:
    void init() { m_document = documentOf(richLevel); }

    void restoreTakesOnlyTheSelectionBack()
    {
        run(*m_document,
            "select id 5 6\nmove 8 0 0\nselect id 7\nduplicate\nselect id 8\ndelete\nselect id 6\nrestore 0");
        QCOMPARE(compare(m_document->sceneAt(StepId::Start), m_document->scene()).changed, NodeIds{NodeId{5}});
        QCOMPARE(m_document->tree().children(NodeId{6}).size(), 2U);
        COMPARE_TEXT(m_document->history().undoStep()->name, "Restore from Step 0");
    }

    void deletedObjectsComeBackWithTheirParents()
    {
        run(*m_document, "select id 11\ndelete\nrestore 0 14 12");
        COMPARE_TEXT(textOf(*m_document), richLevel);
        VERIFY_CONTAINS(failureOf([&] { run(*m_document, "box 0 0 0 8 8 8\nrestore 0"); }),
                        "none of these objects existed at step 0");
    }

    void restoringWhatOnlyReadsDifferentlyChangesNothing()
    {
        const Folder folder;
        m_document = openDocument(folder.put("level.map", richLevel));
        folder.put("level.map", QByteArray::fromStdString(richLevel).replace("1.000000", "1").toStdString());
        m_document->checkDisk();
        run(*m_document, "restore 0 2");
        QVERIFY(!m_document->isModified() && m_document->history().current() == StepId{1});
    }

    void revertTakesBackOneStepAlone()
    {
        run(*m_document,
            "select id 2\ndelete\nselect id 5\nset light 1\ncheckpoint Lit\nbox 0 0 0 8 8 8\nrevert 1\nrevert Lit");
        const auto changes = compare(m_document->sceneAt(StepId::Start), m_document->scene());
        QVERIFY(changes.added.size() == 1 && changes.removed.empty() && changes.changed.empty());
    }

    void revertNamesWhatStandsInItsWay()
    {
        run(*m_document, "select id 2 5\nmove 8 0 0\nselect id 5\nset light 1");
        const auto before = textOf(*m_document);
        QCOMPARE(failureOf([&] { run(*m_document, "revert 1"); }),
                 "step 1 cannot be reverted alone, because other steps have since changed light 5 (step 2, Set light)");
        COMPARE_TEXT(textOf(*m_document), before);
        run(*m_document, "select id 7\ndelete\nselect id 6\ndelete");
        VERIFY_CONTAINS(failureOf([&] { run(*m_document, "revert 3"); }), "brush 7");
    }

    void changesAreDescribedDownToKeysAndFaces()
    {
        const auto before = m_document->scene();
        run(*m_document,
            "select id 2\nresize 1 0 0 8\nselect id 5 7\nmove 0 4 0\nselect id 5\nunset target\nset light 9");
        const auto described = [&](std::uint32_t id) {
            return fmt::format("{}", fmt::join(describeChange(before, m_document->scene(), NodeId{id}), "; "));
        };
        COMPARE_TEXT(described(2), "face 6: pushed out by 8");
        COMPARE_TEXT(described(7), "moved by 0 4 0");
        COMPARE_TEXT(described(5),
                     "target: removed, was \"gate\"; origin: \"8 16 24\" -> \"8 20 24\"; light: added, \"9\"");
    }

    void checkpointNamesAreChecked()
    {
        VERIFY_CONTAINS(failureOf([&] { run(*m_document, "checkpoint 12"); }), "not a number");
        VERIFY_CONTAINS(failureOf([&] { run(*m_document, "checkpoint A\ncheckpoint A"); }), "already");
        VERIFY_CONTAINS(failureOf([&] { run(*m_document, "uncheckpoint A\ngoto A"); }), "neither");
    }

private:
    std::unique_ptr<MapDocument> m_document;
};

} // namespace brushback

BRUSHBACK_SUITE(PastTest)
#include "tst_Past.moc"
