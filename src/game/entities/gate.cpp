// Solid unless the object that its `switch` property refers to is on. Copy it for anything that a
// switch controls.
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
    const bool wanted = world.is_on(switch_id) || (open && is_in_use(world));
    const bool room_has_just_begun = age == 1;
    if (wanted != open && !room_has_just_begun)
      world.report({wanted ? "gate_open" : "gate_close", box.feet()});
    open = wanted;
    world.physics().body({id}).SetEnabled(!open);
    raised = approach(raised, open ? 1 : 0, room_has_just_begun ? 1 : 0.125F);
  }

  // It waits for the way to be clear, or it would close with something inside it.
  bool is_in_use(const World& world) const {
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
