#include "Features.h"

#include "edit/TextureUse.h"
#include "storage/Opening.h"
#include "support/Text.h"

#include <fmt/format.h>

#include <algorithm>
#include <span>

namespace brushback {
namespace {

struct Feature {
    std::string_view name;
    /// Commands between semicolons, of which `stepsOfSetUp` make a step. These are not timed.
    std::string_view setUp;
    std::string_view command;
    std::string_view keys;
    bool isStep = true;
    int stepsOfSetUp = 0;
};

constexpr std::string_view one = "select id {brush}";
constexpr std::string_view all = "select all";

const std::array smallFeatures{
    Feature{"move one brush", one, "move 16 0 0", "Right"},
    Feature{"rotate one", one, "rotate z 90", "Alt+Left"},
    Feature{"flip one", one, "flip x", "Ctrl+F"},
    Feature{"scale one", one, "scale 2 2 2"},
    Feature{"create one", "select none", "box 0 0 0 64 64 64", "Ctrl+Shift+B"},
    Feature{"duplicate one", one, "duplicate", "Ctrl+D"},
    Feature{"delete one", one, "delete", "Del"},
    Feature{"paste one", "select none", "paste \"{prefab}\"", "Ctrl+Alt+V"},
    Feature{"edit a key", one, "set wait 1234"},
    Feature{"texture one", one, "texture other"},
    Feature{"clip one", "box 0 0 0 64 64 64", "clip 0 0 16 0 8 16 8 0 24 both", {}, true, 1},
    Feature{"hollow one", "box 0 0 0 64 64 64", "hollow 16", "Ctrl+Shift+K", true, 1},
    Feature{"subtract one from its neighbours", "select id {brush};duplicate;move 8 8 8", "subtract", "Ctrl+K", true,
            2},
    Feature{
        "merge a 32-sided cylinder and its copy",
        "shape cylinder 0 0 -9000 256 256 -8900 32;duplicate;move 64 0 0;box -9 -9 -9009 400 400 -8800;select inside",
        "merge", "Ctrl+J", true, 4},
    Feature{"group one", one, "group Some", "Ctrl+G"},
    Feature{"move one to a new layer", one, "layer Some"},
};

const std::array largeFeatures{
    Feature{"select all", "select none", all, "Ctrl+A", false},
    Feature{"move everything", all, "move 16 0 0", "Right"},
    Feature{"save, after moving everything", "select all;move 16 8 0", "export \"{map}.saved\"", {}, false, 1},
    Feature{"rotate everything", all, "rotate z 90", "Alt+Left"},
    Feature{"flip everything", all, "flip x", "Ctrl+F"},
    Feature{"scale everything", all, "scale 1.5 1.5 1.5"},
    Feature{"duplicate everything", all, "duplicate", "Ctrl+D"},
    Feature{"delete everything", all, "delete", "Del"},
    Feature{"edit a key on everything", all, "set wait 1234"},
    Feature{"replace the commonest texture", "select none", "replace \"{texture}\" other"},
    Feature{"group everything", all, "group Many", "Ctrl+G"},
    Feature{"move everything to a new layer", all, "layer Many"},

};

Path prefabOf(const Subjects& subjects)
{
    return subjects.map.parent_path() / "prefab.map";
}

void writePrefab(const Subjects& subjects, int height)
{
    const auto prefab = newDocument(dialects().front());
    run(*prefab, fmt::format("box 0 0 0 32 32 {}", height));
    exportDocument(*prefab, prefabOf(subjects));
}

void measure(Interface& interface, const Subjects& subjects, const Feature& feature, std::size_t repeats)
{
    std::vector<double> times;
    std::vector<double> undoTimes;
    for (std::size_t index = 0; index < repeats; ++index) {
        const auto filled = [&](std::string_view text) {
            return fmt::format(fmt::runtime(text), fmt::arg("brush", number(subjects.brushes[index])),
                               fmt::arg("texture", subjects.texture), fmt::arg("map", subjects.map.string()),
                               fmt::arg("prefab", prefabOf(subjects).string()));
        };
        std::ranges::for_each(splitAt(feature.setUp, ";"),
                              [&](std::string_view line) { interface.perform(filled(line)); });
        times.push_back(
            milliseconds([&, command = filled(feature.command)] { interface.perform(command, feature.keys); }));
        if (feature.isStep) {
            undoTimes.push_back(milliseconds([&] { interface.perform("undo", "Ctrl+Z"); }));
        }
        if (feature.stepsOfSetUp > 0) {
            interface.perform(fmt::format("undo {}", feature.stepsOfSetUp));
        }
    }
    report(feature.name, quantile(times, 0.5), feature.isStep ? std::optional{quantile(undoTimes, 0.5)} : std::nullopt);
}

void measurePrefabUpdate(Interface& interface, const Subjects& subjects)
{
    constexpr int instances = 20;
    for (int index = 0; index < instances; ++index) {
        interface.perform(fmt::format("prefab place \"{}\" {} 0 0", prefabOf(subjects).string(), index * 64));
    }
    writePrefab(subjects, 48);
    measure(interface, subjects, {"update 20 prefab instances", "select none", "prefab update"}, 9);
    interface.perform(fmt::format("undo {}", instances));
}

/// Over a step of every small feature's kind on each of many brushes, and one on everything.
void measureFarJump(Interface& interface, const Subjects& subjects)
{
    constexpr std::size_t steps = 1000;
    const std::array commands{"move 16 0 0", "rotate z 90",   "flip x",     "scale 2 2 2",
                              "duplicate",   "texture other", "set wait 1", "group Some"};
    interface.perform("checkpoint before");
    for (std::size_t index = 0; index < steps; ++index) {
        interface.perform(fmt::format("select id {}", number(subjects.brushes[index])));
        interface.perform(commands[index % commands.size()]);
    }
    interface.perform("checkpoint after");
    const auto jump = [&](const char* to, const char* from) {
        return quantile(
            sample(5, [&](std::size_t) { interface.perform(to); }, [&](std::size_t) { interface.perform(from); }), 0.5);
    };
    const double forward = jump("goto after", "goto before");
    report("jump over 1,000 varied steps", forward, jump("goto before", "goto after"));
}

} // namespace

Subjects::Subjects(const Path& level) : map{level}
{
    const MapDocument document{readMapFile(level)};
    brushes = randomBrushes(document, 1000);
    const auto uses = texturesInUse(document.tree());
    texture = std::ranges::max_element(uses, {}, [](const auto& each) { return each.second.count; })->second.name;
    writePrefab(*this, 32);
}

void measureFeatures(Interface& interface, const Subjects& subjects)
{
    std::ranges::for_each(smallFeatures, [&](const Feature& feature) {
        measure(interface, subjects, feature, feature.stepsOfSetUp > 0 ? 21 : 101);
    });
    std::vector<double> redoTimes;
    for (const auto brush : std::span{subjects.brushes}.first(101)) {
        for (const auto& line :
             {fmt::format("select id {}", number(brush)), std::string{"move 0 16 0"}, std::string{"undo"}}) {
            interface.perform(line);
        }
        redoTimes.push_back(milliseconds([&] { interface.perform("redo", "Ctrl+Y"); }));
        interface.perform("undo");
    }
    report("redo a move of one", quantile(redoTimes, 0.5));
    measurePrefabUpdate(interface, subjects);
    measureFarJump(interface, subjects);
    // On the largest levels, more would take many minutes.
    const auto size = stampOf(subjects.map).size;
    const std::size_t repeats = size < (100U << 20) ? 3 : 1;
    std::ranges::for_each(std::span{largeFeatures}.first(size < (100U << 20) ? largeFeatures.size() : 4),
                          [&](const Feature& feature) { measure(interface, subjects, feature, repeats); });
}

} // namespace brushback
