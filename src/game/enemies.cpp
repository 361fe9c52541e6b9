#include "game/enemies.hpp"

#include "player/slide.hpp"

void hurt_player(World& world, const Entity& enemy) {
  const Vec2 move = world.player().moved - enemy.moved;
  const Box before = world.controller().hurt_box(world.player().box()).moved(-move);
  const bool against_its_body =
      std::ranges::any_of(world.controller().contacts().touches(),
                          [&](const Touch& touch) { return touch.part.owner == enemy.id; });
  if (against_its_body || first_touch(before, move, enemy.box)) world.kill(Cause::enemy);
}

void stomp_or_hurt(World& world, Entity& enemy, Vec2 feet) {
  constexpr float back = 0.45F;  // the share of its height, from the top, that counts as above
  const Player& player = world.player();
  const Vec2 move = player.moved - enemy.moved;
  const bool above = player.feet.y - move.y <= enemy.box.min.y + enemy.box.size().y * back;
  if (!above) return hurt_player(world, enemy);
  if (move.y < 0) return;  // on the way up and over
  defeat(world, enemy);
  world.controller().bounce(feet);
  world.controller().refill_air_moves();
}

bool defeat(World& world, Entity& enemy) {
  enemy.gone = true;
  world.report({"defeat", enemy.box.center()});
  return true;
}

bool Legs::can_rest(const World& world, const Entity& enemy) const {
  constexpr Tiles far_off = 40;
  return edge && !world.player().box().grown(far_off).overlaps(enemy.box);
}

bool Legs::stroll(const World& world, Entity& enemy, TilesPerSecond speed) const {
  if (!edge || fall_speed != 0) return false;
  const Terrain& terrain = world.stage().terrain;
  const auto [from, to] = terrain.edges[*edge].segment;
  const Box around = enemy.box.grown(0.25F + std::abs(speed) * tick_time);
  const bool open = from.y == to.y && from.x < around.min.x && around.max.x < to.x &&
                    world.physics().sides_in(around) == 1 &&
                    !terrain.hazards.touched_by(around, {});
  if (open) enemy.box = enemy.box.moved({speed * tick_time, 0});
  return open;
}

void Legs::carry(const World& world, Entity& enemy, TilesPerSecond speed) {
  constexpr TilesPerSecond top_speed = 25;
  const Physics& physics = world.physics();
  Box& box = enemy.box;
  if (enemy.age == 1) box = box.moved(physics.room_near(box, 1).value_or(Vec2{}));

  const TilesPerSecond before =
      std::exchange(fall_speed, std::min(fall_speed + gravity * tick_time, top_speed));
  const Tiles drop = (before + fall_speed) / 2 * tick_time;
  if (drop < 0 && physics.cast(box, {0, drop})) fall_speed = 0;
  box = box.moved(slide(physics, box, {speed * tick_time, std::min(drop, 0.0F)}, AtWalls::stop));

  // From a little above, so that it is not lost by ground that has risen.
  constexpr Tiles lift = 0.4F;
  const Tiles reach = lift + drop + (grounded ? lift + std::abs(speed) * tick_time * 1.2F : 0);
  const auto hit = drop < 0 ? std::nullopt : physics.cast(box.moved({0, -lift}), {0, reach});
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

bool ledge_ends(const Physics& physics, const Box& box, Tiles step) {
  constexpr Tiles look = 0.1F;
  const auto wall = physics.cast(box, {step, 0});
  if (wall && !is_floor(wall->normal)) return true;
  if (physics.terrain().hazards.touched_by(box.grown(-look), {step + sign(step) * look, 0}))
    return true;

  // A slope falls away evenly, and a ledge all at once: compare the ground at its toe and beyond.
  const Tiles raised = look + std::abs(step) * steepest_slope;
  const Tiles reach = 2 * raised + look + box.size().x * steepest_slope;
  const auto depth_at = [&](Tiles ahead) -> std::optional<Tiles> {
    const Vec2 toe{(step > 0 ? box.max.x - look / 2 : box.min.x + look / 2) + ahead,
                   box.max.y - raised};
    const auto hit = physics.cast(Box::standing_at(toe, {look / 2, look / 2}), {0, reach});
    return hit && is_floor(hit->normal) ? std::optional(hit->fraction * reach) : std::nullopt;
  };
  const auto here = depth_at(0);
  const auto beyond = depth_at(step);
  return !here || !beyond || *beyond - *here > raised;
}
