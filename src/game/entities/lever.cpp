// A switch that starts off, and flips at each press of up while the player is in its box. Copy it
// for an entity that remembers something after a death, and when the player returns to its room.
#include "game/world.hpp"

namespace {

struct Lever : Entity {
  std::string counter_name;  // Its state is in a counter, because a death resets its fields.
  bool on = false;           // a copy of that, because fields() cannot see the World

  explicit Lever(const Placement& from) : Entity(from), counter_name(from.unique_name()) {}

  void think(World& world) override {
    const bool in_reach = !world.dead() && box.overlaps(world.player().box());
    if (in_reach && world.controls().pressed(Action::up)) {
      world.counter(counter_name) = is_on(world) ? 0 : 1;
      world.report({"lever", box.center()});
    }
    on = is_on(world);
  }

  bool is_on(const World& world) const override { return world.counter(counter_name) != 0; }
  void fields(Fields& field) const override { field("on", on); }

  void show(const World& world, Looks& looks) const override {
    looks.push_back(look(is_on(world) ? "on" : "idle"));
  }
};

}  // namespace

EntityKind lever_entity() { return kind_of<Lever>(); }
