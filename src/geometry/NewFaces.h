#pragma once

#include "geometry/Brush.h"

#include <span>

namespace brushback {

/// A plane without a normal for a face that has none.
Plane planeOf(const Face& face);

double areaBetween(const PlanePoints& points);
/// Points of `plane` that span `bounds`. They are the same for the plane that looks the other way.
PlanePoints pointsAcross(const Box& bounds, const Plane& plane);

/// The same plane and texture, looking the other way.
Face reversed(Face face);

/// A face on these points, textured like `model`.
Face faceLike(const PlanePoints& points, const Face& model);
/// The model is the one that looks most nearly the same way.
Face faceLike(const PlanePoints& points, std::span<const Face> models);

/// A face from elsewhere, made fit to join `brush`. Compilers give a whole brush one contents value, such as solid,
/// water or detail, which they take from its faces' flags or texture names. The face keeps all that does not say so.
Face withContentsOf(const Brush& brush, Face face);

} // namespace brushback
