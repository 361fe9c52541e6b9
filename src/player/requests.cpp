// How entities move the player. A move such as climbing or swimming lives in an entity, which asks
// for what it needs here on each tick.
#include "core/error.hpp"
#include "player/controller.hpp"

namespace {

TilesPerSecond checked_speed(TilesPerSecond speed) {
  if (std::isnan(speed)) fail("an entity gave the player a speed that is not a number");
  return std::clamp(speed, -speed_cap, speed_cap);
}

}  // namespace

void Controller::set_velocity(Vec2 velocity) {
  set_velocity_x(velocity.x);
  set_velocity_y(velocity.y);
}

void Controller::set_velocity_x(TilesPerSecond speed) {
  player_.next_requests.velocity_x = checked_speed(speed);
}

void Controller::set_velocity_y(TilesPerSecond speed) {
  player_.next_requests.velocity_y = checked_speed(speed);
}

void Controller::add_velocity(Vec2 velocity) {
  Vec2& added = player_.next_requests.added_velocity;
  added = {checked_speed(added.x + velocity.x), checked_speed(added.y + velocity.y)};
}

void Controller::set_tunable(std::string_view key, float value) {
  const Tunable& row = tunable(key);
  player_.next_requests.tunables[&row] = value >= row.min ? std::min(value, row.max) : row.min;
}

void Controller::launch(Vec2 velocity, Ticks stun) {
  player_.dash.stop(tuning_);
  const bool goes_up = velocity.y < 0;
  if (goes_up || player_.ride) leave_ground();
  if (goes_up) {
    report_waiting_press();
    // This ends coyote time, in which a jump would cancel the launch.
    player_.jump.force({JumpSource::Kind::spring});
  }
  player_.jump.end_rise();
  player_.velocity = {checked_speed(velocity.x), checked_speed(velocity.y)};
  player_.next_requests.velocity_x.reset();
  player_.next_requests.velocity_y.reset();
  player_.next_requests.footing.reset();
  player_.blocked = {};
  player_.hanging = false;
  player_.thrown = true;
  player_.steering_lock = std::max(stun, 0);
}

// Runs after run() and before jump(), so a request overrides steering, but not a jump.
void Controller::obey_requests() {
  constexpr TilesPerSecond weakest_lift = 3;  // Less would raise the player by under a pixel.
  const PlayerRequests& asked = player_.requests;
  use_offered_footing();
  if (player_.dash.active()) return;

  const bool lifts = asked.velocity_y.value_or(0) < 0 || asked.added_velocity.y < -weakest_lift;
  const bool derails = player_.ride && (asked.velocity_x || asked.velocity_y);
  if (lifts || derails) leave_ground();
  if (asked.velocity_x) {
    player_.velocity.x = *asked.velocity_x;
    if (!player_.ground) player_.carried.x = 0;
  }
  if (asked.velocity_y) {
    player_.velocity.y = *asked.velocity_y;
    player_.jump.end_rise();
    player_.hanging = false;
    player_.thrown = false;
    player_.sliding = false;
  }
}

void Controller::use_offered_footing() {
  const std::optional<Surface>& offered = player_.requests.footing;
  if (!offered || player_.ground) return;
  player_.jump.set_footing({JumpSource::Kind::ground, upward, *offered});
}
