#pragma once

#include "geometry/Transform.h"
#include "scene/Scene.h"

namespace brushback {

/// Follows a run of transforms of the same objects. If they cancel out, the scene before the first is the right result,
/// without the rounding, the new spellings and the keys that they have left on their way.
class RoundTrip {
public:
    /// `nodes` of `before` have been transformed. Only the last call counts, as only a drag's last move does.
    void note(const Scene& before, const NodeIds& nodes, const Transform& change, bool locksTextures);
    /// At the end of an edit from `before` to `after` that has done no more than transform. Returns the scene to keep.
    Scene settle(const Scene& before, const Scene& after);

private:
    struct Leg {
        Scene start;
        NodeIds nodes;
        Transform change;
        bool locksTextures;
    };

    std::optional<Leg> m_noted;
    /// The whole run as one leg, and where it has led.
    std::optional<Leg> m_run;
    Scene m_end;
};

/// Where a transform from `before` to `after` has given a key the numbers that it has in one of `models`, spells them
/// as in the last such.
void respellAs(std::initializer_list<const Scene*> models, const Scene& before, Scene& after);
/// Where an edit has given an entity the keys that it has in `model`, puts them in that order.
void reorderKeysAs(const Scene& model, const Scene& before, Scene& after);

} // namespace brushback
