// The player's progress: the best time, coins and deaths for each level, the game's saved values,
// and the runs that Continue can return to.
#pragma once

#include "app/campaign.hpp"
#include "game/replay/session.hpp"

// Whether a run had help. The menus show an asterisk beside a time that did.
struct Marks {
  bool assisted = false;  // an assist was on, such as invincibility or a lower game speed
  bool tuned = false;     // the tuning was changed, or the run was rewound, reloaded or moved

  bool any() const { return assisted || tuned; }

  // Returns the text that explains the asterisk, such as "* with assists", or "" if there is none.
  std::string footnote() const;

  bool operator==(const Marks&) const = default;
};

struct Record {
  Ticks time = 0;
  Marks marks;
  int coins = 0;
  int deaths = 0;

  // Returns whether this is the better time. A run without help beats any run with help.
  bool beats(const Record& other) const;
  bool operator==(const Record&) const = default;
};

// Returns the record of a session so far. `shipped` is the game's own tuning file, and any other
// value counts as help. `marks` is help that the recording cannot show, such as slow motion.
Record record_of(const Session& session, const Overrides& shipped, Marks marks);

// A run through a level of several rooms that the player has left before its end.
struct LeftRun {
  RunStart start;  // from World::continue_point()
  Marks marks;
  bool operator==(const LeftRun&) const = default;
};

struct Records {
  std::map<std::string, Record> best;        // the key is Campaign::key_of() the level
  NamedNumbers saved;                        // see World::saved()
  std::map<std::string, LeftRun> left_runs;  // with the same keys
  std::string latest_run;  // the key of the left run that was played last, until any level ends
  int game = 0;            // how many times New game has been chosen

  bool operator==(const Records&) const = default;

  // Adds a run. It keeps the best time, the most coins and the fewest deaths, from whichever runs.
  void add(const std::string& key, const Record& record);

  // Adds every record in `other`, such as those that another copy of the game has saved.
  void merge(const Records& other);

  // Returns a level's record, or null if the level has not been finished.
  const Record* find(const Campaign& campaign, const Path& level) const;

  // Returns whether a level is unlocked.
  bool is_open(const Campaign& campaign, const Path& level) const;

  // Returns the story's first level with no record, or nothing if the whole story is finished.
  std::optional<Path> first_unfinished(const Campaign& campaign) const;

  // Returns the level at which Continue starts: that of the latest run, or else first_unfinished().
  std::optional<Path> level_to_continue(const Campaign& campaign) const;
};
