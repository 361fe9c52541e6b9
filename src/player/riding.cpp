// Riding a rail. The feet follow the rail's route, and the body still collides with everything.
#include "player/controller.hpp"

void Controller::mount(const Route& rail, Tiles at, EntityId owner) {
  // A player on foot walks through a rail that would only lift them into the ceiling. Otherwise it
  // could hold them in that corner for good.
  const Vec2 forward = rail.direction(at);
  const Vec2 onward = forward * sign(player_.moved.x * forward.x) * 0.25F;
  const auto hit = physics_.cast(Box::standing_at(rail.point(at), player_.size), onward);
  if (player_.ground && hit && is_ceiling(hit->normal)) return;

  go_back_to(rail.point(at));
  const TilesPerSecond speed = player_.world_velocity().x * forward.x;
  const Ground ground{{{owner}, upward, player_.feet}, {.tag = "rail", .one_way = true}};
  if (!player_.ground) land(ground);
  player_.dash.stop(tuning_);
  player_.ground = ground;
  player_.ride = Ride{rail, at, std::clamp(speed, -tuning_.rail_speed, tuning_.rail_speed),
                      forward.x < 0 ? -1.0F : 1.0F};
  player_.carried = {};
  end_rise();
  update_footing();
  events_.push_back({"ride", player_.feet});
}

Vec2 Controller::move_on_rail(const Controls& controls) {
  Ride& ride = *player_.ride;
  const auto ticks = static_cast<float>(std::max(to_ticks(tuning_.rail_acceleration_time), 1));
  ride.speed = approach(ride.speed, controls.x * tuning_.rail_speed, tuning_.rail_speed / ticks);
  if (controls.x != 0) player_.facing = controls.x * ride.upright;

  const Tiles next = ride.at + ride.speed * tick_time;
  Vec2 beyond_end;
  if (!ride.rail.shape().closed) {
    beyond_end = ride.rail.direction(next) * (next - ride.rail.wrapped(next));
  }
  const Vec2 move = ride.rail.point(next) + beyond_end - player_.feet;
  player_.velocity = ride.rail.direction(next) * ride.speed;

  // The player comes off at the rail's end, at a floor, or if something has pushed them aside.
  const auto hit = physics_.cast(player_.box(), move, CastAt::all_but_one_ways);
  const bool pushed_off = length(ride.rail.point(ride.at) - player_.feet) > 0.25F;
  if (pushed_off || beyond_end != Vec2{} || (hit && is_floor(hit->normal))) {
    leave_ground();
    return player_.velocity * tick_time;
  }
  // A wall or a ceiling stops the player, who stays on the rail.
  if (hit) {
    ride.speed = 0;
    player_.velocity = {};
    return {};
  }
  ride.at = ride.rail.wrapped(next);
  return move;
}
