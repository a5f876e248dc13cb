#pragma once

#include "scene/Scene.h"

namespace brushback {

/// Told the fraction done now and then. It cancels the work by throwing.
using Progress = std::function<void(double)>;

/// A scene whose nodes are numbered from 1 in the order of the file.
struct ReadMap {
    Scene scene;
    NodeId lastId = NodeId::None;
};

/// Reads every dialect. A failure names the line and the cause; an invalid brush is no failure.
ReadMap readMap(std::string_view text, const Progress& progress = {});
/// For the text of a level that is open already, which an early journal may hold with a tail of zero bytes.
ReadMap rereadMap(std::string_view text);

} // namespace brushback
