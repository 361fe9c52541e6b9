// Up or down takes hold of it and climbs, and jump leaves it. Its top can be stood on. Copy it for
// a new way to move: it sets the player's velocity, footing and animation, and has its own tunable.
#include "game/bodies.hpp"
#include "game/world.hpp"

namespace {

const Tunable& climb_speed =
    add_tunable("ladder.climb_speed", 6, 1, 20, Unit::speed, "How fast the player climbs.");

struct Ladder : Entity {
  bool held = false;

  explicit Ladder(const Placement& from) : Entity(from) { from.require_body_size(); }

  void build(Physics& physics) const override {
    add_box(physics, id, box, {.surface = {.tag = "wood", .one_way = true}});
  }

  void think(World& world) override {
    const Player& player = world.player();
    const bool was_held = held;
    if (player.just_jumped() || player.thrown) held = false;
    if (wants_to_climb(world)) held = true;
    if (!can_hold(world)) held = false;
    if (!held) return;
    if (!was_held) world.report({"grab", player.feet});
    climb(world);
  }

  // A player who has just jumped or been knocked off must not take hold again at once.
  static bool wants_to_climb(const World& world) {
    const Player& player = world.player();
    const bool is_flying_up = player.velocity.y < -world.tuning(climb_speed) && !player.ground;
    return world.controls().y != 0 && !is_flying_up && player.steering_lock == 0;
  }

  bool can_hold(const World& world) const {
    constexpr Tiles reach = 0.2F;  // to each side of the box
    const Player& player = world.player();
    if (world.dead() || player.dash.active()) return false;
    if (player.feet.x < box.min.x - reach || player.feet.x > box.max.x + reach) return false;
    if (player.feet.y < box.min.y - skin || player.box().min.y > box.max.y) return false;
    if (!player.ground) return true;

    // From the ground, there must be some ladder in the direction that is held. The only way down
    // is through a one-way ledge, such as the ladder's own top.
    const bool can_go_up = player.feet.y > box.min.y + skin;
    const bool can_go_down = player.ground->surface.one_way && player.feet.y < box.max.y - 0.25F;
    return (world.controls().y < 0 && can_go_up) || (world.controls().y > 0 && can_go_down);
  }

  void climb(World& world) const {
    Controller& controller = world.controller();
    const Controls& controls = world.controls();
    const Player& player = world.player();
    // A one-way ledge holds only what is on top of it, so this small drop gets through one.
    if (player.ground && controls.y > 0) controller.teleport(player.feet + Vec2{0, 0.1F});

    // Climbing pulls the player on to the rungs, so that they fit through a hole in a floor.
    const TilesPerSecond speed = world.tuning(climb_speed);
    const Tiles inset = std::min(0.5F, box.size().x / 2);
    const Tiles rungs = std::min(std::max(player.feet.x, box.min.x + inset), box.max.x - inset);
    const TilesPerSecond to_rungs = std::clamp((rungs - player.feet.x) / tick_time, -speed, speed);
    controller.set_velocity_x(controls.y != 0 ? to_rungs : controls.x * speed / 2);

    // The climb stops with the feet exactly on the ladder's top.
    const TilesPerSecond to_top = (box.min.y - player.feet.y) / tick_time;
    controller.set_velocity_y(std::max(controls.y * speed, to_top));
    controller.offer_footing({.tag = "ladder"});  // This lets the player jump off.
    controller.refill_air_moves();

    const bool is_moving = controls.x != 0 || controls.y != 0;
    controller.set_animation(is_moving ? "climb" : "hold");
    if (is_moving && age % 12 == 0) world.report({"climb", player.feet});
  }

  void fields(Fields& field) const override { field("held", held); }

  void show(const World& /*world*/, Looks& looks) const override {
    Look self = look();
    self.fit = Look::Fit::repeat;
    looks.push_back(self);
  }
};

}  // namespace

EntityKind ladder_entity() { return paintable_area<Ladder>(); }
