#include "panels/CompilePanel.h"

#include "app/Strings.h"
#include "edit/Selecting.h"
#include "panels/LogView.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QFontDatabase>
#include <QLabel>
#include <QPushButton>
#include <QRegularExpression>

#include <algorithm>
#include <utility>

namespace brushback {
namespace {

QRegularExpression lineNumberPattern()
{
    return QRegularExpression{R"(\bline:? *(\d{1,9})\b)", QRegularExpression::CaseInsensitiveOption};
}

} // namespace

CompilePanel::CompilePanel(Workspace& workspace, QAction& editGames)
    : m_workspace{workspace}, m_profiles{new QComboBox}, m_run{new QPushButton{tr("Run")}},
      m_stop{new QPushButton{tr("Stop")}}, m_output{new LogView{lineNumberPattern()}}, m_progress{new QLabel}
{
    auto* edit = new QPushButton{tr("Edit…")};
    m_profiles->setObjectName("compileProfiles");
    m_profiles->setPlaceholderText(tr("No compile profile"));
    m_stop->setEnabled(false);
    m_output->setObjectName("compileOutput");
    m_output->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    m_output->setPlaceholderText(tr("Run exports a copy of the level, and runs the profile's programs on it."));
    m_progress->setTextFormat(Qt::PlainText);
    m_progress->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_progress->setAlignment(Qt::AlignTop | Qt::AlignHCenter);
    setFocusProxy(m_run);

    auto* side = new QGridLayout;
    side->addWidget(m_profiles, 0, 0, 1, 2);
    side->addWidget(m_run, 1, 0);
    side->addWidget(m_stop, 1, 1);
    side->addWidget(edit, 2, 0, 1, 2);
    side->addWidget(m_progress, 3, 0, 1, 2);
    side->setRowStretch(3, 1);
    side->setSpacing(2);
    auto* layout = new QHBoxLayout{this};
    layout->setContentsMargins(0, 0, 4, 0);
    layout->addWidget(m_output, 1);
    layout->addLayout(side);

    m_timer.setInterval(50);
    connect(&m_timer, &QTimer::timeout, this, &CompilePanel::poll);
    connect(m_run, &QPushButton::clicked, this, &CompilePanel::start);
    connect(m_stop, &QPushButton::clicked, this, [this] { m_stopSource.request_stop(); });
    connect(edit, &QPushButton::clicked, &editGames, &QAction::trigger);
    connect(m_output, &LogView::linkClicked, this, [this](const QString& line) { showLine(line.toUInt()); });
    connect(&workspace, &Workspace::visibilityUpdated, this, &CompilePanel::listProfiles);
    connect(&workspace, &Workspace::documentReplaced, this, [this] {
        m_compilation.reset();
        listProfiles();
    });
}

CompilePanel::~CompilePanel()
{
    m_stopSource.request_stop();
}

void CompilePanel::start()
{
    if (m_result.valid()) {
        emit m_workspace.failed(tr("the last compile is still running: stop it first"));
        return;
    }
    listProfiles();
    m_output->clear();
    try {
        m_workspace.cancelGesture();
        const auto game = gameOf(m_workspace.level().scene());
        if (m_profiles->currentIndex() < 0) {
            throw Failure{"the game {} has no compile profile: add one under Game > Games", game.name};
        }
        m_compilation = std::make_shared<Compilation>(m_workspace.document(), game,
                                                      game.compileProfiles.at(m_profiles->currentIndex()));
    } catch (const std::exception& failure) {
        m_output->append(fromUtf8(failure.what()), LogView::Tone::Error);
        return;
    }
    m_workspace.setLeak({});
    m_stopSource = {};
    m_result = std::async(std::launch::async, [this, compilation = m_compilation, stop = m_stopSource.get_token()] {
        compilation->run(
            [this](std::string_view line) {
                const std::scoped_lock lock{m_mutex};
                m_unshown.append(fromUtf8(line));
                m_unshown.remove(0, std::max<qsizetype>(0, m_unshown.size() - LogView::mostLines));
                m_latestProgress.clear();
            },
            stop,
            [this](std::string_view progress) {
                const std::scoped_lock lock{m_mutex};
                m_latestProgress = fromUtf8(progress);
            });
    });
    m_run->setEnabled(false);
    m_stop->setEnabled(true);
    m_timer.start();
}

void CompilePanel::showEvent(QShowEvent* /*event*/)
{
    listProfiles();
}

void CompilePanel::listProfiles()
{
    const auto chosen = m_profiles->currentText();
    m_profiles->clear();
    for (const auto& profile : gameOf(m_workspace.level().scene()).compileProfiles) {
        m_profiles->addItem(fromUtf8(profile.name));
    }
    m_profiles->setCurrentIndex(std::max(0, m_profiles->findText(chosen)));
}

void CompilePanel::poll()
{
    const bool hasEnded = m_result.wait_for(std::chrono::seconds{0}) == std::future_status::ready;
    std::unique_lock lock{m_mutex};
    const auto lines = std::exchange(m_unshown, {});
    m_progress->setText(hasEnded ? QString{} : m_latestProgress);
    lock.unlock();
    for (const auto& line : lines) {
        m_output->append(line);
    }
    // A leak moves the camera, which must not happen under a drag.
    if (!hasEnded || m_workspace.gesture() != nullptr) {
        return;
    }
    m_timer.stop();
    m_run->setEnabled(true);
    m_stop->setEnabled(false);
    try {
        m_result.get();
        m_output->append(tr("Done"), LogView::Tone::Success);
    } catch (const std::exception& failure) {
        m_output->append(fromUtf8(failure.what()), LogView::Tone::Error);
    }
    if (const auto file = m_compilation ? m_compilation->pointFile() : Path{}; !file.empty()) {
        emit leaked(file);
    }
}

void CompilePanel::showLine(unsigned line)
{
    m_workspace.attempt([&] {
        const auto node = m_compilation ? m_compilation->nodeOnLine(line) : NodeId::None;
        if (!m_workspace.level().scene().contains(node)) {
            throw Failure{"no object of this level stood on line {}", line};
        }
        selectIds(m_workspace.document(), {node});
        emit m_workspace.framingWanted(m_workspace.selectionBounds());
    });
}

} // namespace brushback
