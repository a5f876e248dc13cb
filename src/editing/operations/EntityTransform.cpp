#include "editing/operations/EntityTransform.h"

#include "support/Numbers.h"

#include <glm/matrix.hpp>

namespace brushback {
namespace {

constexpr double angleUp = -1;
constexpr double angleDown = -2;

/// Leaves a value's spelling alone if its numbers are the same.
void setNumbers(Entity& entity, std::string_view key, std::vector<double> numbers)
{
    for (auto& number : numbers) {
        number = tidy(number);
    }
    if (parseNumbers(entity.value(key)) != numbers) {
        entity.set(key, formatNumbers(numbers));
    }
}

/// Keeps `old` where it means the same, so that -90 does not become 270.
double degreesLike(double old, const Vec2& direction)
{
    const bool isSame =
        glm::length(direction) < 1e-9 || glm::distance(glm::normalize(direction), directionOf(old)) < 1e-9;
    return isSame ? old : degreesOf(direction);
}

double signedDegreesLike(double old, const Vec2& direction)
{
    const double degrees = degreesLike(old, direction);
    return degrees != old && degrees > 180 ? degrees - 360 : degrees;
}

void turnAngle(Entity& entity, const Mat3& change, bool isPointEntity)
{
    const auto numbers = parseNumbers(entity.find("angle").value_or("0"));
    if (numbers.size() != 1) {
        return;
    }
    const double old = numbers.front();
    const bool wasVertical = old == angleUp || old == angleDown;
    const auto direction =
        glm::normalize(change * (wasVertical ? Vec3{0, 0, old == angleUp ? 1 : -1} : Vec3{directionOf(old), 0}));
    if (std::abs(direction.z) > 0.9 && (wasVertical || !isPointEntity)) {
        setNumbers(entity, "angle", {direction.z > 0 ? angleUp : angleDown});
    } else {
        setNumbers(entity, "angle", {wasVertical ? degreesOf(direction) : degreesLike(old, direction)});
    }
}

/// Forward, left and up after `change`. A mirrored frame is made right-handed again.
Mat3 turnedFrame(const Mat3& frame, const Mat3& change)
{
    const auto forward = glm::normalize(change * frame[0]);
    const auto left = glm::normalize(glm::cross(change * frame[2], forward));
    return {forward, left, glm::cross(forward, left)};
}

/// Pitch (positive down), yaw and roll.
Vec3 turnedAngles(const Vec3& old, const Mat3& change)
{
    const auto frame = turnedFrame(Transform::rotation(2, old.y).linear * Transform::rotation(1, old.x).linear *
                                       Transform::rotation(0, old.z).linear,
                                   change);
    const double level = glm::length(Vec2{frame[0]});
    const double pitch = signedDegreesLike(old.x, {level, -frame[0].z});
    if (level < 1e-9) {
        return {pitch, degreesLike(old.y, {frame[1].y, -frame[1].x}), 0};
    }
    return {pitch, degreesLike(old.y, frame[0]), signedDegreesLike(old.z, {frame[2].z, frame[1].z})};
}

void turnEntity(Entity& entity, const Transform& change, bool isPointEntity)
{
    bool hasDirection = false;
    for (const std::string_view key : {"angles", "mangle"}) {
        if (const auto old = entity.vector(key)) {
            // A light's mangle is yaw, then pitch upwards.
            const bool isLight = key == "mangle" && entity.classname().starts_with("light");
            const auto angles = turnedAngles(isLight ? Vec3{-old->y, old->x, old->z} : *old, change.linear);
            setNumbers(entity, key, {isLight ? angles.y : angles.x, isLight ? -angles.x : angles.y, angles.z});
            hasDirection = true;
        }
    }
    // Doom 3 turns an entity's brushes by its rotation too, and those have been turned already.
    if (const auto old = parseNumbers(entity.value("rotation")); old.size() == 9 && isPointEntity) {
        const auto now =
            turnedFrame({old[0], old[1], old[2], old[3], old[4], old[5], old[6], old[7], old[8]}, change.linear);
        if (std::isfinite(glm::determinant(now))) {
            setNumbers(entity, "rotation",
                       {now[0].x, now[0].y, now[0].z, now[1].x, now[1].y, now[1].z, now[2].x, now[2].y, now[2].z});
        }
        hasDirection = true;
    }
    if (entity.find("angle") || (isPointEntity && change.isRotation() && !hasDirection)) {
        turnAngle(entity, change.linear, isPointEntity);
    }
}

} // namespace

void transformEntity(Entity& entity, const Transform& change, bool isPointEntity)
{
    // A point entity without an origin stands at 0 0 0. An origin that cannot be read is left for the user to mend.
    if (entity.vector("origin") || (isPointEntity && !entity.find("origin"))) {
        const auto origin = entity.origin();
        if (const auto moved = change(origin); glm::distance(moved, origin) > 1e-9) {
            entity.setVector("origin", tidy(moved));
        }
    }
    if (!change.isTranslation()) {
        turnEntity(entity, change, isPointEntity);
    }
}

void transformGroup(Entity& group, const Transform& change)
{
    if (!group.find(keys::linkId)) {
        return;
    }
    const std::vector<double> identity{1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1};
    auto rows = parseNumbers(group.value(keys::transformation));
    rows = rows.size() == identity.size() ? rows : identity;
    for (std::size_t column = 0; column < 4; ++column) {
        const Vec3 old{rows[column], rows[column + 4], rows[column + 8]};
        const auto now = tidy(column == 3 ? change(old) : change.linear * old);
        rows[column] = now.x;
        rows[column + 4] = now.y;
        rows[column + 8] = now.z;
    }
    if (rows == identity) {
        group.unset(keys::transformation);
    } else {
        setNumbers(group, keys::transformation, rows);
    }
}

} // namespace brushback
