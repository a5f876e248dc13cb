#pragma once

#include "game/MapText.h"
#include "geometry/Vector.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <string>

namespace brushback {

template <typename WholeNumber>
    requires std::is_integral_v<WholeNumber> || std::is_enum_v<WholeNumber>
QJsonValue json(WholeNumber value)
{
    return static_cast<qint64>(value);
}

inline QJsonValue json(const Vec3& vector)
{
    return QJsonArray{vector.x, vector.y, vector.z};
}

inline QJsonValue jsonBytes(std::string_view bytes)
{
    return toJsonText(bytes);
}

inline std::string jsonLine(const QJsonObject& object)
{
    return QJsonDocument{object}.toJson(QJsonDocument::Compact).append('\n').toStdString();
}

} // namespace brushback
