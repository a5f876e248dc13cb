#include "app/Comparison.h"

#include "app/Workspace.h"
#include "document/PastEdits.h"
#include "merge/Comparison.h"

#include <utility>

namespace brushback {

Comparison::Comparison(Workspace& workspace) : m_workspace{workspace}
{
    connect(&workspace, &Workspace::historyUpdated, this, &Comparison::refresh);
    connect(&workspace, &Workspace::documentReplaced, this, [this] {
        m_visit.reset();
        end();
    });
}

void Comparison::begin(StepId base, std::optional<StepId> shown)
{
    auto& document = m_workspace.document();
    const auto scene = document.sceneAt(base);
    returnHome();
    if (const auto home = document.history().current(); shown && shown != home) {
        document.slideTo(*shown);
        m_visit = {*shown, home};
    }
    m_base = base;
    m_changes = std::make_shared<const ChangeSet>(compare(scene, document.scene()));
    emit begun();
    emit updated();
}

void Comparison::end()
{
    m_changes.reset();
    returnHome();
    emit updated();
}

void Comparison::bringBack(const NodeIds& nodes)
{
    returnHome();
    m_workspace.apply(edits::restore(m_workspace.document().history(), m_base, nodes));
}

void Comparison::refresh()
{
    const auto& document = m_workspace.document();
    if (m_visit && m_visit->first != document.history().current()) {
        m_visit.reset();
    }
    if (m_changes && !m_changes->after.isKnownEqual(document.scene())) {
        m_changes = std::make_shared<const ChangeSet>(compare(m_changes->before, document.scene()));
        emit updated();
    }
}

void Comparison::returnHome()
{
    if (const auto visit = std::exchange(m_visit, std::nullopt)) {
        m_workspace.document().slideTo(visit->second);
    }
}

} // namespace brushback
