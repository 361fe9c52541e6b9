// A loose box to push and stand on. Its `mass` is in players.
#include "game/bodies.hpp"
#include "game/world.hpp"

namespace {

struct Crate : Entity {
  float mass;

  explicit Crate(const Placement& from)
      : Entity(from), mass(from.properties().number("mass", 1, 0.2F, 20)) {
    from.require_body_size();
  }

  // Smaller by its skin, so that it fits a hole of its own size.
  void build(Physics& physics) const override {
    add_box(physics, id, box.grown(-skin), {b2_dynamicBody, {.tag = "wood"}, mass, 0.3F});
  }

  void after_physics(World& world) override {
    constexpr TilesPerSecond top_speed = 25;  // a dash would otherwise fire it across the level
    b2Body& body = world.physics().body({id});
    const Vec2 velocity = from_b2(body.GetLinearVelocity());
    if (length(velocity) > top_speed)
      body.SetLinearVelocity(to_b2(normalized(velocity) * top_speed));
    box = box.moved(from_b2(body.GetWorldCenter()) - box.center());
    gone = box.min.y > world.stage().terrain.bounds.max.y + box.size().x;
  }

  void show(const World& world, Looks& looks) const override {
    const b2Body& body = world.physics().body({id});
    const Vec2 corner = from_b2(body.GetWorldPoint({-skin, -skin}));
    Look& self = looks.emplace_back(look());
    self.box = {corner, corner + box.size()};
    self.across = from_b2(body.GetWorldVector({1, 0}));
    self.fit = Look::Fit::stretch;
  }
};

}  // namespace

EntityKind crate_entity() { return kind_of<Crate>(); }
