// Replays a recording on the real World, and notes where it went and what went wrong.
#pragma once

#include "game/replay/recordings.hpp"
#include "game/replay/session.hpp"
#include "tools/workbench/presses.hpp"

struct Playthrough {
  // Where the player was at the end of a tick, as the trace gives it.
  struct Moment {
    Ticks tick = 0;
    int room = 0;  // for Stage::room()
    Vec2 feet;
    bool operator==(const Moment&) const = default;
  };

  struct Death {
    Moment at;
    Cause cause = Cause::hazard;
  };

  // An unbroken part of the path. A respawn, a passage or a teleport begins another.
  struct Stretch {
    int room = 0;
    std::vector<Vec2> points;  // of the player's center
  };

  std::string name;  // the recording's
  bool finished = false;
  Moment end;       // at the goal, or where the recording stops
  Ticks clock = 0;  // the HUD's time then, which is more than the tick in a continued run
  std::vector<Stretch> path;
  std::vector<Death> deaths;
  std::vector<Press> presses;  // all of them, whether lost or not

  std::vector<Press> lost_presses() const;
};

// Replays a little at a time, so that a long recording does not hold up a frame.
class Replayer {
 public:
  // A recording's own `set` lines win over the files in `sources`. Throws if the level lacks the
  // room or the spawn at which it begins.
  Replayer(std::shared_ptr<const Stage> stage, const Recording& recording,
           const TuningSources& sources = {});

  // Plays at most that many ticks. Returns false once the recording has ended.
  bool advance(Ticks most);

  // Returns what has been played so far.
  Playthrough result() const;

 private:
  void note_tick();

  Session session_;
  Presses presses_;
  Playthrough run_;
  int attempt_ = -1;
};

// Replays a whole recording.
Playthrough play_through(std::shared_ptr<const Stage> stage, const Recording& recording,
                         const TuningSources& sources = {});
