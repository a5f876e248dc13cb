#include "game/Notation.h"

#include <cmath>

namespace brushback {
namespace {

using Notation = DirectionKey::Notation;

constexpr double yawUp = -1;
constexpr double yawDown = -2;

struct Angles {
    double pitchDown = 0;
    double yaw = 0;
    double roll = 0;
};

Frame frameOf(const Angles& angles)
{
    return Transform::rotation(2, angles.yaw).linear * Transform::rotation(1, angles.pitchDown).linear *
           Transform::rotation(0, angles.roll).linear;
}

Angles anglesIn(Notation notation, const std::vector<double>& numbers)
{
    if (notation == Notation::YawPitchUpRoll) {
        return {-numbers[1], numbers[0], numbers[2]};
    }
    return {notation == Notation::PitchUpYawRoll ? -numbers[0] : numbers[0], numbers[1], numbers[2]};
}

std::vector<double> inNotation(Notation notation, const Angles& angles)
{
    if (notation == Notation::YawPitchUpRoll) {
        return {angles.yaw, -angles.pitchDown, angles.roll};
    }
    return {notation == Notation::PitchUpYawRoll ? -angles.pitchDown : angles.pitchDown, angles.yaw, angles.roll};
}

double degreesLike(double old, const Vec2& direction)
{
    const bool isSame =
        glm::length(direction) < 1e-7 || glm::distance(glm::normalize(direction), directionOf(old)) < 1e-8;
    return isSame ? old : degreesOf(direction);
}

double signedDegreesLike(double old, const Vec2& direction)
{
    const double degrees = degreesLike(old, direction);
    return degrees != old && degrees > 180 ? degrees - 360 : degrees;
}

Angles anglesLike(const Angles& old, const Frame& frame)
{
    const double level = glm::length(Vec2{frame[0]});
    const double pitch = signedDegreesLike(old.pitchDown, {level, -frame[0].z});
    if (level < 1e-7) {
        return {pitch, degreesLike(old.yaw, {frame[1].y, -frame[1].x}), 0};
    }
    return {pitch, degreesLike(old.yaw, frame[0]), signedDegreesLike(old.roll, {frame[2].z, frame[1].z})};
}

double yawLike(double old, const Vec3& forward, bool mayBeVertical)
{
    const bool wasVertical = old == yawUp || old == yawDown;
    if ((wasVertical || mayBeVertical) && std::abs(forward.z) > glm::length(Vec2{forward})) {
        return forward.z > 0 ? yawUp : yawDown;
    }
    return wasVertical ? degreesOf(forward) : degreesLike(old, forward);
}

std::size_t countOf(Notation notation)
{
    if (notation == Notation::Yaw) {
        return 1;
    }
    return notation == Notation::Matrix ? 9 : 3;
}

} // namespace

std::optional<Frame> frameOf(Notation notation, const std::vector<double>& numbers)
{
    if (numbers.size() != countOf(notation)) {
        return std::nullopt;
    }
    if (notation == Notation::Yaw) {
        const double yaw = numbers.front();
        return frameOf(yaw == yawUp ? Angles{-90} : yaw == yawDown ? Angles{90} : Angles{0, yaw});
    }
    if (notation != Notation::Matrix) {
        return frameOf(anglesIn(notation, numbers));
    }
    const auto row = [&](std::size_t first) { return Vec3{numbers[first], numbers[first + 1], numbers[first + 2]}; };
    const Frame frame{row(0), row(3), row(6)};
    return std::isnormal(glm::determinant(frame)) ? std::optional{frame} : std::nullopt;
}

std::vector<double> numbersOf(Notation notation, const Frame& frame, std::vector<double> old, bool mayBeVertical)
{
    old.resize(countOf(notation));
    if (notation == Notation::Yaw) {
        return {yawLike(old.front(), frame[0], mayBeVertical)};
    }
    if (notation != Notation::Matrix) {
        return inNotation(notation, anglesLike(anglesIn(notation, old), frame));
    }
    return {frame[0].x, frame[0].y, frame[0].z, frame[1].x, frame[1].y, frame[1].z, frame[2].x, frame[2].y, frame[2].z};
}

Frame turnedFrame(const Frame& frame, const Mat3& change)
{
    const auto forward = glm::normalize(change * frame[0]);
    const auto left = glm::normalize(glm::cross(change * frame[2], forward));
    // Doom 3's mappers stretch models by the lengths of a matrix's rows.
    return {forward * glm::length(frame[0]), left * glm::length(frame[1]),
            glm::cross(forward, left) * glm::length(frame[2])};
}

Frame frameAlong(const Vec3& forward)
{
    const bool isVertical = glm::length(Vec2{forward}) < 1e-7;
    const auto left = isVertical ? unitVector(1) : glm::normalize(glm::cross(unitVector(2), forward));
    return {forward, left, glm::cross(forward, left)};
}

} // namespace brushback
