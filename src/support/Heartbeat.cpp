#include "support/Heartbeat.h"

#include <utility>

namespace brushback {
namespace {

thread_local Heartbeat* current = nullptr;

} // namespace

Heartbeat::Heartbeat(std::function<void()> beat) : m_beat{std::move(beat)}, m_isOutermost{current == nullptr}
{
    current = m_isOutermost ? this : current;
}

Heartbeat::~Heartbeat()
{
    current = m_isOutermost ? nullptr : current;
}

void Heartbeat::noteWork(unsigned records)
{
    if (current == nullptr) {
        return;
    }
    current->m_records += records;
    if (current->m_records >= recordsPerBeat) {
        auto* const own = std::exchange(current, nullptr);
        own->m_records = 0;
        own->m_beat();
        current = own;
    }
}

} // namespace brushback
