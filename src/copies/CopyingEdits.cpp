#include "copies/CopyingEdits.h"

#include "copies/LinkedGroups.h"
#include "copies/Prefabs.h"

namespace brushback::edits {

Edit link()
{
    return {"Duplicate Linked", duplicateLinked, Edit::Repeat::Always};
}

Edit prefabPlace(const Path& file, const Vec3& position)
{
    return {"Place Prefab", [=](Draft& draft) { placePrefab(draft, file, position); }};
}

Edit prefabUpdate()
{
    return {"Update Prefabs", updatePrefabs};
}

Edit prefabRevert()
{
    return {"Revert Prefabs", revertPrefabs};
}

Edit prefabUnpack()
{
    return {"Unpack Prefabs", unpackPrefabs};
}

Edit prefabApply()
{
    return {"Apply Prefab (the file stays written)", applyPrefab};
}

} // namespace brushback::edits
