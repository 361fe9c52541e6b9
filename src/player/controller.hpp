// Moves the player. On each tick, move() sets the body's velocity, Box2D steps, and after_physics()
// reads the contacts. The velocity is never read back from Box2D, so the feel is decided here.
#pragma once

#include "player/arc.hpp"
#include "player/event.hpp"
#include "player/ground.hpp"

class Controller {
 public:
  // Puts the player at the nearest place to `feet` that has room for the body.
  Controller(Physics& physics, const Tuning& tuning, const Powers& powers, Events& events,
             Vec2 feet, float facing = 1);

  // Only the World calls these three.
  void move(const Controls& controls);
  void after_physics();
  void restore(const Player& player);

  // Reports a press that is waiting in the buffer as lost. Call it before anything ends that wait.
  void report_waiting_press();

  // --- These last for one move, so call them on every tick for as long as you want the effect.
  // From think() they apply to this tick's move, and from any other hook to the next tick's.

  // Sets the velocity, in place of running and gravity, as a ladder or a rope does. Set only x or y
  // to leave the other to the player. A jump or a dash still wins, and walls are still solid.
  void set_velocity(Vec2 velocity);
  void set_velocity_x(TilesPerSecond speed);
  void set_velocity_y(TilesPerSecond speed);

  // Adds to whatever the velocity is, as wind or a conveyor belt does.
  void add_velocity(Vec2 velocity);

  // Lets the player jump as if from ground with that surface. The buffer and coyote time work from
  // it, and it gives back air jumps. Afterwards, `player().just_jumped()` says if they did.
  void offer_footing(Surface surface = {}) { player_.next_requests.footing = std::move(surface); }

  // Changes how the player moves, as boots or a heavy load do: `set_tunable("jump.height", 5)`.
  void set_tunable(std::string_view key, float value);

  // These choose a tag of assets/sprites/player.json, and a colour to multiply the sprite by.
  void set_animation(std::string tag) { player_.next_requests.animation = std::move(tag); }
  void set_tint(Color tint) { player_.next_requests.tint = tint; }

  // --- These act at once.

  // Sends the player flying, as a knockback does. They cannot steer for `stun` ticks.
  void launch(Vec2 velocity, Ticks stun = 0);

  // Launches the player `height` tiles up, whether or not jump is held, as a spring does. Call it
  // from touch(), and pass on that hook's `feet` as `from`.
  void throw_up(Vec2 from, Tiles height);

  // Bounces the player off an enemy, higher if jump is held. Call it as you would throw_up().
  void bounce(Vec2 from);

  // Starts a ride on `rail`, `at` tiles along it. Call it from touch(), with the rail's entity.
  void mount(const Route& rail, Tiles at, EntityId owner);

  // Moves the player to `feet`, or to the nearest place with room, and keeps their speed. Call it
  // from after_physics() or touch().
  void teleport(Vec2 feet);

  // Gives back all air jumps and dashes. Returns false if none had been used.
  bool refill_air_moves();

  // The player's state, and what the player is touching.
  const Player& player() const { return player_; }
  const Contacts& contacts() const { return contacts_; }
  const Tuning& tuning() const { return tuning_; }  // the World's, with any set_tunable() applied

  // The tuning and power-ups in the form that the queries of `player().jump` take.
  JumpRules jump_rules() const;

  // Returns how many more dashes are allowed before the next landing.
  int dashes_left() const;

  // Returns true if a moving platform is squeezing the player against something solid.
  bool crushed() const { return find_squeeze().has_value(); }

  // Returns how many tiles the feet are above the ground, if that is within `reach`.
  std::optional<Tiles> height_above_ground(Tiles reach) const;

  // Shrinks the player's box to the part that danger must touch, so that a graze does no harm.
  Box hurt_box(const Box& body) const;

#include "old_names/Controller.inc"  // for forks of earlier releases

 private:
  // controller.cpp: running, falling and dashing.
  void update_dash(const Controls& controls);
  void run(const Controls& controls);
  TilesPerSecond speed_change(float steering, TilesPerSecond top_speed) const;
  bool is_pushing_crate() const;
  bool can_drop_through() const;
  void drop_through();
  Vec2 plan_move(const Controls& controls);
  Vec2 move_in_dash();
  Vec2 move_on_ground();
  Vec2 move_in_air(const Controls& controls);
  TilesPerSecond slide_speed() const;
  void limit_speed();

  // ground.cpp: from contacts to footing.
  void react_to_contacts();
  std::optional<Ground> find_ground() const;
  bool is_wedged_against(const Touch& touch) const;
  bool is_moving_away_from(const Touch& touch) const;
  std::optional<Ground> snap_to_ground(std::optional<Ground> contact);
  Tiles snap_distance(float slope) const;
  void update_footing();
  void land(const Ground& ground);
  void leave_ground();
  void move_with_ground();

  // jumping.cpp: from the JumpLogic's decisions to speed.
  void jump(const Controls& controls, bool pressed);
  void apply(const JumpLogic<JumpSource>::Outcome& outcome);
  void end_rise();
  void take_off(const Jump& jump);
  Tiles height_of(const Jump& jump) const;
  void force_jump(JumpSource::Kind kind, Vec2 from);
  std::optional<Ticks> ticks_to_landing() const;
  std::optional<JumpSource> wall_within(Tiles reach, float side) const;

  // collisions.cpp: walls, ceilings and corners.
  void resize_body();
  void correct_corners(Vec2& move);
  bool try_dodge(Vec2 move, Vec2 way, Tiles limit);
  void keep_out_of_terrain();
  void stop_at_walls();
  std::optional<Touch> find_squeeze() const;
  void escape_squeeze();
  void shift(Vec2 by);
  void shift_and_update_contacts(Vec2 by);
  void go_back_to(Vec2 feet);

  // requests.cpp: what entities ask for.
  void obey_requests();
  void use_offered_footing();

  // riding.cpp: rails.
  Vec2 move_on_rail(const Controls& controls);

  // Any speed below this is only a rounding error.
  static constexpr TilesPerSecond resting_speed = 0.001F;

  // Returns the smallest distance that matters at `place`. Floats are coarser far from the origin.
  static Tiles precision_at(Vec2 place) { return std::max(1e-4F, length(place) * 2e-7F); }

  Physics& physics_;
  const Tuning& tuning_;
  const Powers& powers_;
  Events& events_;
  Player player_;
  Contacts contacts_;

  // move() leaves these for after_physics().
  Vec2 feet_before_;
  Segment planned_move_;
};
