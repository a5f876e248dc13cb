#include "window/DiskWatcher.h"

#include "app/Comparison.h"
#include "app/Strings.h"
#include "storage/Recovery.h"
#include "window/Banners.h"

#include <QApplication>
#include <QDir>

#include <ranges>
#include <utility>

namespace brushback {

DiskWatcher::DiskWatcher(Workspace& workspace, Banners& banners) : m_workspace{workspace}, m_banners{banners}
{
    // Polling also works on network drives, and through the renames by which other programs save.
    connect(&m_timer, &QTimer::timeout, this, &DiskWatcher::poll);
    m_timer.start(std::chrono::milliseconds{400});
    connect(&workspace, &Workspace::documentReplaced, this, &DiskWatcher::greetDocument);
    connect(&workspace, &Workspace::historyUpdated, this, &DiskWatcher::showState);
    connect(&workspace, &Workspace::undoPaused, this, &DiskWatcher::showPause);
}

void DiskWatcher::poll()
{
    auto& document = m_workspace.document();
    // A file that differs from a moment ago may still be being written.
    const auto stamp = stampOf(document.file().path());
    if (std::exchange(m_lastStamp, stamp) == stamp && m_workspace.gesture() == nullptr &&
        !m_workspace.comparison().isAway() && QApplication::activeModalWidget() == nullptr) {
        m_workspace.attempt([&] { document.checkDisk(); });
        showState();
    }
}

void DiskWatcher::greetDocument()
{
    m_banners.clear();
    if (m_workspace.document().file().path().empty()) {
        offerInterruptedMaps();
    }
    const auto work = findInterruptedWork(m_workspace.document());
    if (!work) {
        return;
    }
    const auto text = work->untitledJournal.empty()
                          ? tr("Brushback ended without saving your last work on this map (%1).")
                          : tr("Brushback ended without saving an untitled level (%1).");
    m_banners.show("recovery", text.arg(timeText(work->time)),
                   {{tr("Recover"), attempting([work](MapDocument& document) { recover(document, *work); })},
                    {tr("Dismiss"), attempting([work](MapDocument& document) { dismiss(document, *work); })}});
}

void DiskWatcher::offerInterruptedMaps()
{
    constexpr std::size_t mostOffered = 3;
    const auto maps = findInterruptedMaps(m_workspace.document().journal().folder());
    for (const auto& entry : maps | std::views::take(mostOffered)) {
        const auto path = fromPath(entry.map);
        m_banners.show("recovery of " + path,
                       tr("Brushback ended without saving your last work on %1 (%2).")
                           .arg(QDir::toNativeSeparators(path), timeText(entry.time)),
                       {{tr("Open"), [this, path] { emit openWanted(path); }},
                        {tr("Dismiss"), attempting([entry](MapDocument&) { dismiss(entry); })}});
    }
}

void DiskWatcher::showState()
{
    auto& document = m_workspace.document();
    for (const auto& notice : document.takeEditNotices()) {
        emit m_workspace.failed(fromUtf8(notice));
    }
    for (const auto& notice : document.takeNotices()) {
        m_banners.show(fromUtf8(notice), fromUtf8(notice), {{tr("OK"), {}}});
    }
    if (const auto warning = document.journal().warning(document.history()); warning.empty()) {
        m_banners.remove("journal");
    } else {
        m_banners.show("journal", fromUtf8(warning), {}, true);
    }
    if (m_pausedAt != document.history().current()) {
        m_banners.remove("pause");
    }

    if (document.file().isMissing()) {
        m_banners.show("missing", tr("The map's file has been moved or deleted. Save writes it again."), {}, true);
    } else {
        m_banners.remove("missing");
    }

    const auto& conflict = document.file().conflict();
    const Banners::Button keepMine{tr("Keep Mine"), attempting([](MapDocument& each) { each.file().keepMine(); })};
    if (!conflict) {
        m_banners.remove("conflict");
    } else if (!conflict->step) {
        m_banners.show(
            "conflict",
            tr("Another program has changed this map, and it cannot be read now: %1").arg(fromUtf8(conflict->fault)),
            {keepMine}, true);
    } else {
        m_banners.show("conflict",
                       conflict->isFromTravel ? tr("The file holds a change by another program that this state lacks. "
                                                   "Both versions are in the history.")
                                              : tr("Another program has changed this map while you were editing it. "
                                                   "Both versions are in the history."),
                       {keepMine,
                        {tr("Load Theirs"), attempting([](MapDocument& each) { each.file().loadTheirs(); })},
                        {tr("Compare"), attempting([this](MapDocument& each) {
                             showState();
                             m_workspace.comparison().begin(*each.file().conflict()->step);
                         })}},
                       true);
    }
}

void DiskWatcher::showPause(const UndoPaused& pause)
{
    const auto& step = pause.step;
    const auto text =
        step.kind == StepKind::Outside
            ? tr("Undo has paused. Next it would take back a change that another program made to the file (%1).")
                  .arg(timeText(step.time))
            : tr("Undo has paused where you opened the map. Beyond lie the steps of earlier runs (%L1), starting with "
                 "“%2” (%3).")
                  .arg(pause.stepCount)
                  .arg(fromUtf8(step.name), timeText(step.time));
    m_pausedAt = m_workspace.document().history().current();
    m_banners.show("pause", text,
                   {{tr("Undo Further"), attempting([id = step.id](MapDocument& document) {
                         document.borders().allow(id);
                         document.performUndo(document.history().tree().undoDepth(document.history().current()) -
                                              document.history().tree().undoDepth(id) + 1);
                     })},
                    {tr("Stay"), {}}});
}

std::function<void()> DiskWatcher::attempting(const std::function<void(MapDocument&)>& action) const
{
    return [this, action] { m_workspace.attempt([&] { action(m_workspace.document()); }); };
}

} // namespace brushback
