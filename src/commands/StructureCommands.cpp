#include "commands/Topics.h"
#include "copies/CopyingEdits.h"
#include "copies/Prefabs.h"
#include "edit/Edits.h"

namespace brushback {

using namespace parameters;

Commands structureCommands()
{
    return {
        command("group", "Put the selection into a new group.", edits::group, text("NAME")),
        command("ungroup", "Dissolve the selected groups.", edits::ungroup)
            .inMenu({"ungroup", "Structure", "Ungroup", "Ctrl+Shift+G"}),
        command("layer", "Move any selection into that layer, which is made if need be, and make it the active one.",
                edits::layer, text("NAME")),
        command("activate", "Make a layer, or the world, the one that new objects go into.", edits::activate, node()),
        command("tie", "Make a brush entity of the selected brushes.", edits::tie, word("CLASSNAME")),
        command("untie", "Hand the selected brushes back from their entities.", edits::untie)
            .inMenu({"untie-from-entity", "Structure", "Untie from Entity", "Ctrl+Shift+U"}),
        command("reparent", "Move the selection into a layer, group, entity or the world: before a child, or last.",
                edits::reparent, node(), maybe(after("before", node()))),
    };
}

Commands prefabCommands()
{
    return {
        command("prefab save", "Write the selection as a prefab, which is an ordinary map.", savePrefab, file()),
        command("prefab place", "Add an instance of a prefab, with the file's origin at that point.",
                edits::prefabPlace, file(), point()),
        command("prefab update",
                "Make the selected instances, or else all, follow their files, and keep their overrides.",
                edits::prefabUpdate)
            .inMenu({"update-from-file", "Prefab", "Update from File", "", "", Needs::Nothing}),
        command("prefab revert", "Make the selected instances follow their files, and drop their overrides.",
                edits::prefabRevert)
            .inMenu({"revert-overrides", "Prefab", "Revert Overrides"}),
        command("prefab unpack", "Turn the selected instances into plain groups.", edits::prefabUnpack)
            .inMenu({"unpack", "Prefab", "Unpack"}),
        command("prefab apply",
                "Write the selected instance to its file and update the others. Undo does not rewrite the file.",
                edits::prefabApply),
    };
}

} // namespace brushback
