// The program's commands, such as `play` and `sim`. docs/commands.md describes them for users.
#pragma once

#include "app/overlay.hpp"
#include "app/reloading/tuning_editor.hpp"

// `exit_no` means that `solve` found no route, or that `audit` found a fault.
enum ExitStatus { exit_done = 0, exit_no = 1, exit_bad_input = 2 };

// A command returns its exit status, or throws an Error, which gives `exit_bad_input`.
struct Arguments;
using Command = int (*)(const Arguments&);

// What src/tools adds to the program. They are null in a build without the tools.
struct Tools {
  MakeOverlay make_overlay = nullptr;
  Command solve = nullptr;
  Command audit = nullptr;
  Command review = nullptr;
};

// The command line's arguments and options, as typed. Those that were not given are empty.
struct Arguments {
  std::string level;
  std::vector<std::string> files;
  std::string input;
  std::string record;
  std::string out;
  std::string layer;
  std::string picture;
  std::string sweep;
  std::string budget = "10";
  std::string tuning;
  std::vector<std::string> sets;
  std::string user_dir;
  bool overlay = false;
  bool whole = false;
  bool json = false;
  MakeOverlay make_overlay = nullptr;
  std::string watch;
  std::vector<std::string> gives;
  std::optional<std::string> record_folder;
};

// Parses the command line, runs the command and prints any error. Returns the exit status.
int run_command_line(int count, const char* const* words, const Tools& tools);

// The commands. Each is in its own file in this folder.
int play(const Arguments& arguments);
int sim(const Arguments& arguments);
int check(const Arguments& arguments);
int print_tuning(const Arguments& arguments);
int shot(const Arguments& arguments);

// Returns the tuning file to use: the one given with --tuning, or else assets/tuning.toml.
TuningFiles tuning_files(const Arguments& arguments);

// Reads the tuning files, and adds the values given with --set.
TuningSources read_sources(const Arguments& arguments, const TuningFiles& files);

// Loads the level, the tuning and any --input script, and prints their warnings.
Session open_session(const Arguments& arguments, const TuningFiles& files);

// Throws if a picture cannot or must not be saved as `file`. Call it after loading the level.
void require_picture_writable(const Path& file);
