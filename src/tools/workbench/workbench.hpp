// The workbench's state, and the actions behind its buttons. The panels in panels/ draw it with
// ImGui, and overlay.cpp connects it to the App.
#pragma once

#include "app/app.hpp"
#include "tools/workbench/edits.hpp"
#include "tools/workbench/leeways.hpp"
#include "tools/workbench/playtests.hpp"
#include "tools/workbench/presets.hpp"
#include "tools/workbench/reach.hpp"
#include "tools/workbench/rewinder.hpp"
#include "tools/workbench/solvability.hpp"

// The field that a value is being typed into.
struct Typing {
  std::string id;  // of its slider; empty if there is no such field
  std::string first_text;
  std::array<char, 32> text{};
  int frames = 0;
};

struct Workbench {
  Workbench(App& game, Rewinder& recent);

  const World& world() const { return app.session().world(); }

  // Updates the rewinder, the game speed and the level checks. Call it once a frame.
  void update(Replay replay, Seconds elapsed);

  // Pauses the game, or resumes it from the tick that is shown.
  void toggle_freeze();

  // Pauses the game and shows a recent tick.
  void seek(Ticks tick);

  // Moves one tick forward. Past the end of the recording, it plays a new tick with the keys that
  // are held now.
  void step();

  // Resumes a paused game, and plays the recorded inputs from the tick that is shown.
  void play_trail();

  // Plays the history again on a new version of the level. Returns false if that cannot be done.
  bool replay_on(const std::shared_ptr<const Stage>& stage);

  // Plays an effect at the player's feet, even while paused.
  void fire(const Effect& effect);

  // Moves the player's feet to a position, in tiles.
  void place(Vec2 feet);

  // Opens a level and plays `script` in it. If that fails, sets `edits.notice` and returns false.
  bool open(const Path& level, Script script = {});

  // Opens a solved level and plays the solver's route.
  void watch_route(const Checkup& checkup);

  // Opens a level and plays a finding's script, paused shortly before the moment to show. The trail
  // then shows the rest. `words` label the finding's place. If they are empty, the place is
  // something to reach, and its label says how far short the trail falls.
  void go_to_finding(const Path& level, const Finding& finding, const std::string& words);

  // Does that for an unsolved level's best attempt.
  void go_to_stuck(const Checkup& checkup);

  // Plays the session's script with no picture or sound, for as long as `goes_on` returns true.
  // Those ticks go into the history, so they can be rewound.
  void fast_forward(const std::function<bool(const World&)>& goes_on);

  // Returns the latest checkup of the level that is open, or null.
  const Checkup* checkup_here() const;

  // These four are in presets_and_exports.cpp. They put any error, or the name of the file that
  // they wrote, in `edits.notice`.
  void try_preset(const Path& file);        // replaces the unsaved changes with a preset
  void save_preset(std::string_view name);  // saves the tuning as a preset
  void save_attempt();                      // saves the recording of this level as a script
  void export_tuning();                     // saves the whole tuning as a new file

  // Looks for presets again, and reads their descriptions and the shipped tuning.
  void read_presets();

  // These return how far each move goes, and how a run speeds up and slows down. They measure again
  // if the tuning has changed.
  const std::vector<Reach>& reach();
  const std::vector<SpeedCurve>& speed_curves();

  App& app;
  Rewinder& rewinder;
  Edits edits;
  Playtests playtests;
  Solvability solvability;
  std::vector<Checkup> checkups;
  std::map<std::string, Path> presets;
  std::map<std::string, std::string> preset_descriptions;
  Tuning shipped;                  // the preset of that name
  float speed = 1;                 // below 1 for slow motion
  bool watching = false;           // a route or trail is playing, so its presses are not the user's
  std::optional<Path> level_here;  // the current level, as its path appears in `checkups`
  std::optional<Vec2> stuck_at;    // the place of the finding that is shown
  std::string stuck_words;         // its label; see go_to_finding()
  int stuck_room = 0;
  Leeways leeways;
  std::deque<float> frame_times;  // in milliseconds

  // What the panels remember from frame to frame.
  std::array<char, 64> search{};
  std::array<char, 64> preset_name{};
  bool changed_only = false;
  EntityId selected = 0;  // on the Entities page
  Path selected_in;       // the map that it is in
  Ticks strip_from = 0;   // the tick at the left edge of the timeline strip
  Typing typing;
  std::optional<Path> unfolded;  // the level whose findings the Levels tab lists
  struct ShownNotice {
    std::string text;
    Seconds time = 0;
  } shown_notice;
  TomlKey event{"on", "jump"};        // on the Effects tab
  std::string particles;              // the one of that event's particles whose values are showing
  std::set<std::string> seen_events;  // those that have happened, which may have no effect yet
  std::optional<Segment> ruler;

  // What is drawn in the level.
  bool show_reach = false;
  bool show_shapes = true;
  bool show_contacts = true;
  bool show_routes = true;
  bool show_camera = true;
  bool show_grid = true;                // while paused
  bool camera_sliders_showing = false;  // on this frame

 private:
  bool report_errors(const std::function<void()>& work);
  std::vector<Path> preset_folders() const;
  void show_as_seen();
  void update_level_list();
  void update_checkups();

  std::optional<Tuning> reach_tuning_;
  std::vector<Reach> reach_;
  std::optional<Tuning> curves_tuning_;
  std::vector<SpeedCurve> curves_;
  Tuning stuck_tuning_;  // what `stuck_words` are true of
  Pacer preview_pacer_;
  Seconds preview_left_ = 0;  // how long an effect that was fired while paused goes on moving
  std::shared_ptr<const Stage> stage_;
  std::vector<Path> campaign_levels_;  // the levels in levels.toml
  std::vector<Path> levels_;           // the same, plus the current level if it is not listed
};

// Says why a slider would seem to do nothing: another value holds it back, or this level has
// nothing that it applies to. Returns "" if the slider works.
std::string_view why_no_effect(const Tunable& row, const World& world);

#include "old_names/workbench_hpp.inc"  // for forks of earlier releases
