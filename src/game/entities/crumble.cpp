// A block that gives way `delay` seconds after the player stands or slides on it. It comes back
// after `return_time` seconds, or never if that is 0. Copy it for something solid that turns off.
#include "game/bodies.hpp"
#include "game/world.hpp"

namespace {

struct Crumble : Entity {
  Ticks delay;
  Ticks return_time;
  std::optional<Ticks> since_touch;

  explicit Crumble(const Placement& from)
      : Entity(from),
        delay(to_ticks(from.properties().number("delay", 0.5F, 0, 600))),
        return_time(to_ticks(from.properties().number("return_time", 3, 0, 600))) {
    from.require_body_size();
  }

  void build(Physics& physics) const override { add_box(physics, id, box); }

  void think(World& world) override {
    if (!since_touch) return;
    b2Body& body = world.physics().body({id});
    ++*since_touch;
    if (*since_touch == delay + 1) {
      body.SetEnabled(false);
      world.report({"crumble", box.center()});
    }
    // It waits for the player to leave, or it would come back with them inside it.
    const bool due = return_time > 0 && *since_touch > delay + return_time;
    if (due && !box.grown(skin).overlaps(world.player().box())) {
      body.SetEnabled(true);
      since_touch.reset();
    }
  }

  void after_physics(World& world) override {
    for (const Touch& touch : world.controller().contacts().touches()) {
      const bool leaned_on =
          is_floor(touch.normal) ? world.player().ground.has_value() : world.player().sliding;
      if (touch.part.owner == id && leaned_on && !since_touch) since_touch = 0;
    }
  }

  void fields(Fields& field) const override { field("since_touch", since_touch.value_or(-1)); }

  void show(const World& /*world*/, Looks& looks) const override {
    if (since_touch > delay) return;
    Look self = look(since_touch ? "shake" : "idle");
    self.fit = Look::Fit::repeat;
    looks.push_back(self);
  }
};

}  // namespace

EntityKind crumble_entity() { return kind_of<Crumble>(); }
