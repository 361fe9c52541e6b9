// Saves what should outlast the run in play: its saved values, and in a level of several rooms, the
// point from which Continue carries on. Nothing is saved of a run that a script plays.
#pragma once

#include "app/saves/saves.hpp"

class RunKeeper {
 public:
  // It keeps these references. `shipped` and `marks` are as for record_of().
  RunKeeper(Session& session, Saves& saves, const Campaign& campaign, const Overrides& shipped,
            Marks& marks)
      : session_(session), saves_(saves), campaign_(campaign), shipped_(shipped), marks_(marks) {}

  // Call it for each new session, before its first tick. It gives the run the saved values.
  void begin();

  // Call it after begin(), to carry on with the level's run that was left, if there is one.
  void continue_left_run();

  // Call it every frame. At most once a second, it saves any change of room or of a saved value.
  void update(double elapsed);

  // Saves any change now. Call it before the session ends, and when the game is paused.
  void save();

  // Forgets the level's run, because it has been finished or is being started again.
  void end_run();

 private:
  std::optional<std::string> level_key() const;  // nothing if the level is not in the campaign
  void note_saved_values();

  Session& session_;
  Saves& saves_;
  const Campaign& campaign_;
  const Overrides& shipped_;
  Marks& marks_;
  NamedNumbers noted_values_;  // the run's saved values, as they were last copied to the records
  Ticks entered_room_at_ = 0;  // as of the last save
  bool ended_ = false;         // true after end_run(), so that the run is not kept again
  double seconds_since_save_ = 1;
};
