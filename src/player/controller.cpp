// Turns the controls into a velocity. This is the first half of the player's tick, before Box2D's
// step. The second half is in ground.cpp.
#include "player/controller.hpp"

#include "player/slide.hpp"

Controller::Controller(Physics& physics, const Tuning& tuning, const Powers& powers, Events& events,
                       Vec2 feet, float facing)
    : physics_(physics), tuning_(tuning), powers_(powers), events_(events) {
  player_.size = {tuning.player_width, tuning.player_height};
  player_.facing = facing;
  shift_and_update_contacts(physics.nearest_room(feet, player_.size));
  player_.ground = snap_to_ground(find_ground());
  update_footing();
}

void Controller::move(const Controls& controls) {
  feet_before_ = player_.feet;
  player_.requests = std::exchange(player_.next_requests, {});
  contacts_.clear_events();
  resize_body();
  move_with_ground();
  update_dash(controls);
  run(controls);
  obey_requests();

  // On a one-way ledge, down with jump drops through instead of jumping.
  const bool jump_pressed = controls.pressed(Action::jump);
  const bool drops = jump_pressed && controls.y > 0 && can_drop_through();
  if (drops) drop_through();
  jump(controls, jump_pressed && !drops);

  Vec2 move = plan_move(controls);
  correct_corners(move);
  move = slide(physics_, player_.box(), move, player_.ground ? AtWalls::stop : AtWalls::slide);
  planned_move_ = {player_.feet, player_.feet + move};
  physics_.player().SetLinearVelocity(to_b2(move / tick_time));
}

// Ends a dash that has run its course, and starts a new one if the player asks for it.
void Controller::update_dash(const Controls& controls) {
  Dash& dash = player_.dash;
  if (dash.has_run_out(tuning_)) {
    dash.stop(tuning_);
    const bool keeps_running = controls.x == sign(dash.direction().x);
    player_.velocity = {keeps_running ? controls.x * tuning_.run_speed : 0,
                        std::max(dash.direction().y, 0.0F) * tuning_.fall_max_speed};
  }
  if (player_.ground && !dash.active()) dash.refill();

  const bool allowed = tuning_.dash_enabled || powers_.dash;
  const bool started = dash.try_start(controls, player_.facing, allowed, tuning_);
  if (!started) return;
  if (dash.direction().y < 0 || player_.ride) leave_ground();
  if (dash.direction().x != 0) player_.facing = sign(dash.direction().x);
  if (!player_.ground) player_.carried = {};
  end_rise();
  player_.hanging = false;
  player_.sliding = false;
  player_.steering_lock = 0;
  player_.blocked = {};
  events_.push_back({"dash", player_.feet});
}

// Steers left and right, on the ground and in the air.
void Controller::run(const Controls& controls) {
  const bool locked = player_.steering_lock > 0;
  player_.steering_lock = std::max(player_.steering_lock - 1, 0);
  if (locked || player_.dash.active() || player_.ride) return;
  float& speed = player_.velocity.x;

  // If a corner stopped the run a moment ago and is now out of the way, the speed comes back.
  const float way = sign(player_.blocked.speed);
  if (way != 0 && controls.x != -way && !physics_.cast(player_.box(), {way * 2 * skin, 0})) {
    speed = player_.blocked.speed;
    player_.blocked = {};
  }

  const TilesPerSecond top_speed =
      tuning_.run_speed * (controls.held(Action::dash) ? tuning_.run_sprint_scale : 1);
  const TilesPerSecond change = speed_change(controls.x, top_speed);
  speed = approach(speed, controls.x * top_speed, change);
  if (std::abs(speed) > tuning_.run_push_speed && is_pushing_crate()) {
    speed = sign(speed) * tuning_.run_push_speed;
  }
  if (controls.x != 0) player_.facing = controls.x;

  // A platform's speed lasts until landing, so a jump comes down on the spot that it left.
  // Steering against that speed wears it off.
  if (!player_.ground && controls.x * player_.carried.x < 0) {
    player_.carried.x = approach(player_.carried.x, 0, change / 2);
  }
}

// Returns how much the speed can change on this tick, while steering -1, 0 or 1.
TilesPerSecond Controller::speed_change(float steering, TilesPerSecond top_speed) const {
  const auto change_over = [&](Seconds time, float air_scale) {
    const float control =
        player_.ground ? player_.ground->surface.grip : tuning_.run_air_control * air_scale;
    return tuning_.run_speed * control / static_cast<float>(std::max(to_ticks(time), 1));
  };
  const TilesPerSecond forward = player_.velocity.x * steering;
  if (steering == 0) return change_over(tuning_.run_braking_time, tuning_.run_air_braking_scale);
  if (forward < 0) return change_over(tuning_.run_turning_time, tuning_.run_air_turning_scale);
  if (forward > top_speed)
    return change_over(tuning_.run_coasting_time, tuning_.run_air_braking_scale);
  return change_over(tuning_.run_acceleration_time, 1);
}

// This uses a cast, because a pushed crate slides a little ahead and so is not always in contact.
bool Controller::is_pushing_crate() const {
  Box chest = player_.box();
  chest.max.y = chest.center().y + chest.size().y / 5;
  const auto hit = physics_.cast(chest, {sign(player_.velocity.x) * 0.2F, 0});
  return hit && is_wall(hit->normal) && physics_.is_loose(hit->part);
}

// A one-way ledge holds only what is on top of it, so sinking this far is enough to fall through.
constexpr Vec2 drop_through_depth{0, 4 * skin};

bool Controller::can_drop_through() const {
  return player_.ground && player_.ground->surface.one_way &&
         !physics_.cast(player_.box(), drop_through_depth, CastAt::all_but_one_ways);
}

void Controller::drop_through() {
  shift(drop_through_depth);
  // Without this, a rail would see the feet cross it, and would catch them.
  feet_before_ += drop_through_depth;
  leave_ground();
  events_.push_back({"drop", player_.feet});
}

// Returns how far the player would move on this tick if nothing were in the way.
Vec2 Controller::plan_move(const Controls& controls) {
  if (player_.dash.active()) return move_in_dash();
  if (player_.ride) return move_on_rail(controls);
  if (player_.ground) return move_on_ground();
  if (!player_.requests.velocity_y) return move_in_air(controls);
  limit_speed();  // An entity has set the vertical speed, so there is no gravity.
  return player_.world_velocity() * tick_time;
}

Vec2 Controller::move_in_dash() {
  const Vec2 move = player_.dash.advance(tuning_);
  player_.velocity = move / tick_time;
  if (player_.ground) return move_on_ground();
  return (player_.velocity + player_.requests.added_velocity) * tick_time;
}

// Follows the slope of the ground. There is no gravity here, so the player never creeps downhill,
// and the horizontal speed is the same on every slope.
Vec2 Controller::move_on_ground() {
  const Vec2 normal = player_.ground->touch.normal;
  Vec2& added = player_.requests.added_velocity;
  added.y = -added.x * normal.x / normal.y;
  player_.velocity.y = -player_.velocity.x * normal.x / normal.y;
  const Vec2 velocity = player_.world_velocity();
  if (length(velocity) > speed_cap) {
    player_.velocity = normalized(velocity) * speed_cap - player_.carried - added;
  }
  return player_.world_velocity() * tick_time;
}

// Applies gravity. Pushing into a wall slows the fall, and holding down speeds it up.
Vec2 Controller::move_in_air(const Controls& controls) {
  constexpr TilesPerSecond wall_braking = 3;  // how much speed a wall slide takes off each tick
  Vec2& velocity = player_.velocity;
  const bool slides = velocity.y >= 0 && controls.x != 0 && wall_within(2 * skin, controls.x);
  if (slides && !player_.sliding) events_.push_back({"slide", player_.feet});
  player_.slide_time = slides && player_.sliding ? player_.slide_time + 1 : 0;
  player_.sliding = slides;

  const float fall_scale = controls.y > 0 && !slides ? tuning_.fall_fast_scale : 1;
  TilesPerSecond top_speed = tuning_.fall_max_speed * fall_scale;
  if (slides) top_speed = std::max(slide_speed(), velocity.y - wall_braking);
  top_speed = std::min(top_speed, speed_cap);
  const bool let_go = !controls.held(Action::jump) && !player_.jump.rising() && !player_.thrown;
  const float rise_scale = let_go ? tuning_.jump_release_gravity : 1;

  limit_speed();
  const Arc arc(tuning_);
  const bool is_steady = velocity.y < 0 && player_.jump.rising() &&
                         player_.jump.ticks_since_jump() <= arc.steady_ticks();
  Tiles drop = velocity.y * tick_time;
  if (!is_steady) drop = arc.fly(velocity.y, player_.hanging, top_speed, fall_scale, rise_scale);
  return {player_.world_velocity().x * tick_time,
          drop + player_.requests.added_velocity.y * tick_time};
}

// Returns the top speed of a wall slide, which may grow as the slide goes on.
TilesPerSecond Controller::slide_speed() const {
  if (tuning_.wall_speedup_time == 0) return tuning_.wall_slide_speed;
  const float share = std::min(to_seconds(player_.slide_time) / tuning_.wall_speedup_time, 1.0F);
  return tuning_.wall_slide_speed + (tuning_.fall_max_speed - tuning_.wall_slide_speed) * share;
}

// Caps the speed. Horizontal speed is cut first, so that jumps keep their height.
void Controller::limit_speed() {
  const Vec2 velocity = player_.world_velocity();
  if (length(velocity) <= speed_cap) return;
  const float y = std::clamp(velocity.y, -speed_cap, speed_cap);
  const float x = std::min(std::abs(velocity.x), std::sqrt(speed_cap * speed_cap - y * y));
  player_.velocity =
      Vec2{sign(velocity.x) * x, y} - player_.carried - player_.requests.added_velocity;
}

void Controller::teleport(Vec2 feet) {
  leave_ground();
  shift_and_update_contacts(physics_.nearest_room(feet, player_.size) - player_.feet);
  player_.moved = {};
  update_footing();
}

bool Controller::refill_air_moves() {
  const bool any_used = player_.jump.air_jumps_used() > 0 || player_.dash.used() > 0;
  player_.jump.refill_air_jumps();
  player_.dash.refill();
  return any_used;
}

int Controller::dashes_left() const {
  const bool allowed = tuning_.dash_enabled || powers_.dash;
  return allowed ? std::max(tuning_.dash_count - player_.dash.used(), 0) : 0;
}

Box Controller::hurt_box(const Box& body) const {
  const Tiles thinnest = std::min(body.size().x, body.size().y);
  return body.grown(-std::min(tuning_.player_hurt_margin, thinnest * 0.45F));
}

void Controller::restore(const Player& player) {
  player_ = player;
  physics_.place_player(player_.feet, player_.size);
}
