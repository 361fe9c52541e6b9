// What the program can be asked to do. Each command returns the exit status.
#pragma once

#include "app/overlay.hpp"
#include "app/tuning_editor.hpp"

enum ExitStatus { exit_done = 0, exit_no = 1, exit_bad_input = 2 };

struct Options;
using Command = int (*)(const Options&);

// What src/tools adds to the program, if it is there.
struct Tools {
  MakeOverlay make_overlay = nullptr;
  Command solve = nullptr;
};

// The words of the command line, as typed. Those that were not given are empty.
struct Options {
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
};

int run_command_line(int count, const char* const* words, const Tools& tools);

int play(const Options& options);
int sim(const Options& options);
int check(const Options& options);
int print_tuning(const Options& options);
int shot(const Options& options);

// For the commands to share.
TuningFiles tuning_files(const Options& options);
TuningSources read_sources(const Options& options, const TuningFiles& files);
Session open_session(const Options& options, const TuningFiles& files);
