#include "scene/Definitions.h"

#include <algorithm>

namespace brushback {

const KeyDefinition* EntityClass::find(std::string_view key) const
{
    const auto found = std::ranges::find(keys, key, &KeyDefinition::key);
    return found == keys.end() ? nullptr : &*found;
}

const EntityClass* Definitions::find(std::string_view classname) const
{
    const auto found = classes.find(classname);
    return found == classes.end() || found->second.kind == EntityClass::Kind::Base ? nullptr : &found->second;
}

Box Definitions::boxOf(std::string_view classname) const
{
    const auto* definition = find(classname);
    return definition != nullptr && definition->box ? *definition->box : Box{Vec3{-8}, Vec3{8}};
}

} // namespace brushback
