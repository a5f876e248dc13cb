#pragma once

#include "edit/Draft.h"
#include "geometry/Transform.h"
#include "scene/Scene.h"

namespace brushback {

/// Follows a run of transforms of the same objects. If they cancel out, the scene before the first is the right result,
/// without the rounding, the new spellings and the keys that they have left on their way.
class RoundTrip {
public:
    /// At the end of an edit from `before` to `after` that has done no more than `leg`. Returns the scene to keep.
    Scene settle(std::optional<TransformRecord> leg, const Scene& before, const Scene& after);

private:
    /// The whole run as one leg, and where it has led.
    std::optional<TransformRecord> m_run;
    Scene m_end;
};

/// Where a transform from `before` to `after` has given a key the numbers that it has in one of `models`, spells them
/// as in the last such.
void respellAs(std::initializer_list<const Scene*> models, const Scene& before, Scene& after);
/// Where an edit has given an entity the keys that it has in `model`, puts them in that order.
void reorderKeysAs(const Scene& model, const Scene& before, Scene& after);

} // namespace brushback
