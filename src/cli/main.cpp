#include "cli/Check.h"
#include "cli/Compile.h"
#include "cli/Past.h"
#include "cli/Run.h"
#include "support/Platform.h"

#include <QCoreApplication>

#include <CLI/CLI.hpp>

#include <algorithm>
#include <iostream>

namespace brushback {
namespace {

int runCommandLine(int argc, char** argv)
{
    CLI::App program{"Edits and checks .map files, with the commands of the Brushback editor.", "brushback-cli"};
    program.set_version_flag("--version", BRUSHBACK_VERSION);
    program.require_subcommand(1);
    const CLI::AsSizeValue size{false};
    int status = 0;

    RunOptions runOptions;
    auto* run = program.add_subcommand("run", "Open MAP, or start an empty level, and run commands on it");
    run->add_option("MAP", runOptions.map, "The level");
    run->add_option("--script", runOptions.script, "Read commands from this file instead of standard input");
    run->add_flag("--keep-going", runOptions.keepsGoing, "Go on after a command fails");
    run->add_option("--memory-cap", runOptions.document.limits.memoryCap.value, "Memory for history, like 64MiB")
        ->transform(size);
    run->add_option("--disk-cap", runOptions.document.limits.diskCap.value, "Disk space for the journal")
        ->transform(size);
    auto* noJournal = run->add_flag("--no-journal")->description("Keep the history in memory only");
    std::vector<std::string> formats;
    std::ranges::transform(dialects(), std::back_inserter(formats), [](auto& each) { return std::string{each.name}; });
    run->add_option("--format", runOptions.format, "The format of an empty level")->check(CLI::IsMember{formats});
    run->callback([&] {
        runOptions.document.journalFolder = noJournal->count() > 0 ? Path{} : JournalFolder::defaultPath();
        status = runScript(runOptions);
    });

    std::vector<std::string> maps;
    auto* check =
        program.add_subcommand("check", "Print each map's counts and problems; exit 1 if there is any problem");
    check->add_option("MAP", maps, "The levels")->required();
    std::string definitions;
    check->add_option("--definitions", definitions, "An FGD or .def file, in place of the one that each map names");
    check->callback([&] { status = checkMaps(maps, definitions); });

    std::string map;
    bool asJson = false;
    auto* log = program.add_subcommand("log", "Print the steps in a map's journal");
    log->add_option("MAP", map, "The level")->required();
    log->add_flag("--json", asJson, "A JSON object for each step");
    log->callback([&] { printLog(map, asJson); });

    std::vector<std::string> sides;
    auto* diff = program.add_subcommand("diff", "Print what was added, removed and changed");
    diff->add_option("SIDES", sides, "MAP STEP STEP, or two maps")->required()->expected(2, 3);
    diff->add_flag("--json", asJson, "A JSON object for each object that differs");
    diff->callback([&] { printDiff(sides, asJson); });

    std::string step;
    std::string output;
    auto* checkout = program.add_subcommand("checkout", "Write a step from a map's journal as a .map");
    checkout->add_option("MAP", map, "The level")->required();
    checkout->add_option("STEP", step, "A step's number or a checkpoint's name")->required();
    checkout->add_option("--output", output, "The file to write")->required();
    checkout->callback([&] { checkOut(map, step, output); });

    std::string profile;
    auto* compile =
        program.add_subcommand("compile", "Run a compile profile of the map's game, as set up in the editor");
    compile->add_option("MAP", map, "The level")->required();
    compile->add_option("PROFILE", profile, "Its name; without it, the first");
    compile->callback([&] {
        const QCoreApplication application{argc, argv}; // QProcess needs one
        compileMap(map, profile);
    });

    CLI11_PARSE(program, argc, argv);
    return status;
}

} // namespace
} // namespace brushback

int main(int argc, char** argv)
{
    try {
        brushback::survivePassingTheFileSizeLimit();
        std::ios::sync_with_stdio(false);
        return brushback::runCommandLine(argc, argv);
    } catch (const std::exception& failure) {
        std::cerr << failure.what() << '\n';
        return 1;
    }
}
