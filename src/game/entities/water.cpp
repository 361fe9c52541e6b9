// The player sinks slowly in it, and each press of jump is a stroke upward. At the surface, a press
// jumps out. Crates float. Copy it for an area that changes how things move.
#include "game/world.hpp"

namespace {

const Tunable& swim_speed =
    add_tunable("water.swim_speed", 6, 1, 20, Unit::speed, "Top speed sideways in water.");
const Tunable& sink_speed =
    add_tunable("water.sink_speed", 2.5, 0, 20, Unit::speed, "How fast the player sinks.");
const Tunable& stroke_speed =
    add_tunable("water.stroke_speed", 8, 1, 20, Unit::speed, "Upward speed after a stroke.");

struct Water : Entity {
  using Entity::Entity;
  bool swimming = false;

  // Another box of water may lie beside or on top of this one.
  bool is_water(const World& world, Vec2 point) const {
    return std::ranges::any_of(
        world.entities_in(Box{point, point}.grown(skin)),
        [&](const Entity* other) { return other->class_name == class_name; });
  }

  void think(World& world) override {
    for (b2Body* body : world.physics().loose_bodies_in(box)) buoy(*body);

    const Player& player = world.player();
    const Vec2 middle = player.box().center();
    const bool was_swimming = swimming;
    swimming = !world.dead() && box.grown(skin).overlaps({middle, middle});
    const bool crossed_its_edge = swimming != was_swimming && age > 1 && !world.dead();
    if (crossed_its_edge && !is_water(world, swimming ? middle - player.moved : middle))
      world.report({"splash", middle});
    if (swimming) swim(world);
  }

  void swim(World& world) const {
    Controller& controller = world.controller();
    const Player& player = world.player();
    const bool at_surface = !is_water(world, player.box().center() - Vec2{0, 0.75F}) &&
                            !world.physics().cast(player.box(), {0, -0.5F}, CastAt::fixed_things);
    if (at_surface && player.jump.rising()) return;  // They are jumping out.

    // The jump itself is the controller's, so the buffer works. Only its speed is replaced here.
    Vec2 velocity = player.velocity;
    if (player.just_jumped()) {
      velocity.y = -world.tuning(stroke_speed);
      world.report({"stroke", player.feet});
    }
    const TilesPerSecond sinking = world.tuning(sink_speed) * (world.controls().y > 0 ? 2 : 1);
    const float drag = velocity.y > sinking ? 150 : 22;  // in tiles/s²; a dive is stopped quickly
    controller.set_velocity(
        {approach(velocity.x, world.controls().x * world.tuning(swim_speed), 40 * tick_time),
         approach(velocity.y, sinking, drag * tick_time)});
    controller.offer_footing({.tag = "water", .jump_scale = at_surface ? 0.8F : 0.15F});
    controller.refill_air_moves();
    if (!player.ground) controller.set_animation("swim");
  }

  // Pushes a body up by how much of it is under water, and turns it to float level.
  void buoy(b2Body& body) const {
    const Box whole = box_around(body);
    const Vec2 wet{std::min(whole.max.x, box.max.x) - std::max(whole.min.x, box.min.x),
                   std::min(whole.max.y, box.max.y) - std::max(whole.min.y, box.min.y)};
    const float share = wet.x * wet.y / (whole.size().x * whole.size().y);
    const float lifts = 1.5F * body.GetMass() + 2;  // enough for the player to stand on it
    const Vec2 gravity = from_b2(body.GetWorld()->GetGravity()) * body.GetGravityScale();
    const Vec2 drag = from_b2(body.GetLinearVelocity()) * Vec2{4, 14} * body.GetMass();
    body.ApplyForceToCenter(to_b2((gravity * lifts + drag) * -share), true);
    if (body.GetJointList() != nullptr) return;
    const float tilt = std::remainder(body.GetAngle(), b2_pi / 2);
    body.SetAngularVelocity(-tilt * 12);
  }

  void fields(Fields& field) const override { field("swimming", swimming); }

  void show(const World& world, Looks& looks) const override {
    Look body = look();
    body.fit = Look::Fit::repeat;
    body.in_front = true;
    if (!is_water(world, {box.center().x, box.min.y - 0.25F})) {
      Look surface = body;
      surface.animation = "surface";
      surface.box.max.y = std::min(box.min.y + 1, box.max.y);
      looks.push_back(surface);
      body.box.min.y = surface.box.max.y;
    }
    looks.push_back(body);
  }
};

}  // namespace

EntityKind water_entity() { return paintable_area<Water>(); }
