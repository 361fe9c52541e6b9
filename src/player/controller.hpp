// Moves the player. move() sets the body's velocity before Box2D's step (controller.cpp), and
// settle() reads the contacts after it (settle.cpp). Velocity is never read back from Box2D.
#pragma once

#include "core/input.hpp"
#include "player/arc.hpp"
#include "player/contacts.hpp"
#include "player/event.hpp"

class Controller {
 public:
  // Starts at the nearest place to `feet` that has room for the body.
  Controller(Physics& physics, const Tuning& tuning, Events& events, Vec2 feet);

  void move(const Controls& controls);
  void settle();

  const Player& player() const { return player_; }
  const Contacts& contacts() const { return contacts_; }
  JumpRules jump_rules() const;

  // How far the feet could drop, if there is ground within `reach`.
  std::optional<Tiles> height_above_ground(Tiles reach) const;

  // The part of the body that danger must reach.
  Box hurt_box(const Box& body) const;

  void restore(const Player& player);

 private:
  void fit_body();
  void run(const Controls& controls);
  void jump(const Controls& controls);
  void act_on(const JumpLogic<JumpSource>::Events& events);
  void take_off(const Jump& jump);
  std::optional<Ticks> ticks_to_landing() const;
  Vec2 follow_ground();
  Vec2 fly();
  void round_corners(Vec2 move);
  void shift(Vec2 by);

  void hear_contacts();
  std::optional<Ground> find_ground() const;
  std::optional<Ground> stick_to_ground(std::optional<Ground> ground);
  void stop_at_walls();
  void land();
  void offer_footing();
  void end_rise();

  Physics& physics_;
  const Tuning& tuning_;
  Events& events_;
  Player player_;
  Contacts contacts_;
  Vec2 feet_before_;
};
