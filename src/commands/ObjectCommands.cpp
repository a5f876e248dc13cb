#include "commands/Topics.h"
#include "copies/CopyingEdits.h"
#include "edit/Edits.h"

namespace brushback {

using namespace parameters;

Commands objectCommands()
{
    return {
        command("box", "Create a box between two opposite corners.", edits::box, corners()),
        command("entity", "Create a point entity.", edits::entity, word("CLASSNAME"), point()),
        command("duplicate", "Copy the selection in place, and select the copy.", edits::duplicate)
            .inMenu({"duplicate", "Edit", "Duplicate", "Ctrl+D", "duplicate", Needs::Selection, true}),
        command("link", "Copy the selected groups in place, as linked copies that follow each other's edits.",
                edits::link)
            .inMenu({"duplicate-linked", "Edit", "Duplicate Linked", "Ctrl+Shift+D"}),
        command("delete", "Delete the selection.", edits::remove)
            .inMenu({"delete", "Edit", "Delete", "Del; Backspace", "delete"}),
        command("set", "Set a key on every selected entity, or on the world if there is none.", edits::set, word("KEY"),
                word("VALUE")),
        command("unset", "Remove a key from every selected entity, or from the world if there is none.", edits::unset,
                word("KEY")),
        command("rename", "Rename a key on every selected entity.", edits::rename, word("KEY"), word("NEWKEY")),
        command("flag", "Set or clear bits of a key such as spawnflags, and leave each entity its others.", edits::flag,
                word("KEY"), whole("BITS"), onOrOff()),
        command("fix", "Mend the problems of the selected objects, where the way is clear.", edits::fix),
    };
}

Commands transformCommands()
{
    return {
        command("move", "Move the selection.", edits::move, point("DX DY DZ")),
        command("rotate", "Turn the selection about its centre or a point, anticlockwise as seen from the axis's tip.",
                edits::rotate, axis(), real("DEGREES"), maybe(point())),
        command("flip", "Mirror the selection about its centre.", edits::flip, axis()),
        command("scale", "Stretch the selection about its centre or a point.", edits::scale, point("SX SY SZ"),
                maybe(point())),
        command("repeat", "Do all that was done since the selection changed again, as one step.",
                &MapDocument::repetition)
            .inMenu({"repeat", "Edit", "Repeat", "Ctrl+R", "", Needs::Faces}),
        command("resize",
                "Push out the selection's faces that look along a direction: the outermost, or those through a point.",
                edits::resize, point("NX NY NZ"), real("DISTANCE"), maybe(point())),
        command("extrude", "Grow new brushes out of those faces.", edits::extrude, point("NX NY NZ"), real("DISTANCE"),
                maybe(point())),
    };
}

} // namespace brushback
