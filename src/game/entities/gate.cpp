// A gate that is solid unless the object that its `switch` property refers to is on.
// Copy it for anything that a switch controls.
#include "game/bodies.hpp"
#include "game/world.hpp"

namespace {

struct Gate : Entity {
  EntityId switch_id;
  bool open = false;
  float raised = 0;  // how far its picture has slid up, from 0 to 1

  explicit Gate(const Placement& from) : Entity(from), switch_id(from.switch_link()) {
    from.require_body_size();
  }

  void build(Physics& physics) const override { add_box(physics, id, box); }

  void think(World& world) override {
    // An open gate waits for the way to be clear, or it would close with something inside it.
    const bool should_open = world.is_on(switch_id) || (open && is_obstructed(world));
    const bool is_first_tick = age == 1;  // One that starts open does not slide, or make a sound.
    if (should_open != open && !is_first_tick)
      world.report({should_open ? "gate_open" : "gate_close", box.feet()});
    open = should_open;
    world.physics().body({id}).SetEnabled(!open);
    raised = approach(raised, open ? 1 : 0, is_first_tick ? 1 : 0.125F);
  }

  bool is_obstructed(const World& world) const {
    const Box inside = box.grown(-2 * skin);
    return inside.overlaps(world.player().box()) ||
           !world.physics().loose_bodies_in(inside).empty();
  }

  void fields(Fields& field) const override { field("open", open); }

  void show(const World& /*world*/, Looks& looks) const override {
    constexpr Tiles always_shown = 0.25F;
    Look self = look();
    self.fit = Look::Fit::repeat;
    self.box.max.y -= std::max(box.size().y - always_shown, 0.0F) * raised;
    looks.push_back(self);
  }
};

}  // namespace

EntityKind gate_entity() { return kind_of<Gate>(); }
