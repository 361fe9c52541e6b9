// A wheel as wide as its box, with four level paddles to ride. They go clockwise at `speed`, or the
// other way if that is negative. If it has a `switch`, it turns only while that is on. Copy it for
// an entity that moves several bodies.
#include "game/bodies.hpp"
#include "game/world.hpp"

namespace {

struct WaterWheel : Entity {
  static constexpr int paddles = 4;
  TilesPerSecond speed;
  EntityId switch_id;
  Vec2 spoke{1, 0};           // the direction from the hub to the first paddle
  Vec2 spoke_before = spoke;  // on the tick before

  explicit WaterWheel(const Placement& from)
      : Entity(from),
        speed(from.properties().number("speed", 3, -20, 20)),
        switch_id(from.switch_link()) {
    from.require_body_size();
  }

  Tiles radius() const { return box.size().x / 2; }

  // Returns the point on the rim that is `degrees` clockwise from the direction `first`.
  Vec2 rim(Vec2 first, float degrees) const {
    return box.center() + rotated(first, degrees) * radius();
  }

  // Returns where a paddle is, when the first one is in the direction `first` from the hub.
  Box paddle(Vec2 first, int index) const {
    const Vec2 top = rim(first, 90 * static_cast<float>(index));
    return {top - Vec2{1.5F, 0}, top + Vec2{1.5F, 0.5F}};
  }

  void build(Physics& physics) const override {
    for (int i = 0; i < paddles; ++i) {
      add_box(physics, id, paddle(spoke, i),
              {.type = b2_kinematicBody, .surface = {.tag = "wood", .one_way = true}});
    }
  }

  // It turns by nudging the spoke sideways, and not by adding to an angle. The sine of an angle may
  // differ between platforms, which would break recordings.
  void think(World& world) override {
    spoke_before = spoke;
    if (switch_id == 0 || world.is_on(switch_id))
      spoke = normalized(spoke + rotated(spoke, 90) * (speed * tick_time / radius()));
    for (int i = 0; i < paddles; ++i) {
      b2Body& body = world.physics().body({id, i});
      const Vec2 move = paddle(spoke, i).min - from_b2(body.GetPosition());
      body.SetLinearVelocity(to_b2(spoke == spoke_before ? Vec2{} : move / tick_time));
    }
  }

  void fields(Fields& field) const override { field("spoke", spoke); }

  void show(const World& /*world*/, Looks& looks) const override {
    const auto add_timber = [&](Segment line) {
      looks.push_back(Look::beam("plank", line, 0.25F));
      looks.back().tint = {170, 150, 160};  // darker than what can be stood on
    };
    // Every 30 degrees there is a spoke, a piece of the rim, and a piece of an inner ring.
    for (int degrees = 0; degrees < 360; degrees += 30) {
      const auto angle = static_cast<float>(degrees);
      add_timber({box.center(), rim(spoke, angle)});
      add_timber({rim(spoke, angle), rim(spoke, angle + 30)});
      add_timber({rim(spoke * 0.7F, angle), rim(spoke * 0.7F, angle + 30)});
    }
    for (int i = 0; i < paddles; ++i) {
      looks.push_back({.sprite = "platform",
                       .box = paddle(spoke, i),
                       .moved = paddle(spoke, i).min - paddle(spoke_before, i).min,
                       .fit = Look::Fit::repeat});
    }
  }
};

}  // namespace

EntityKind water_wheel_entity() { return kind_of<WaterWheel>(); }
