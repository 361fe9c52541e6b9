// Pauses a Session and rewinds it to any recent tick. While paused it also computes the trail: the
// path that the recorded inputs would take from that tick, with the current tuning.
//
// Rewinding changes neither the recording nor the tuning, which applies from the tick that is
// shown. The recording after that tick is discarded only when play resumes.
#pragma once

#include <functional>

#include "game/replay/session.hpp"
#include "tools/workbench/past.hpp"
#include "tools/workbench/timeline.hpp"

class Rewinder {
 public:
  static constexpr Ticks longest_trail = 10 * ticks_per_second;

  explicit Rewinder(Session& session);

  // Adds the latest tick to the history. Call it after each tick. `by_hand` is false if the
  // workbench supplied the input.
  void record_tick(bool by_hand);

  // Notes what the player saw on that tick. Call it after record_tick().
  void record_camera(const Camera& camera);

  // Detects a retry or a new level, and keeps the trail up to date. Call it once a frame, with
  // Replay::quick during a drag and Replay::exact otherwise.
  void update(Replay replay);

  // Pauses at the current tick. The caller must stop stepping the Session while frozen() is true.
  void freeze();

  // Pauses, and moves the Session to a tick between first() and last().
  void seek(Ticks tick);

  // Ends the pause, and discards the history after the current tick.
  void resume();

  // Moves the Session and the history on to a new version of the level, by playing the same inputs
  // there. Returns false, and changes nothing, if that cannot be done.
  bool replay_on(const std::shared_ptr<const Stage>& stage);

  // Returns the recorded inputs from now() to the end of that attempt, and then those of a script
  // that was playing. The last is held for one more second, to show where it leads. The total is at
  // most `longest_trail`.
  Script trail_inputs() const;

  // Returns the same, except that a script which was playing goes on to its end.
  Script inputs_to_play() const;

  // Calls `see` with the world at each tick of the moment before now(). Call it while paused.
  void replay_lead_up(const std::function<void(const World&)>& see) const;

  // Returns a new World in the same attempt as `tick`, at `wanted` or as near to it as that attempt
  // and `tick` allow. Call it while paused.
  std::unique_ptr<World> world_before(Ticks tick, Ticks wanted) const;

  // Returns whether time is paused.
  bool frozen() const { return frozen_.has_value(); }

  // These return the earliest tick that seek() allows, the tick that is shown, and the latest tick.
  Ticks first() const;
  Ticks now() const { return std::min(session_.world().tick(), last()); }
  Ticks last() const { return played_.notes().back().tick; }

  // These return what was really played, including the part after now().
  const Script& recording() const { return frozen_ ? frozen_->recording : session_.recording(); }
  const Timeline& played() const { return played_; }

  // Returns the trail, or null if there is none. update() computes it while paused.
  const Timeline* trail() const { return frozen_ && frozen_->trail ? &*frozen_->trail : nullptr; }

  int trail_number() const { return trail_number_; }  // goes up whenever the trail is computed

  // Returns the path from before replay_on(), in order of tick. It is empty once play resumes.
  std::span<const TickNote> old_path() const;

  // Returns the jump presses since forget_presses(), including rewound ones and other levels'.
  std::vector<Press> all_presses() const;
  void forget_presses();

  Vec2 picture_area{1280, 720};  // in pixels; the path of the trail's camera depends on it

#include "old_names/Rewinder.inc"  // for forks of earlier releases

 private:
  struct Frozen {
    Script recording;
    Ticks tick = 0;
    int attempt = 0;
    bool world_is_exact = true;
    std::optional<Timeline> trail;
    Tuning trail_tuning;
    bool trail_is_exact = false;
    Script coming;        // what a script had still to play after last()
    bool placed = false;  // The player was put somewhere while rewound, which is not history yet.
    std::vector<TickNote> old_path;
  };

  void reset_history();
  void note_new_attempt();
  std::vector<TickNote> shown_path(Ticks shift) const;
  void trim_earlier_presses();
  void go_to(Ticks tick, Replay replay);
  void simulate_trail(Replay replay);

  Session& session_;
  std::shared_ptr<const Stage> stage_;
  Past past_;
  Timeline played_;
  std::vector<Press> earlier_presses_;  // from other levels, or rewound
  Ticks presses_count_after_ = 0;       // presses up to this tick have been cleared
  std::optional<Frozen> frozen_;
  std::unique_ptr<World> trail_world_;
  int trail_number_ = 0;
};
