// Declares the commands and their options, and runs the chosen one. This is the only file that
// includes CLI11, which is slow to compile.
#include <CLI/CLI.hpp>

#include "commands/commands.hpp"
#include "core/about.hpp"
#include "engine/platform/system.hpp"

namespace {

struct Parser {
  Arguments arguments;
  Command chosen = play;
  CLI::App app{fmt::format("{}. With no command, it plays.", game_title), program_name};

  void add_shared_options(CLI::App& to) {
    to.add_option("--tuning", arguments.tuning, "Read this in place of assets/tuning.toml")
        ->type_name("FILE");
    to.add_option_function<std::vector<std::string>>(
          "--set",
          [this](const auto& sets) {
            arguments.sets.insert(arguments.sets.end(), sets.begin(), sets.end());
          },
          "Change one tunable; may be repeated")
        ->type_name("KEY=VALUE")
        ->allow_extra_args(false);
    to.add_option("--user-dir", arguments.user_dir, "Use this as the user's folder")
        ->type_name("DIR");
  }

  CLI::App& add(const char* name, Command command, const char* help) {
    return *app.add_subcommand(name, help)->callback([this, command] { chosen = command; });
  }

  CLI::App& add_with_level(const char* name, Command command, const char* help) {
    CLI::App& added = add(name, command, help);
    added.add_option("LEVEL", arguments.level, "A Tiled map, XML or JSON")
        ->required()
        ->type_name("");
    added.add_option("--input", arguments.input, "A script to play")->type_name("FILE");
    return added;
  }

  // Adds a command that searches levels, with the options that `solve` and `audit` share.
  CLI::App& add_search(const char* name, Command command, const char* help) {
    CLI::App& added = add(name, command, help);
    added.add_option("LEVEL", arguments.files, "Tiled maps")->required()->type_name("");
    added.add_option("--budget", arguments.budget, "CPU seconds for each level; 10 if not given")
        ->type_name("SECONDS");
    added.add_option("--give", arguments.gives, "Start with this saved value; may be repeated")
        ->type_name("NAME=VALUE")
        ->allow_extra_args(false);
    added.add_flag("--json", arguments.json, "Print one JSON object for each level");
    return added;
  }

  void add_solve(Command solve) {
    CLI::App& solving = add_search("solve", solve, "Look for a way to each level's goal");
    solving.add_option("--out", arguments.out, "Write the route as a script")->type_name("FILE");
    solving.add_option("--picture", arguments.picture, "Draw the route and the area reached")
        ->type_name("PNG");
    solving.add_option("--sweep", arguments.sweep, "Find the range of a tunable that stays solved")
        ->type_name("KEY=FROM:TO");
  }

  void add_audit(Command audit) {
    CLI::App& auditing =
        add_search("audit", audit, "Check each level's coins, checkpoints and jumps");
    auditing.add_option("--picture", arguments.picture, "Draw what was found")->type_name("PNG");
  }

  void add_review(Command review) {
    CLI::App& reviewing = add("review", review, "Replay recordings, and list what went wrong");
    reviewing.add_option("LEVEL", arguments.level, "A Tiled map")->required()->type_name("");
    reviewing.add_option("RECORDING", arguments.files, "Recordings, or folders of them")
        ->required()
        ->type_name("");
    reviewing.add_option("--picture", arguments.picture, "Draw the paths, deaths and lost presses")
        ->type_name("PNG");
    reviewing.add_flag("--json", arguments.json, "Print one JSON object");
  }

  explicit Parser(const Tools& tools) {
    arguments.make_overlay = tools.make_overlay;
    app.set_version_flag("--version", fmt::format("{} {}", game_name, game_version));
    app.require_subcommand(0, 1);
    app.footer("Exit status: 0 done, 1 no route or a fault found, 2 bad input or usage.");

    CLI::App& playing = add_with_level("play", play, "Play one level");
    playing.add_flag("--overlay", arguments.overlay, "Start with the workbench open");
    playing
        .add_option("--record", arguments.record,
                    "Save the run as a script when you leave the level")
        ->type_name("FILE");

    CLI::App& simulating =
        add_with_level("sim", sim, "Play a script with no display, and print each tick as JSON");
    simulating.get_option("--input")->required();
    simulating
        .add_option("--watch", arguments.watch, "Add the fields of these entities to each tick")
        ->type_name("CLASS");

    CLI::App& checking = add("check", check, "Check the whole project, or some of its files");
    checking.add_option("FILE", arguments.files, "Files of any kind, or one assets folder")
        ->type_name("");
    checking.add_flag("--json", arguments.json, "Print one JSON object for each file");

    add("tuning", print_tuning, "Print the current tuning, with units, ranges and help");

    CLI::App& shooting = add_with_level("shot", shot, "Save a picture, with no display");
    shooting.add_option("--out", arguments.out, "Where to save it")->required()->type_name("PNG");
    shooting.add_flag("--overlay", arguments.overlay, "Show the workbench too");
    shooting.add_flag("--whole", arguments.whole, "Draw the whole level");
    shooting.add_option("--layer", arguments.layer, "Draw only this layer, as Tiled draws it")
        ->type_name("NAME");

    if (tools.solve != nullptr && !in_browser) add_solve(tools.solve);
    if (tools.audit != nullptr && !in_browser) add_audit(tools.audit);
    if (tools.review != nullptr && !in_browser) add_review(tools.review);
    app.add_option_function<std::string>(
           "--record", [this](const std::string& folder) { arguments.record_folder = folder; },
           "With no command: save a recording of each level played")
        ->type_name("FOLDER");
    add_shared_options(app);
    for (CLI::App* command : app.get_subcommands({})) add_shared_options(*command);
  }
};

}  // namespace

int run_command_line(int count, const char* const* words, const Tools& tools) {
  try {
    Parser parser(tools);
    try {
      parser.app.parse(count, words);
    } catch (const CLI::ParseError& error) {
      // This prints the error. --help and --version also come here, with a status of 0.
      const int status = parser.app.exit(error);
      return status == 0 ? exit_done : exit_bad_input;
    }
    if (parser.arguments.overlay && tools.make_overlay == nullptr)
      fail("this build has no workbench");
    if (parser.arguments.record_folder && !parser.app.get_subcommands().empty())
      fail("--record FOLDER takes no command; to record one level, use play LEVEL --record FILE");
    const int status = parser.chosen(parser.arguments);
    const bool flushed = std::fflush(stdout) == 0;
    if (!flushed) fail("cannot write to standard output");
    return status;
  } catch (const std::exception& error) {
    show_last_error(error.what());
    return exit_bad_input;
  }
}
