#include "editing/commands/Topics.h"
#include "editing/operations/Selecting.h"

namespace brushback {

Commands selectionCommands()
{
    return {
        {"select all",
         "",
         "Select everything that is neither hidden nor locked.",
         [](Document& document, Arguments&) { selectAll(document); },
         {{"Select", "All", "", "Ctrl+A", "", Needs::Nothing}}},
        {"select none",
         "",
         "Select nothing.",
         [](Document& document, Arguments&) { document.select({}); },
         {{"Select", "None", "", "Ctrl+Shift+A", "", Needs::Faces}}},
        {"select invert",
         "",
         "Select what is not selected.",
         [](Document& document, Arguments&) { invertSelection(document); },
         {{"Select", "Invert", "", "Ctrl+Alt+A", "", Needs::Nothing}}},
        {"select siblings",
         "",
         "Select all that shares a parent with the selection.",
         [](Document& document, Arguments&) { selectSiblings(document); },
         {{"Select", "Siblings", "", "Ctrl+B"}}},
        {"select previous",
         "",
         "Go back to the selection before this one.",
         [](Document& document, Arguments&) { document.selectPrevious(); },
         {{"Select", "Previous Selection", "", "Ctrl+[", "", Needs::Nothing, true}}},
        {"select next",
         "",
         "Go forward again through recent selections.",
         [](Document& document, Arguments&) { document.selectNext(); },
         {{"Select", "Next Selection", "", "Ctrl+]", "", Needs::Nothing}}},
        {"select id", "ID...", "Select exactly these objects, even inside a group.",
         [](Document& document, Arguments& arguments) { selectIds(document, arguments.nodes()); }},
        {"select classname", "CLASSNAME", "Select the entities of a class.",
         [](Document& document, Arguments& arguments) { selectByClassname(document, arguments.word()); }},
        {"select texture", "TEXTURE", "Select the brushes and patches that use a texture.",
         [](Document& document, Arguments& arguments) {
             document.select(Selection{shapesWithTexture(document, arguments.word())});
         }},
        {"select line", "LINE", "Select the object on a line of the file, as it was last opened or saved.",
         [](Document& document, Arguments& arguments) { selectByLine(document, arguments.wholeNumber()); }},
    };
}

Commands visibilityCommands()
{
    return {
        {"hide",
         "",
         "Hide the selection. This is no step, and undo leaves it alone.",
         [](Document& document, Arguments&) { hideSelection(document); },
         {{"View", "Hide", "", "Ctrl+Alt+I"}}},
        {"isolate",
         "",
         "Hide all but the selection.",
         [](Document& document, Arguments&) { isolateSelection(document); },
         {{"View", "Isolate", "", "Ctrl+I"}}},
        {"show",
         "",
         "Show all that hide and isolate have hidden.",
         [](Document& document, Arguments&) { setHidden(document, document.viewState().hidden.nodes(), false); },
         {{"View", "Show All", "", "Ctrl+Shift+I", "", Needs::Nothing}}},
        {"lock",
         "",
         "Keep the selection from being selected or edited. This is no step.",
         [](Document& document, Arguments&) { lockSelection(document); },
         {{"View", "Lock", "", "Ctrl+Alt+L"}}},
        {"unlock",
         "",
         "Unlock all that lock has locked.",
         [](Document& document, Arguments&) { setLocked(document, document.viewState().locked.nodes(), false); },
         {{"View", "Unlock All", "", "Ctrl+Shift+L", "", Needs::Nothing}}},
        {"filter", "clip|triggers|sky|entities|detail on|off", "Take a kind of object out of view, or bring it back.",
         [](Document& document, Arguments& arguments) {
             const auto filter =
                 static_cast<Filter>(arguments.choice({"clip", "triggers", "sky", "entities", "detail"}));
             setFilter(document, filter, arguments.choice({"on", "off"}) == 0);
         }},
        {"open",
         "",
         "Open the selected group, to edit what is in it.",
         [](Document& document, Arguments&) {
             openGroup(document,
                       document.selection().nodes().size() == 1 ? document.selection().nodes().front() : NodeId::None);
         },
         {{"Structure", "Open Group", "", "", "", Needs::Selection, true}}},
        {"close",
         "",
         "Close the open group.",
         [](Document& document, Arguments&) { closeGroup(document); },
         {{"Structure", "Close Group", "", "", "", Needs::Nothing}}},
    };
}

} // namespace brushback
