#include "window/FileController.h"

#include "app/Preferences.h"
#include "app/Strings.h"
#include "dialogs/BackgroundWork.h"
#include "dialogs/Messages.h"
#include "editing/DocumentFile.h"
#include "editing/Problems.h"

#include <QFileDialog>
#include <QMenu>

namespace brushback {
namespace {

QString mapFilter()
{
    return FileController::tr("Maps (*.map *.MAP);;All files (*)");
}

void report(Workspace& workspace, const std::vector<Problem>& problems)
{
    constexpr std::size_t mostListed = 100;
    for (const auto& problem : std::span{problems}.first(std::min(problems.size(), mostListed))) {
        emit workspace.printed(FileController::tr("line %1: %2").arg(problem.line).arg(fromUtf8(problem.message)));
    }
    if (!problems.empty()) {
        emit workspace.failed(
            FileController::tr("Problems in this map: %1. Nothing was dropped; “select line N” finds each.")
                .arg(problems.size()));
    }
}

} // namespace

void FileController::newLevel(const Dialect& dialect)
{
    if (mayCloseDocument()) {
        m_workspace.setDocument(newDocument(dialect, m_workspace.documentOptions()));
    }
}

void FileController::openSample()
{
    if (mayCloseDocument()) {
        m_workspace.setDocument(
            std::make_unique<Document>(readMapFile(":/sample.map"), Path{}, m_workspace.documentOptions()));
    }
}

void FileController::chooseAndOpen()
{
    if (const auto path = QFileDialog::getOpenFileName(&m_window, tr("Open"), startFolder(), mapFilter());
        !path.isEmpty()) {
        open(path);
    }
}

bool FileController::open(const QString& path)
{
    if (!mayCloseDocument()) {
        return false;
    }
    std::unique_ptr<Document> document;
    std::vector<Problem> problems;
    const auto load = [&, options = m_workspace.documentOptions()](const Progress& progress) {
        document = openDocument(toPath(path), options, [&](double fraction) { progress(fraction * 0.5); });
        progress(0.6);
        document->spatialIndex();
        progress(0.8);
        problems = findProblems(document->tree());
    };
    try {
        if (!runWithProgress(&m_window, tr("Opening %1…").arg(QFileInfo{path}.fileName()), load)) {
            return false;
        }
    } catch (const std::exception& failure) {
        showError(&m_window, tr("The map could not be opened."), fromUtf8(failure.what()));
        return false;
    }
    preferences::noteRecentFile(fromPath(document->path()));
    m_workspace.setDocument(std::move(document));
    emit m_workspace.printed(tr("Opened %1").arg(documentName()));
    report(m_workspace, problems);
    return true;
}

void FileController::fillRecentMenu(QMenu& menu)
{
    menu.clear();
    for (const auto& path : preferences::recentFiles()) {
        menu.addAction(asMenuText(QDir::toNativeSeparators(path)), this, [this, path] { open(path); });
    }
    if (menu.isEmpty()) {
        menu.addAction(tr("No recent files"))->setEnabled(false);
    }
}

bool FileController::save()
{
    const auto& path = m_workspace.document().path();
    return path.empty() ? saveAs() : saveTo(fromPath(path));
}

bool FileController::saveAs()
{
    QFileDialog dialog{&m_window, tr("Save As"), startFolder(), mapFilter()};
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("map");
    dialog.selectFile(fromPath(m_workspace.document().path().filename()));
    return dialog.exec() == QDialog::Accepted && saveTo(dialog.selectedFiles().constFirst());
}

bool FileController::mayCloseDocument()
{
    m_workspace.cancelGesture();
    if (!m_workspace.document().isModified()) {
        return true;
    }
    const auto answer =
        ask(&m_window, tr("%1 has unsaved changes.").arg(documentName()), tr("Save them before closing it?"),
            QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Save);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

QString FileController::documentName() const
{
    const auto& path = m_workspace.document().path();
    return path.empty() ? tr("Untitled") : fromPath(path.filename());
}

bool FileController::saveTo(const QString& path)
{
    try {
        saveDocument(m_workspace.document(), toPath(path));
    } catch (const std::exception& failure) {
        showError(&m_window, tr("The level was not saved. Any file of that name is as it was."),
                  fromUtf8(failure.what()));
        return false;
    }
    preferences::noteRecentFile(fromPath(m_workspace.document().path()));
    emit m_workspace.printed(tr("Saved %1").arg(documentName()));
    return true;
}

QString FileController::startFolder() const
{
    const auto recent = preferences::recentFiles();
    const auto& path = m_workspace.document().path();
    return !path.empty()      ? fromPath(path.parent_path())
           : recent.isEmpty() ? QString{}
                              : QFileInfo{recent.first()}.path();
}

} // namespace brushback
