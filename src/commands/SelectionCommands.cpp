#include "commands/Topics.h"
#include "edit/Selecting.h"
#include "edit/Visibility.h"

namespace brushback {

using namespace parameters;

Commands selectionCommands()
{
    return {
        command("select all", "Select everything that is neither hidden nor locked.", selectAll)
            .inMenu({"all", "Select", "All", "Ctrl+A", "", Needs::Nothing}),
        command("select none", "Select nothing.", [](MapDocument& document) { document.select({}); })
            .inMenu({"none", "Select", "None", "Ctrl+Shift+A", "", Needs::Faces}),
        command("select invert", "Select what is not selected.", invertSelection)
            .inMenu({"invert", "Select", "Invert", "Ctrl+Alt+A", "", Needs::Nothing}),
        command("select siblings", "Select all that shares a parent with the selection.", selectSiblings)
            .inMenu({"siblings", "Select", "Siblings", "Ctrl+B"}),
        command("select previous", "Go back to the selection before this one.", &MapDocument::selectPrevious)
            .inMenu({"previous-selection", "Select", "Previous Selection", "Ctrl+[", "", Needs::Nothing, true}),
        command("select next", "Go forward again through recent selections.", &MapDocument::selectNext)
            .inMenu({"next-selection", "Select", "Next Selection", "Ctrl+]", "", Needs::Nothing}),
        command("select id", "Select exactly these objects, even inside a group.", selectIds, many(node())),
        command("select classname", "Select the entities of a class.", selectByClassname, word("CLASSNAME")),
        command("select texture", "Select the brushes and patches that use a texture.", selectByTexture,
                word("TEXTURE")),
        command(
            "select line", "Select the object on a line of the file, as it was last opened or saved.",
            [](MapDocument& document, std::uint32_t line) {
                selectByLine(document, document.file().savedScene(), line);
            },
            whole("LINE")),
    };
}

Commands visibilityCommands()
{
    return {
        command("hide", "Hide the selection. This is no step, and undo leaves it alone.", hideSelection)
            .inMenu({"hide", "View", "Hide", "Ctrl+Alt+I"}),
        command("isolate", "Hide all but the selection.", isolateSelection)
            .inMenu({"isolate", "View", "Isolate", "Ctrl+I"}),
        command("show", "Show all that hide and isolate have hidden.",
                [](MapDocument& document) { setHidden(document, document.viewState().hidden.nodes(), false); })
            .inMenu({"show-all", "View", "Show All", "Ctrl+Shift+I", "", Needs::Nothing}),
        command("lock", "Keep the selection from being selected or edited. This is no step.", lockSelection)
            .inMenu({"lock", "View", "Lock", "Ctrl+Alt+L"}),
        command("unlock", "Unlock all that lock has locked.",
                [](MapDocument& document) { setLocked(document, document.viewState().locked.nodes(), false); })
            .inMenu({"unlock-all", "View", "Unlock All", "Ctrl+Shift+L", "", Needs::Nothing}),
        command("filter", "Take a kind of object out of view, or bring it back.", setFilter,
                choice<Filter>({{"clip", Filter::Clip},
                                {"triggers", Filter::Triggers},
                                {"sky", Filter::Sky},
                                {"entities", Filter::Entities},
                                {"detail", Filter::Detail}}),
                onOrOff()),
        command("open", "Open the selected group, to edit what is in it.",
                [](MapDocument& document) {
                    const auto& selected = document.selection().nodes();
                    openGroup(document, selected.size() == 1 ? selected.front() : NodeId::None);
                })
            .inMenu({"open-group", "Structure", "Open Group", "", "", Needs::Selection, true}),
        command("close", "Close the open group.", closeGroup)
            .inMenu({"close-group", "Structure", "Close Group", "", "", Needs::Nothing}),
    };
}

} // namespace brushback
