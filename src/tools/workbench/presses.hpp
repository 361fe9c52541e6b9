// Tracks what happened to each press of jump, and how long a jump buffer or coyote time it needed.
// Those two times are called windows here. A press is lost when the World reports `lost_press`.
#pragma once

#include "game/world.hpp"

// The most that either window can be set to. A press that misses by more is not a near miss.
inline constexpr Ticks widest_window = 30;

// The number of presses that a history keeps.
inline constexpr std::ptrdiff_t most_presses = 1000;

struct Press {
  enum class Fate { waiting, jumped, air_jump, lost };

  // Why a press was lost, if it did not miss either window.
  enum class Obstacle { air, throttle, bad_ground, next_press, death, new_attempt };

  Ticks tick = 0;
  Vec2 place;       // the player's center
  JumpRules rules;  // as they were at the press
  Fate fate = Fate::waiting;
  Obstacle obstacle = Obstacle::air;
  bool left_wall = false;              // the last footing was a wall
  bool by_hand = true;                 // false when the workbench played it, in a route or a trail
  std::optional<Ticks> buffer_needed;  // the shortest buffer that makes it a jump
  std::optional<Ticks> coyote_needed;  // the shortest coyote time that does
  int room = 0;                        // for Stage::room()
  Vec2 feet;                           // as the trace gives them for `tick`

  // Returns why the press made no jump, such as "50 ms too early for the buffer".
  std::string why_lost() const;
};

class Presses {
 public:
  explicit Presses(const World& world) { save_previous(world); }

  // Adds any new press to `all`, and updates the fate of the last one. Call it after each tick.
  void record_tick(const World& world, bool by_hand);

  std::vector<Press> all;

#include "old_names/Presses.inc"  // for forks of earlier releases

 private:
  void save_previous(const World& world);
  void add_press(const World& world, bool by_hand);
  void update_fate(const World& world, Press& press, bool is_lost) const;

  // The state before the current tick.
  JumpLogic<JumpSource> logic_;
  JumpRules rules_;
  int attempt_ = 0;
  bool grounded_ = false;
  bool dead_ = false;
  bool tracking_last_ = false;  // the last press is undecided, or a landing may still follow it
};

// A suggested length for a window. It would have caught `caught` of the `lost` presses.
struct Advice {
  Ticks window = 0;
  int caught = 0;
  int lost = 0;
};

// Selects a window: &Press::buffer_needed or &Press::coyote_needed.
using Need = std::optional<Ticks> Press::*;

// Suggests the shortest window, up to 0.25 s, that catches the most lost presses. If that catches
// none, it suggests the shortest that catches one. Returns nothing if no press missed `window`, the
// current length.
std::optional<Advice> advise(const std::vector<Press>& presses, Need need, Ticks window);

// Returns the window that a press needed. Returns nothing if the user did not make the press, or
// for coyote time after a wall, since walls have their own.
std::optional<Ticks> need_of(const Press& press, Need need);

// Formats a time, such as "50 ms".
std::string in_milliseconds(Ticks ticks);
