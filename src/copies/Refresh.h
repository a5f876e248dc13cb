#pragma once

#include "copies/Instance.h"
#include "copies/PrefabFile.h"

namespace brushback {

enum class Overrides : std::uint8_t { Keep, Drop };

/// Makes an instance follow its prefab. Objects that both have keep their ids.
void refreshInstance(Draft& draft, NodeId instance, const PrefabFile& prefab, Overrides overrides);

/// By the number of each of the prefab's objects, the part that it was when the instance last followed it, or 0.
NodeIds earlierParts(const InstanceParts& parts, const PrefabFile& prefab);

} // namespace brushback
