#include "document/SelectionTrail.h"

namespace brushback {

void SelectionTrail::note(const Selection& selection)
{
    constexpr std::size_t longest = 100;
    auto encoded = selection.encode();
    if (encoded == m_encoded[m_position]) {
        return;
    }
    m_encoded.resize(m_position + 1);
    m_encoded.push_back(std::move(encoded));
    if (m_encoded.size() > longest) {
        m_encoded.pop_front();
    }
    m_position = std::ssize(m_encoded) - 1;
}

std::optional<Selection> SelectionTrail::walk(std::ptrdiff_t direction, const Scene& scene, const Selection& present)
{
    for (auto index = m_position + direction; index >= 0 && index < std::ssize(m_encoded); index += direction) {
        if (auto found = Selection::decode(m_encoded[index]).existingIn(scene); !found.isEmpty() && found != present) {
            m_position = index;
            return found;
        }
    }
    return std::nullopt;
}

} // namespace brushback
