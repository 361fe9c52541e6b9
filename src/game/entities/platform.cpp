// A moving platform. It starts where it is drawn and follows the shape of its `path`, at `speed`
// tiles a second, and stops for `wait` seconds at each end. It can be `one_way`. If it has a
// `switch`, it moves only while that is on.
#include "game/bodies.hpp"
#include "game/loading/terrain_classes.hpp"
#include "game/world.hpp"

namespace {

struct Platform : Entity {
  Box start;
  std::optional<Patrol> patrol;
  Surface surface;
  EntityId switch_id;
  Ticks time_moved = 0;

  explicit Platform(const Placement& from)
      : Entity(from),
        start(box),
        patrol(from.patrol(3)),
        surface(read_surface(from.properties())),
        switch_id(from.switch_link()) {
    from.require_body_size();
    surface.one_way = from.properties().flag("one_way", false);
  }

  void build(Physics& physics) const override {
    add_box(physics, id, box, {.type = b2_kinematicBody, .surface = surface});
  }

  // Move a kinematic body by setting its velocity. SetTransform() would not carry or push anything.
  void think(World& world) override {
    if (!patrol) return;
    if (switch_id == 0 || world.is_on(switch_id)) ++time_moved;
    b2Body& body = world.physics().body({id});
    const Box next = start.moved(patrol->offset(time_moved));
    const Vec2 move = next.min == box.min ? Vec2{} : next.min - from_b2(body.GetPosition());
    body.SetLinearVelocity(to_b2(move / tick_time));
    box = next;
  }

  void fields(Fields& field) const override {
    if (switch_id != 0) field("time_moved", time_moved);  // With no switch, it is the same as age.
  }

  void show(const World& /*world*/, Looks& looks) const override {
    Look self = look();
    self.fit = Look::Fit::repeat;
    looks.push_back(self);
  }
};

}  // namespace

EntityKind platform_entity() { return kind_of<Platform>(); }
