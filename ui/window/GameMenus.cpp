#include "window/GameMenus.h"

#include "app/Strings.h"
#include "dialogs/GamesDialog.h"
#include "edit/Creating.h"
#include "edit/Keys.h"
#include "formats/PointFile.h"
#include "game/DefinitionFiles.h"
#include "game/LevelPaths.h"
#include "viewport/ViewLayout.h"
#include "viewport/Viewport.h"
#include "window/MainWindow.h"

#include <QMenu>

#include <glm/trigonometric.hpp>

#include <algorithm>

namespace brushback {
namespace {

/// Puts the 3D view `stride` further along the leak than the point of it that is nearest.
void flyAlongLeak(MainWindow& window, std::optional<double> stride)
{
    const auto& line = window.workspace().leak();
    if (line.empty()) {
        throw Failure{"no point file is loaded"};
    }
    auto& pane = window.views().pane(0);
    pane.setKind(ViewKind::Perspective);
    auto camera = pane.camera();
    std::vector<double> starts{0};
    std::pair nearest{std::numeric_limits<double>::infinity(), 0.0};
    for (std::size_t index = 1; index < line.size(); ++index) {
        const double length = glm::distance(line[index - 1], line[index]);
        const Ray leg{line[index - 1], (line[index] - line[index - 1]) / length};
        const double along = std::clamp(glm::dot(camera.position - leg.origin, leg.direction), 0.0, length);
        nearest = std::min(nearest, {glm::distance(leg.at(along), camera.position), starts.back() + along});
        starts.push_back(starts.back() + length);
    }
    const double wanted = stride ? std::clamp(nearest.second + *stride, 0.0, starts.back()) : 0;
    const auto leg = std::upper_bound(starts.begin(), starts.end() - 1, wanted) - starts.begin() - 1;
    const auto direction = glm::normalize(line[leg + 1] - line[leg]);
    camera.position = line[leg] + direction * (wanted - starts[leg]);
    camera.yaw = degreesOf(Vec2{direction});
    camera.pitch = std::clamp(glm::degrees(std::asin(direction.z)), -89.0, 89.0);
    pane.setCamera(camera);
}

void askForWad(MainWindow& window)
{
    if (const auto file = window.files().chooseFile(tr("Add WAD"), tr("Texture WADs (*.wad *.WAD)")); !file.empty()) {
        window.workspace().apply({"Add WAD", [&](Draft& draft) {
                                      const KeyValue list{std::string{wadKeyOf(draft.scene())},
                                                          wadListWith(draft.scene(), draft.location(), file)};
                                      setKeyOf(draft, ensureWorld(draft), list);
                                  }});
    }
}

void askForDefinitions(MainWindow& window)
{
    const auto file =
        window.files().chooseFile(tr("Entity Definitions"), tr("Entity definitions (*.fgd *.def *.FGD *.DEF)"));
    if (!file.empty()) {
        window.workspace().apply({"Choose Entity Definitions", [&](Draft& draft) {
                                      setKeyOf(
                                          draft, ensureWorld(draft),
                                          {std::string{keys::definitions},
                                           std::string{externalPrefix} + writtenPath(file, draft.location().file)});
                                  }});
    }
}

} // namespace

void addGameItems(Actions& actions, MainWindow& window)
{
    static constexpr double stride = 64;
    auto& workspace = window.workspace();
    actions.add(
        always("games", "Game", "Games…"),
        [&] {
            if (GamesDialog{gameOf(workspace.level().scene()), &window}.exec() == QDialog::Accepted) {
                workspace.document().reloadDefinitions();
                workspace.document().reloadTextures();
            }
        },
        tr("Set each game's folder, entity definitions and compile steps."));
    actions.menu("Game").addSeparator();
    actions.add(
        always("add-wad", "Game", "Add WAD…"), [&] { askForWad(window); },
        tr("Add a file of textures to the level's wad key."));
    actions.add(always("reload-textures", "Game", "Reload Textures", "F5"),
                [&] { workspace.document().reloadTextures(); });
    actions.add(
        always("entity-definitions", "Game", "Entity Definitions…"), [&] { askForDefinitions(window); },
        tr("Choose an FGD or .def file for this level."));
    actions.add(always("reload-entity-definitions", "Game", "Reload Entity Definitions", "F6"),
                [&] { workspace.document().reloadDefinitions(); });
    actions.menu("Game").addSeparator();
    actions.add(always("load-point-file", "Game", "Load Point File…"), [&] {
        if (const auto file = window.files().chooseFile(tr("Load Point File"), tr("Point files (*.pts *.lin)"));
            !file.empty()) {
            loadPointFile(window, file);
        }
    });
    actions.add(always("forward-along-leak", "Game", "Forward Along Leak", "."), [&] { flyAlongLeak(window, stride); })
        ->setAutoRepeat(true);
    actions.add(always("back-along-leak", "Game", "Back Along Leak", ","), [&] { flyAlongLeak(window, -stride); })
        ->setAutoRepeat(true);
    actions.add(always("unload-point-file", "Game", "Unload Point File"), [&] { workspace.setLeak({}); });
    actions.menu("Game").addSeparator();
}

void loadPointFile(MainWindow& window, const Path& file)
{
    const auto text = readFile(file);
    try {
        requireNotUtf16(text, "it");
        window.workspace().setLeak(readPointFile(text));
    } catch (const Failure& failure) {
        throw Failure{"{}: {}", utf8Of(file), failure.what()};
    }
    flyAlongLeak(window, std::nullopt);
}

} // namespace brushback
