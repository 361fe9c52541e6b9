// The Controller on a rail. The feet follow the route, and the body still cannot enter rock.
#include "player/controller.hpp"

void Controller::mount(const Route& rail, Tiles at, EntityId owner) {
  go_back_to(rail.point(at));

  const Vec2 forward = rail.direction(at);
  const TilesPerSecond speed = player_.world_velocity().x * forward.x;
  const Ground ground{{{owner}, upward, player_.feet}, {.tag = "rail", .one_way = true}};
  if (!player_.ground) land(ground);
  player_.dash.stop(tuning_);
  player_.ground = ground;
  player_.ride = Ride{rail, at, std::clamp(speed, -tuning_.rail_speed, tuning_.rail_speed),
                      forward.x < 0 ? -1.0F : 1.0F};
  player_.carried = {};
  act_on(player_.jump.end_rise());
  offer_footing();
  events_.push_back({"ride", player_.feet});
}

Vec2 Controller::ride_rail(const Controls& controls) {
  Ride& ride = *player_.ride;
  const auto ticks = static_cast<float>(std::max(to_ticks(tuning_.rail_acceleration_time), 1));
  ride.speed = approach(ride.speed, controls.x * tuning_.rail_speed, tuning_.rail_speed / ticks);
  if (controls.x != 0) player_.facing = controls.x * ride.upright;

  const Tiles next = ride.at + ride.speed * tick_time;
  const Vec2 beyond_end = ride.rail.shape().closed
                              ? Vec2{}
                              : ride.rail.direction(next) * (next - ride.rail.wrapped(next));
  const Vec2 move = ride.rail.point(next) + beyond_end - player_.feet;
  player_.velocity = ride.rail.direction(next) * ride.speed;

  // A wall or a ceiling stops the ride. A floor, or the rail's end, finishes it.
  const auto hit = physics_.cast(player_.box(), move, CastAt::all_but_one_ways);
  const bool shoved = length(ride.rail.point(ride.at) - player_.feet) > 0.25F;
  if (shoved || beyond_end != Vec2{} || (hit && is_floor(hit->normal))) {
    leave_ground();
    return player_.velocity * tick_time;
  }
  if (hit) {
    ride.speed = 0;
    return player_.velocity = {};
  }
  ride.at = ride.rail.wrapped(next);
  return move;
}
