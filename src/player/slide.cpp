#include "player/slide.hpp"

Vec2 slide(const Physics& physics, Box box, Vec2 move, AtWalls at_walls) {
  Vec2 done;
  for (int bend = 0; bend < 4 && move != Vec2{}; ++bend) {
    const auto hit = physics.cast(box.moved(done), move, CastAt::fixed_things);
    if (!hit) return done + move;
    const float fraction = std::max(hit->fraction, 0.0F);
    const Vec2 normal = hit->normal;
    done += move * fraction;
    move = move * (1 - fraction);
    if (!is_wall(normal)) {
      move.y = -move.x * normal.x / normal.y;
    } else if (at_walls == AtWalls::slide) {
      move.x = -move.y * normal.y / normal.x;
    } else {
      break;
    }
  }
  return done;
}

std::optional<Vec2> dodge(const Physics& physics, const Box& box, Vec2 move, Vec2 way,
                          Tiles limit) {
  move += normalized(move) * contact_reach;
  const float trailing = std::min(dot(box.min, way), dot(box.max, way));
  const bool move_is_level = way.x == 0;
  Vec2 shift;
  for (int side = 0; side < 4; ++side) {
    const auto hit = physics.cast(box.moved(shift), move);
    const bool across =
        hit && (move_is_level ? is_wall(hit->normal)
                              : !is_wall(hit->normal) && hit->normal.y * move.y < 0);
    if (!across) return side == 0 || physics.cast(box, shift) ? std::nullopt : std::optional(shift);
    const Tiles needed = std::max(dot(hit->side.from, way), dot(hit->side.to, way)) - trailing;
    if (needed > limit + contact_reach / 2 || limit == 0) break;
    shift = way * needed;
  }
  return std::nullopt;
}
