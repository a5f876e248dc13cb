#include "window/FileController.h"

#include "app/Comparison.h"
#include "app/LongWork.h"
#include "app/Preferences.h"
#include "app/Strings.h"
#include "app/Typing.h"
#include "dialogs/BackgroundWork.h"
#include "dialogs/Messages.h"
#include "edit/Problems.h"
#include "storage/Opening.h"

#include <QFileDialog>
#include <QMenu>

#include <ranges>
#include <span>

namespace brushback {
namespace {

void report(Workspace& workspace, const std::vector<Problem>& problems)
{
    constexpr std::size_t mostListed = 10;
    for (const auto& problem : problems | std::views::take(mostListed)) {
        emit workspace.printed(fromUtf8(problem.text()));
    }
    if (!problems.empty()) {
        emit workspace.failed(
            FileController::tr("Problems in this map: %1. Nothing was dropped; the Problems panel lists them.")
                .arg(problems.size()));
    }
}

} // namespace

void FileController::newLevel(std::string_view text)
{
    if (mayCloseDocument()) {
        m_workspace.setDocument(newDocument(readMap(text), m_workspace.mapOptions()));
    }
}

void FileController::openSample()
{
    newLevel(readFile(":/sample.map"));
}

void FileController::chooseAndOpen()
{
    if (const auto path = chooseFile(tr("Open"), mapFilter()); !path.empty()) {
        open(fromPath(path));
    }
}

Path FileController::chooseFile(const QString& title, const QString& filter)
{
    return toPath(QFileDialog::getOpenFileName(&m_window, title, startFolder(), filter));
}

Path FileController::chooseNewMap(const QString& title, const Path& suggestion)
{
    QFileDialog dialog{&m_window, title, startFolder(), mapFilter()};
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("map");
    dialog.selectFile(fromPath(suggestion));
    return dialog.exec() == QDialog::Accepted ? toPath(dialog.selectedFiles().constFirst()) : Path{};
}

bool FileController::open(const QString& path)
{
    // A second document on the same map would take this one for another instance.
    if (m_workspace.document().file().isAt(toPath(path))) {
        emit m_workspace.failed(
            tr("%1 is open already. File > Revert goes back to what the file holds.").arg(documentName()));
        return true;
    }
    if (!mayCloseDocument()) {
        return false;
    }
    std::unique_ptr<MapDocument> document;
    std::vector<Problem> problems;
    const auto load = [&, options = m_workspace.mapOptions()](const Progress& progress) {
        document = openDocument(toPath(path), options, [&](double fraction) { progress(fraction * 0.5); });
        progress(0.6);
        document->spatialIndex();
        progress(0.8);
        problems = findProblems(document->tree(), document->file().location());
    };
    try {
        if (!runWithProgress(&m_window, tr("Opening %1…").arg(QFileInfo{path}.fileName()), load)) {
            return false;
        }
    } catch (const std::exception& failure) {
        showError(&m_window, tr("The map could not be opened."), fromUtf8(failure.what()));
        return false;
    }
    preferences::noteRecentFile(fromPath(document->file().path()));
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
    const auto& path = m_workspace.document().file().path();
    return path.empty() ? saveAs() : saveTo(fromPath(path));
}

bool FileController::saveAs()
{
    const auto path = chooseNewMap(tr("Save As"), m_workspace.document().file().path().filename());
    return !path.empty() && saveTo(fromPath(path));
}

bool FileController::mayCloseDocument()
{
    if (!gatherWork()) {
        return false;
    }
    auto& document = m_workspace.document();
    m_workspace.attempt([&] { document.checkDisk(); }); // the file may have gone a moment ago
    if (!document.isModified()) {
        return true;
    }
    const bool keepsDiscardedWork = document.history().hasJournal() && !document.file().path().empty() &&
                                    document.journal().warning(document.history()).empty();
    const auto answer =
        ask(&m_window, tr("%1 has unsaved changes.").arg(documentName()),
            keepsDiscardedWork ? tr("Save them before closing it? If you discard them, they stay in the History panel.")
                               : tr("Save them before closing it?"),
            QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Save);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

QString FileController::documentName() const
{
    const auto& path = m_workspace.document().file().path();
    return path.empty() ? tr("Untitled") : fromPath(path.filename());
}

bool FileController::gatherWork()
{
    return finishTyping() && m_workspace.attempt([&] { m_workspace.comparison().returnHome(); });
}

bool FileController::saveTo(const QString& path)
{
    if (!gatherWork()) {
        return false;
    }
    try {
        const LongWork work;
        m_workspace.document().file().save(toPath(path));
    } catch (const std::exception& failure) {
        const auto& file = m_workspace.document().file();
        showError(&m_window, tr("The level was not saved. Any file of that name is as it was."),
                  file.conflict() && file.path() == toPath(path)
                      ? tr("Another program has changed the file. Choose between the two versions in the banner above "
                           "the views, or use Save As.")
                      : fromUtf8(failure.what()));
        return false;
    }
    preferences::noteRecentFile(fromPath(m_workspace.document().file().path()));
    emit m_workspace.printed(tr("Saved %1").arg(documentName()));
    return true;
}

QString FileController::startFolder() const
{
    const auto recent = preferences::recentFiles();
    const auto& path = m_workspace.document().file().path();
    return !path.empty()      ? fromPath(path.parent_path())
           : recent.isEmpty() ? QString{}
                              : QFileInfo{recent.first()}.path();
}

} // namespace brushback
