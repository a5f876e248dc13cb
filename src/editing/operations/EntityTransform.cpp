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

Vec3 directionOfAngle(double angle)
{
    return angle == angleUp ? unitVector(2) : angle == angleDown ? -unitVector(2) : Vec3{directionOf(angle), 0};
}

/// A light's mangle is yaw, then pitch upwards.
bool isYawFirst(const Entity& entity, std::string_view key)
{
    return key == "mangle" && entity.classname().starts_with("light");
}

void turnAngle(Entity& entity, const Mat3& change, bool isPointEntity)
{
    const auto numbers = parseNumbers(entity.find("angle").value_or("0"));
    if (numbers.size() != 1) {
        return;
    }
    const double old = numbers.front();
    const bool wasVertical = old == angleUp || old == angleDown;
    const auto direction = glm::normalize(change * directionOfAngle(old));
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
            const bool isLight = isYawFirst(entity, key);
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

std::optional<Vec3> directionOf(const Entity& entity)
{
    for (const std::string_view key : {"angles", "mangle"}) {
        if (const auto angles = entity.vector(key)) {
            const auto tilt = directionOf(isYawFirst(entity, key) ? angles->y : -angles->x);
            return Vec3{directionOf(isYawFirst(entity, key) ? angles->x : angles->y) * tilt.x, tilt.y};
        }
    }
    const auto angle = parseNumbers(entity.value("angle"));
    return angle.size() == 1 ? std::optional{directionOfAngle(angle.front())} : std::nullopt;
}

void transformGroup(Entity& group, const Transform& change)
{
    for (const auto& [owner, key] :
         {std::pair{keys::linkId, keys::transformation}, std::pair{keys::prefab, keys::prefabPlacement}}) {
        if (group.find(owner)) {
            const auto text = formatTransform(change.after(parseTransform(group.value(key))));
            text == identityText&& key == keys::transformation ? group.unset(key)
                                                               : setNumbers(group, key, parseNumbers(text));
        }
    }
}

Transform parseTransform(std::string_view text)
{
    const auto rows = parseNumbers(text);
    if (rows.size() != 16) {
        return {};
    }
    const auto column = [&](std::size_t index) { return tidy(Vec3{rows[index], rows[index + 4], rows[index + 8]}); };
    const Transform found{{column(0), column(1), column(2)}, column(3)};
    return std::abs(glm::determinant(found.linear)) > 1e-12 ? found : Transform{};
}

std::string formatTransform(const Transform& transform)
{
    std::vector<double> rows;
    for (int row = 0; row < 3; ++row) {
        rows.insert(rows.end(), {transform.linear[0][row], transform.linear[1][row], transform.linear[2][row],
                                 transform.translation[row]});
    }
    return formatNumbers(rows) + " 0 0 0 1";
}

} // namespace brushback
