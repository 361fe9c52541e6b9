#include "player/player.hpp"

#include <array>

void Player::hash(Hash& hash) const {
  hash(feet, size, velocity, carried, facing, ground.has_value(), hanging, thrown, sliding,
       steering_lock);
  for (const RecentSpeed& kept : {platform_speed_x, platform_speed_y, blocked})
    hash(kept.speed, kept.left);
  if (ride) hash(ride->at, ride->speed);
  dash.hash(hash);
  hash(jump.has_footing(), jump.rising(), jump.air_jumps_used(), jump.last_footing().kind);
  const auto& since = jump.timers();
  for (const auto& timer : {since.press, since.lost_footing, since.jump, since.pressed_jump}) {
    hash(timer.value_or(-1));
  }
  for (const PlayerRequests* asked : {&requests, &next_requests}) {
    if (asked->velocity_x) hash(*asked->velocity_x);
    if (asked->velocity_y) hash(*asked->velocity_y);
    if (asked->added_velocity != Vec2{}) hash(asked->added_velocity);
    if (asked->footing) hash(asked->footing->jump_scale);
    for (const auto& [row, value] : asked->tunables) hash(value);
  }
}

std::string_view name_of(JumpTiming timing) {
  return std::array{"immediate", "buffered", "coyote", "extra", "forced"}[static_cast<int>(timing)];
}

std::string_view name_of(JumpSource::Kind kind) {
  return std::array{"air", "ground", "wall", "spring", "enemy"}[static_cast<int>(kind)];
}
