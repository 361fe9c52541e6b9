// A history of what the player did on each recent tick, which the panels draw.
#pragma once

#include <deque>

#include "tools/workbench/ground_tests.hpp"
#include "tools/workbench/presses.hpp"
#include "view/camera.hpp"

// The player's state after one tick.
struct TickNote {
  Ticks tick = 0;
  int attempt = 0;
  Vec2 middle;  // the player's center
  Vec2 velocity;
  Input input;
  std::optional<JumpSource::Kind> footing;  // what the player could jump from, if anything
  std::optional<Jump> jump;                 // a jump that began on this tick
  bool buffered = false;                    // a press was waiting in the jump buffer
  bool coyote = false;  // a press on this tick was, or would have been, in coyote time
  bool dead = false;
  GroundTests ground;
  Camera camera;
};

struct ContactNote {
  Ticks tick = 0;
  ContactEvent event;
};

class Timeline {
 public:
  static constexpr Ticks longest = 120 * ticks_per_second;

  explicit Timeline(const World& world);

  // Adds the world's latest tick, and drops any older than `longest`. Call it after each tick.
  void record_tick(const World& world, bool by_hand = false);

  // Notes where the camera was on the latest tick.
  void record_camera(const Camera& camera) { notes_.back().camera = camera; }

  // Discards everything after the world's tick, ready to record from there. Returns the presses
  // that it discarded.
  std::vector<Press> resume_from(const World& world);

  const std::deque<TickNote>& notes() const { return notes_; }

  // Returns the note for a tick, or null if that tick is not in the history.
  const TickNote* at(Ticks tick) const;
  const std::vector<Press>& presses() const { return presses_.all; }
  const std::deque<ContactNote>& contacts() const { return contacts_; }

#include "old_names/Timeline.inc"  // for forks of earlier releases

 private:
  std::deque<TickNote> notes_;  // never empty
  std::deque<ContactNote> contacts_;
  Presses presses_;
  bool coyote_ = false;  // a press on the next tick would be in coyote time
};
