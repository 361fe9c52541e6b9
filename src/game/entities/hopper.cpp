// An enemy that hops `height` tiles on the spot, every `period` seconds. A stomp defeats it.
//
// It shows that JumpLogic is not only for the player: the hopper presses its own button on a timer.
// If that happens in the air, the buffer makes it hop as it lands.
#include "game/enemies.hpp"

namespace {

constexpr JumpRules rules{.buffer = 20, .air_jumps = 0, .rise_limit = 600};

struct Hopper : Entity {
  struct Floor {};  // JumpLogic wants a type for what is jumped from.

  Tiles height;
  Ticks period;
  JumpLogic<Floor> jump;
  Legs legs;

  explicit Hopper(const Placement& from)
      : Entity(from),
        height(from.properties().number("height", 3, 0.1F, 30)),
        period(to_ticks(from.properties().number("period", 1.5F, 0.1F, 600))) {
    from.require_body_size();
  }

  void think(World& world) override {
    if (age % period == 0) jump.press(rules);
    jump.tick(rules, true);
    const bool took_off = jump.ticks_since_jump() == 1;
    if (took_off) legs.fall_speed = -std::sqrt(2 * Legs::gravity * height);

    legs.move(world, *this, 0);
    if (legs.fall_speed >= 0) jump.end_rise();
    if (legs.grounded) {
      jump.set_footing({});
    } else {
      jump.clear_footing();
    }
  }

  void touch(World& world, Vec2 feet) override { stomp_or_hurt(world, *this, feet); }
  bool struck(World& world) override { return defeat(world, *this); }
  void fields(Fields& field) const override {
    field("buffer_left", jump.buffer_left(rules));
    legs.fields(field);
  }

  void show(const World& world, Looks& looks) const override {
    const char* in_the_air = jump.rising() ? "rise" : "fall";
    Look self = look(legs.grounded ? "idle" : in_the_air);
    self.mirrored = world.player().feet.x < box.center().x;
    looks.push_back(self);
  }
};

}  // namespace

EntityKind hopper_entity() { return kind_of<Hopper>(); }
