#pragma once

#include "game/GameRules.h"
#include "geometry/Transform.h"

#include <optional>

namespace brushback {

/// Forward, left and up.
using Frame = Mat3;

/// Nothing unless there are as many numbers as the notation has, and they give a frame.
std::optional<Frame> frameOf(DirectionKey::Notation notation, const std::vector<double>& numbers);

/// The numbers that come nearest to `frame`. Each of `old` stays where it means the same, so that -90 does not become
/// 270. A yaw becomes up or down only if it `mayBeVertical`.
std::vector<double> numbersOf(DirectionKey::Notation notation, const Frame& frame, std::vector<double> old,
                              bool mayBeVertical);

/// A mirrored frame is made right-handed again, by its left.
Frame turnedFrame(const Frame& frame, const Mat3& change);
/// Without a roll.
Frame frameAlong(const Vec3& forward);

} // namespace brushback
