// Gives back the air jumps and dashes that the player has used.
// It is ready again after `return_time` seconds.
#include "game/world.hpp"

namespace {

struct Refill : Entity {
  Ticks return_time;
  Ticks ready_at = 0;

  explicit Refill(const Placement& from)
      : Entity(from),
        return_time(to_ticks(from.properties().number("return_time", 2.5F, 0.1F, 600))) {}

  void touch(World& world, Vec2 /*feet*/) override {
    if (age < ready_at) return;
    const bool was_needed = world.controller().refill_air_moves();
    if (!was_needed) return;
    ready_at = age + return_time;
    world.report({"refill", box.center()});
  }

  void fields(Fields& field) const override { field("ready_at", ready_at); }

  void show(const World& /*world*/, Looks& looks) const override {
    looks.push_back(look(age < ready_at ? "spent" : "idle"));
  }
};

}  // namespace

EntityKind refill_entity() { return kind_of<Refill>(); }
