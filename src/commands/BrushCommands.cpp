#include "commands/Topics.h"
#include "edit/Edits.h"
#include "edit/Exchange.h"

namespace brushback {

using namespace parameters;

Commands brushCommands()
{
    return {
        command("shape", "Create a shape that fills a box.", edits::shape,
                choice<Primitive>({{"cylinder", Primitive::Cylinder},
                                   {"cone", Primitive::Cone},
                                   {"wedge", Primitive::Wedge},
                                   {"arch", Primitive::Arch},
                                   {"stairs", Primitive::Stairs}}),
                corners(), maybe(whole("SEGMENTS"), 8)),
        command("clip", "Cut the selection. The front is the side from which the points run clockwise.", edits::clip,
                plane(),
                choice<KeptSide>({{"front", KeptSide::Front}, {"back", KeptSide::Back}, {"both", KeptSide::Both}})),
        command("subtract", "Carve the selection out of what it touches, and remove it.", edits::subtract)
            .inMenu({"subtract", "Tools", "Subtract", "Ctrl+K"}),
        command("intersect", "Replace the selected brushes with what they have in common.", edits::intersect)
            .inMenu({"intersect", "Tools", "Intersect", "Ctrl+L"}),
        command("merge", "Replace the selected brushes with their convex hull.", edits::merge)
            .inMenu({"convex-merge", "Tools", "Convex Merge", "Ctrl+J"}),
        command("hollow", "Turn each selected brush into walls that do not overlap.", edits::hollow, real("THICKNESS")),
        command("corners", "Move one or more corners of the selected brushes: a vertex, an edge or a face.",
                edits::corners, point("DX DY DZ"), many(point())),
        command("uncorner", "Remove one or more corners from the selected brushes.", edits::uncorner, many(point())),
        command("snap", "Move the selection's corners and origins to a grid.", edits::snap, real("GRID")),
        command(
            "paste", "Add the objects of a file of .map text, in place.",
            [](const Path& source) { return edits::paste(readPastedText(readFile(source)), source); }, file()),
        command("select touching", "Select what the selected brushes touch.",
                [](MapDocument& document) { selectByVolume(document, false); })
            .inMenu({"touching", "Select", "Touching", "Ctrl+T", "", Needs::Selection, true}),
        command("select inside", "Select what lies inside a selected brush.",
                [](MapDocument& document) { selectByVolume(document, true); })
            .inMenu({"inside", "Select", "Inside", "Ctrl+E"}),
    };
}

} // namespace brushback
