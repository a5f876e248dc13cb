#pragma once

#include "copies/GroupContents.h"
#include "merge/Pairing.h"

namespace brushback {

/// Short hashes of an object, by which it is recognised and by which its edited aspects are found without the object
/// itself. They are stored in maps, so what goes into them must not change.
struct Fingerprint {
    /// `body` and `content` follow from the rest, and are filled in by versionOf().
    Traits traits;
    /// For choosing among like objects.
    Vec3 centre{0};
    /// By aspect, but without the parent. 0 matches nothing.
    std::map<std::string, std::uint32_t, std::less<>> hashes;
    /// Of all its bytes in the prefab. It is stored only where `hashes` had to be taken from the instance.
    std::uint32_t bytesHash = 0;
};

/// Numbered as in the file of a prefab: 0 is unused and 1 is the world, or the group that stands for it.
using Fingerprints = std::vector<Fingerprint>;

std::uint32_t shortHashOf(std::string_view bytes);
Fingerprint fingerprintOf(const Body& body, const Game& game);
Aspects differencesOf(const Fingerprint& first, const Fingerprint& second);
/// `prints` must outlive the result.
Version versionOf(const Fingerprints& prints);
/// Like pairNodes(), but it knows a row that has been moved by its own spacing, where each stands in the next's place.
NodeIds pairVersions(Version old, Version now);

/// A group's contents as they would be in another place, and without a suffix on their names.
class GroupView {
public:
    GroupView(GroupContents contents, const Transform& change, Game game, std::string suffix = {});
    /// An instance as its prefab would hold it.
    static GroupView ofInstance(GroupContents contents, const Game& game);

    const GroupContents& contents() const { return m_contents; }
    const Game& game() const { return m_game; }
    /// By the numbers of Fingerprints.
    NodeId nodeAt(std::size_t index) const { return index < 2 ? m_contents.group() : m_contents.nodes()[index - 2]; }
    std::size_t indexOf(NodeId id) const { return m_indices.at(id); }

    /// An instance or a linked group inside is a plain group here.
    Body body(NodeId id) const;
    /// Without their centres, which take longer.
    const Fingerprints& prints() const { return m_prints; }
    Fingerprint printWithCentre(std::size_t index) const;
    /// This must outlive the result.
    Version version() const;

private:
    GroupContents m_contents;
    Transform m_change;
    Game m_game;
    std::string m_suffix;
    std::map<NodeId, std::size_t> m_indices;
    Fingerprints m_prints;
};

} // namespace brushback
