#include "editing/commands/Topics.h"
#include "editing/operations/Structure.h"
#include "editing/prefabs/Prefabs.h"

namespace brushback {

Commands structureCommands()
{
    return {
        {"group",
         "NAME...",
         "Put the selection into a new group.",
         Edit{"Group", [](UndoBlock& block, Arguments& arguments) { groupSelection(block, arguments.rest()); }},
         {{"Structure", "Group", "Group", "Ctrl+G"}}},
        {"ungroup",
         "",
         "Dissolve the selected groups.",
         Edit{"Ungroup", [](UndoBlock& block, Arguments&) { ungroupSelection(block); }},
         {{"Structure", "Ungroup", "", "Ctrl+Shift+G"}}},
        {"layer", "NAME...",
         "Move any selection into that layer, which is made if need be, and make it the active one.",
         Edit{"Layer", [](UndoBlock& block, Arguments& arguments) { useLayer(block, arguments.rest()); }, Aspect::None,
              true}},
        {"activate", "ID", "Make a layer, or the world, the one that new objects go into.",
         Edit{"Activate Layer",
              [](UndoBlock& block, Arguments& arguments) { activateLayer(block, arguments.node()); }}},
        {"tie", "CLASSNAME", "Make a brush entity of the selected brushes.",
         Edit{"Tie to", [](UndoBlock& block, Arguments& arguments) { tieSelection(block, arguments.word()); },
              Aspect::None, true}},
        {"untie",
         "",
         "Hand the selected brushes back from their entities.",
         Edit{"Untie", [](UndoBlock& block, Arguments&) { untieSelection(block); }},
         {{"Structure", "Untie from Entity", "", "Ctrl+Shift+U"}}},
        {"reparent", "ID [before ID]",
         "Move the selection into a layer, group, entity or the world: before a child, or last.",
         Edit{"Reparent",
              [](UndoBlock& block, Arguments& arguments) {
                  const auto parent = arguments.node();
                  const bool hasPlace = arguments.hasMore() && arguments.choice({"before"}) == 0;
                  reparentSelection(block, parent, hasPlace ? std::optional{arguments.node()} : std::nullopt);
              }}},
    };
}

Commands prefabCommands()
{
    return {
        {"prefab save", "FILE", "Write the selection as a prefab, which is an ordinary map.",
         [](Document& document, Arguments& arguments) { savePrefab(document, arguments.path()); }},
        {"prefab place", "FILE X Y Z", "Add an instance of a prefab, with the file's origin at that point.",
         Edit{"Place Prefab",
              [](UndoBlock& block, Arguments& arguments) {
                  const auto file = arguments.path();
                  placePrefab(block, file, arguments.vector());
              }}},
        {"prefab update",
         "",
         "Make the selected instances, or else all, follow their files, and keep their overrides.",
         Edit{"Update Prefabs", [](UndoBlock& block, Arguments&) { updatePrefabs(block); }},
         {{"Prefab", "Update from File", "", "", "", Needs::Nothing}}},
        {"prefab revert",
         "",
         "Make the selected instances follow their files, and drop their overrides.",
         Edit{"Revert Prefabs", [](UndoBlock& block, Arguments&) { revertPrefabs(block); }},
         {{"Prefab", "Revert Overrides"}}},
        {"prefab unpack",
         "",
         "Turn the selected instances into plain groups.",
         Edit{"Unpack Prefabs", [](UndoBlock& block, Arguments&) { unpackPrefabs(block); }},
         {{"Prefab", "Unpack"}}},
        {"prefab apply", "",
         "Write the selected instance to its file and update the others. Undo does not rewrite the file.",
         Edit{"Apply Prefab (the file stays written)", [](UndoBlock& block, Arguments&) { applyPrefab(block); }}},
    };
}

} // namespace brushback
