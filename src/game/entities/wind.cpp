// Adds `speed_x` and `speed_y`, in tiles a second, to the player while they are in its box, and
// blows crates along. Copy it for a conveyor belt or a current.
#include "game/world.hpp"

namespace {

struct Wind : Entity {
  static constexpr Ticks gust_gap = 60;  // Coming back sooner than this makes no new "gust".
  Vec2 speed;
  Ticks calm_for = gust_gap;  // since it last blew the player

  explicit Wind(const Placement& from)
      : Entity(from),
        speed{from.properties().number("speed_x", 0, -60, 60),
              from.properties().number("speed_y", 0, -60, 60)} {}

  void think(World& world) override {
    // It goes by the player's middle, so that two boxes side by side do not both blow.
    const Vec2 middle = world.player().box().center();
    const bool is_inside = !world.dead() && box.overlaps({middle, middle});
    if (is_inside && calm_for >= gust_gap) world.report({"gust", middle});
    calm_for = is_inside ? 0 : calm_for + 1;
    if (is_inside) world.controller().add_velocity(speed);
    push_bodies(world);
  }

  // Pushes each dynamic body until it goes as fast as the wind, unless a joint holds it.
  void push_bodies(World& world) const {
    constexpr float push = 90;  // in tiles/s², which is more than gravity and friction
    const Vec2 way = normalized(speed);
    for (b2Body* body : world.physics().loose_bodies_in(box)) {
      if (body->GetJointList() != nullptr) continue;
      const Vec2 velocity = from_b2(body->GetLinearVelocity());
      const float gain = std::clamp(length(speed) - dot(velocity, way), 0.0F, push * tick_time);
      body->SetLinearVelocity(to_b2(velocity + way * gain));
    }
  }

  void fields(Fields& field) const override { field("calm_for", calm_for); }

  // Streaks start from scattered places, drift with the wind, and wrap round inside the box.
  void show(const World& /*world*/, Looks& looks) const override {
    const Vec2 size = box.size();
    if (speed == Vec2{} || size.x * size.y == 0) return;
    const int count = static_cast<int>(std::min(size.x * size.y / 4 + 1, 300.0F));
    for (int i = 0; i < count; ++i) {
      // `at` runs from 0 to 1 across the box. Steps of this size spread the streaks evenly.
      Vec2 at = Vec2{0.755F, 0.57F} * static_cast<float>(i) + speed * to_seconds(age) / size;
      at = at - Vec2{std::floor(at.x), std::floor(at.y)};
      const Vec2 to_edge =
          (Vec2{0.5F, 0.5F} - Vec2{std::abs(at.x - 0.5F), std::abs(at.y - 0.5F)}) * size;
      Look streak = look();
      streak.box = Box::standing_at(box.min + at * size, {1, 1});
      streak.time = age + 7 * i;
      streak.moved = speed * tick_time;
      streak.across = normalized(speed);
      streak.tint = faded({}, 2 * std::min(to_edge.x, to_edge.y));  // It fades at the edges.
      looks.push_back(streak);
    }
  }
};

}  // namespace

EntityKind wind_entity() { return kind_of<Wind>(); }
