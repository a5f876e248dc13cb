#include "app/Workspace.h"

#include "app/Comparison.h"
#include "app/Gesture.h"
#include "app/LongWork.h"
#include "app/Preferences.h"
#include "app/Strings.h"
#include "app/TextureLibrary.h"
#include "app/Typing.h"
#include "commands/Command.h"
#include "storage/Opening.h"
#include "tools/Toolbox.h"

#include <algorithm>
#include <sstream>

namespace brushback {

Workspace::Workspace()
    : m_comparison{std::make_unique<Comparison>(*this)}, m_textures{std::make_unique<TextureLibrary>()}
{
    setDocument(newDocument(dialects().front(), mapOptions()));
    m_toolbox = std::make_unique<Toolbox>(*this);
    for (const auto signal : {&Workspace::historyUpdated, &Workspace::visibilityUpdated}) {
        connect(this, signal, this, [this] { textures(); });
    }
}

Workspace::~Workspace()
{
    m_document->setObserver(nullptr);
    m_gesture.reset(); // it may use a tool
}

void Workspace::setDocument(std::unique_ptr<MapDocument> document)
{
    cancelGesture();
    const LongWork work;
    if (m_document) {
        m_document->setObserver(nullptr);
    }
    m_document = std::move(document);
    m_document->setObserver(this);
    m_selectionBounds.reset();
    m_leak.clear();
    emit documentReplaced();
    emit selectionUpdated();
    emit historyUpdated();
}

MapOptions Workspace::mapOptions() const
{
    return {preferences::historyLimits(), [this] { return m_clock(); }, preferences::journalFolder(), true};
}

bool Workspace::attempt(const std::function<void()>& action)
{
    try {
        cancelGesture();
        action();
        return true;
    } catch (const UndoPaused& pause) {
        emit undoPaused(pause);
        return false;
    } catch (const std::exception& failure) {
        emit failed(fromUtf8(failure.what()));
        return false;
    }
}

bool Workspace::perform(const std::function<void(MapDocument&)>& action)
{
    const LongWork work;
    const bool hasWorked = finishTyping() && attempt([&] { action(*m_document); });
    if (m_document->isInBlock()) {
        emit overlaysUpdated(); // inside a block, the document does not tell of its history
    }
    return hasWorked;
}

bool Workspace::apply(const Edit& edit)
{
    return perform([&](Document& edited) { edited.apply(edit); });
}

bool Workspace::run(const QString& line)
{
    return runPrinting([&](std::ostream& output) {
        const auto words = splitWords(toBytes(line));
        if (!words.empty() && words.front() == "save") {
            m_comparison->returnHome();
        }
        execute(*m_document, words, output);
    });
}

bool Workspace::run(const Command& row)
{
    return runPrinting([&](std::ostream& output) {
        Arguments none{{}};
        row.run(*m_document, none, output);
    });
}

bool Workspace::runPrinting(const std::function<void(std::ostream&)>& action)
{
    std::ostringstream output;
    const bool hasWorked = perform([&](Document&) { action(output); });
    if (output.view().ends_with('\n')) {
        emit printed(fromBytes(output.view()).chopped(1));
    }
    return hasWorked;
}

void Workspace::beginGesture(std::unique_ptr<Gesture> gesture)
{
    m_gesture = std::move(gesture);
    emit overlaysUpdated();
}

void Workspace::finishGesture()
{
    if (const auto gesture = std::move(m_gesture)) {
        const LongWork work;
        attempt([&] { gesture->finish(); });
        emit overlaysUpdated();
    }
}

bool Workspace::cancelGesture()
{
    if (!m_gesture) {
        return false;
    }
    m_gesture.reset();
    emit overlaysUpdated();
    return true;
}

TextureLibrary& Workspace::textures()
{
    m_textures->setCatalog(m_document->textures());
    return *m_textures;
}

void Workspace::setLeak(std::vector<Vec3> line)
{
    m_leak = std::move(line);
    emit overlaysUpdated();
}

void Workspace::setGridSize(double size)
{
    m_grid.size = std::clamp(size, Grid::finest, Grid::coarsest);
    emit overlaysUpdated();
}

Box Workspace::selectionBounds() const
{
    if (!m_selectionBounds) {
        m_selectionBounds =
            level().spatialIndex().boundsOf(level().tree().withDescendants(level().selection().nodes()));
        m_referenceBounds = m_selectionBounds->isEmpty() ? m_referenceBounds : *m_selectionBounds;
    }
    return *m_selectionBounds;
}

void Workspace::sceneChanged(const ChangeSet& changes)
{
    m_selectionBounds.reset();
    emit sceneUpdated(changes);
}

void Workspace::selectionChanged()
{
    m_selectionBounds.reset();
    emit selectionUpdated();
}

void Workspace::viewStateChanged()
{
    m_selectionBounds.reset();
    emit visibilityUpdated();
}

void Workspace::historyChanged()
{
    emit historyUpdated();
}

void Workspace::travelled(const std::string& description, const ChangeSet& changes)
{
    emit travelledInHistory(fromUtf8(description), changes);
}

} // namespace brushback
