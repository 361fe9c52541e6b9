#include "game/enemies.hpp"

#include "player/slide.hpp"

void hurt_player(World& world, const Entity& enemy, int damage) {
  const Vec2 move = world.player().moved - enemy.moved;
  const Box before = world.controller().hurt_box(world.player().box()).moved(-move);
  // A solid enemy keeps the player out of its box, so touching its body must count too.
  const bool touches_its_body =
      std::ranges::any_of(world.controller().contacts().touches(),
                          [&](const Touch& touch) { return touch.part.owner == enemy.id; });
  if (touches_its_body || first_touch(before, move, enemy.box))
    world.kill(Cause::enemy, {.damage = damage, .attacker = enemy.id});
}

void stomp_or_hurt(World& world, Entity& enemy, Vec2 feet) {
  constexpr float stomp_zone = 0.45F;  // Feet in this top share of the enemy count as above it.
  const Player& player = world.player();
  const Vec2 move = player.moved - enemy.moved;
  const bool was_above =
      player.feet.y - move.y <= enemy.box.min.y + enemy.box.size().y * stomp_zone;
  if (!was_above) return hurt_player(world, enemy);
  if (move.y < 0) return;  // A player who is jumping up and over is neither hurt nor stomping.
  defeat(world, enemy);
  world.controller().bounce(feet);
  world.controller().refill_air_moves();
}

bool defeat(World& world, Entity& enemy) {
  enemy.gone = true;
  world.report({"defeat", enemy.box.center()});
  return true;
}

void Legs::move(const World& world, Entity& enemy, TilesPerSecond speed) {
  constexpr TilesPerSecond top_speed = 25;
  const Physics& physics = world.physics();
  Box& box = enemy.box;
  // An enemy that was placed a little inside the ground comes out on its first tick.
  if (enemy.age == 1) box = box.moved(physics.room_near(box, 1).value_or(Vec2{}));

  // Move sideways, and upward if it is rising.
  const TilesPerSecond speed_before = fall_speed;
  fall_speed = std::min(fall_speed + gravity * tick_time, top_speed);
  const Tiles drop = (speed_before + fall_speed) / 2 * tick_time;
  const bool rising = drop < 0;
  if (rising && physics.cast(box, {0, drop})) fall_speed = 0;
  box = box.moved(slide(physics, box, {speed * tick_time, std::min(drop, 0.0F)}, AtWalls::stop));

  // Look for the ground. The cast starts a little higher, in case a lift has risen past the feet.
  constexpr Tiles lift = 0.4F;
  const Tiles reach = lift + drop + (grounded ? lift + std::abs(speed) * tick_time * 1.2F : 0);
  const auto hit = rising ? std::nullopt : physics.cast(box.moved({0, -lift}), {0, reach});
  grounded = hit.has_value();
  edge = hit && hit->part.owner == terrain_owner ? std::optional(hit->part.index) : std::nullopt;
  if (hit) {
    const Tiles carried = physics.velocity_at(hit->part, box.feet()).x * tick_time;
    box = box.moved({0, hit->fraction * reach - lift});
    box = box.moved(slide(physics, box, {carried, 0}, AtWalls::stop));
    fall_speed = 0;
  } else {
    box = box.moved({0, std::max(drop, 0.0F)});
  }
  if (box.min.y > physics.terrain().bounds.max.y) enemy.gone = true;
}

bool Legs::can_sleep(const World& world, const Entity& enemy) const {
  constexpr Tiles far_off = 40;
  return edge && !world.player().box().grown(far_off).overlaps(enemy.box);
}

bool Legs::try_quick_step(const World& world, Entity& enemy, TilesPerSecond speed) const {
  if (!edge || fall_speed != 0) return false;
  const Terrain& terrain = world.stage().terrain;
  const auto [from, to] = terrain.edges[*edge].segment;
  const Box around = enemy.box.grown(0.25F + std::abs(speed) * tick_time);
  const bool is_flat = from.y == to.y && from.x < around.min.x && around.max.x < to.x;
  if (!is_flat || world.physics().sides_in(around) != 1) return false;
  if (terrain.hazards.touched_by(around, {})) return false;
  enemy.box = enemy.box.moved({speed * tick_time, 0});
  return true;
}

bool ledge_ends(const Physics& physics, const Box& box, Tiles step) {
  constexpr Tiles margin = 0.1F;
  const auto wall = physics.cast(box, {step, 0});
  if (wall && !is_floor(wall->normal)) return true;
  const Vec2 ahead{step + sign(step) * margin, 0};
  if (physics.terrain().hazards.touched_by(box.grown(-margin), ahead)) return true;

  // Measure how far down the ground is, at the box's front corner and one step beyond. It is a drop
  // if the ground falls by more than the steepest slope would.
  const Tiles most_fall = margin + std::abs(step) * steepest_slope;
  const Tiles reach = 2 * most_fall + margin + box.size().x * steepest_slope;
  const Tiles front = step > 0 ? box.max.x - margin / 2 : box.min.x + margin / 2;
  const auto depth_at = [&](Tiles x) -> std::optional<Tiles> {
    const Box probe = Box::standing_at({x, box.max.y - most_fall}, {margin / 2, margin / 2});
    const auto hit = physics.cast(probe, {0, reach});
    return hit && is_floor(hit->normal) ? std::optional(hit->fraction * reach) : std::nullopt;
  };
  const auto here = depth_at(front);
  const auto beyond = depth_at(front + step);
  return !here || !beyond || *beyond - *here > most_fall;
}
