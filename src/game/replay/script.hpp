// A script lists the input for each tick, as text. Recordings and tests both use this format.
// docs/commands.md describes each kind of line.
#pragma once

#include <variant>
#include <vector>

#include "core/files.hpp"
#include "core/geometry.hpp"
#include "core/input.hpp"
#include "core/ticks.hpp"
#include "game/rooms/run_start.hpp"
#include "tuning/tuning.hpp"

struct Script {
  // Holds these actions for some ticks, as in "30 right jump". The aim is the last `aim` line's.
  struct Hold {
    Ticks ticks = 0;
    Input input;
  };

  // Starts a new attempt with the player's feet at a position, as in "place 12.5 8".
  struct Place {
    Vec2 feet;
  };
  struct Retry {};
  using Line = std::variant<Hold, Override, Place, Retry>;

  std::string fingerprint;  // of the level that it was recorded in; empty if written by hand
  Overrides overrides;      // the `set` lines before the first count
  std::vector<Line> lines;
  RunStart start;     // the `enter`, `give` and `seed` lines, and the like
  std::string level;  // the Stage::name of the level that it was recorded in, if it says

  bool empty() const { return lines.empty() && overrides.empty() && start == RunStart{}; }

  // Returns `overrides`. A recording also gets the default of each tunable that is newer than it.
  Overrides opening_tuning() const;

  // Appends one tick of input, by lengthening the last line if that has the same input.
  void add_tick(Input input);
  Ticks length() const;
  std::string text() const;
};

// These throw an Error with the line and the cause. `name` is the file's name for that message.
Script parse_script(std::string_view text, const std::string& name);
Script read_script(const Path& file);

// A file may hold several recordings, with this line between them. Version 0.1.0 refuses such a
// file, where a comment would have let it play them all as one.
inline constexpr std::string_view recording_separator = "next recording";

// Like parse_script(), for text that may hold several. It returns at least one.
std::vector<Script> parse_scripts(std::string_view text, const std::string& name);

// These are in start_lines.cpp. The first reads a line such as "enter west" into `start`, and
// returns false if it is another kind of line. The second returns all the lines for a RunStart.
bool parse_start_line(std::string_view line, RunStart& start);
std::vector<std::string> start_lines(const RunStart& start);

// A name may hold anything. What would end it early, such as the # of a comment, is written as in a
// web address: %23. These are in start_lines.cpp too.
std::string escape_name(std::string_view name);
std::string unescape_name(std::string_view text);
