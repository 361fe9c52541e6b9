// From the controls to a velocity: the half of a tick before Box2D's step.
#include "player/controller.hpp"

#include "player/slide.hpp"

Controller::Controller(Physics& physics, const Tuning& tuning, Events& events, Vec2 feet)
    : physics_(physics), tuning_(tuning), events_(events) {
  player_.size = {tuning.player_width, tuning.player_height};
  player_.feet = physics.nearest_room(feet, player_.size);
  shift({});
  physics_.update_contacts();
  hear_contacts();
  player_.ground = stick_to_ground(find_ground());
  offer_footing();
}

void Controller::move(const Controls& controls) {
  feet_before_ = player_.feet;
  fit_body();
  run(controls);
  jump(controls);
  Vec2 move = player_.ground ? follow_ground() : fly();
  round_corners(move);
  move = slide(physics_, player_.box(), move, player_.ground ? AtWalls::stop : AtWalls::slide);
  physics_.player().SetLinearVelocity(to_b2(move / tick_time));
}

void Controller::fit_body() {
  const Vec2 size{tuning_.player_width, tuning_.player_height};
  if (size == player_.size) return;
  const Tiles growth = std::max({size.x - player_.size.x, size.y - player_.size.y, 0.0F});
  if (const auto room = physics_.room_near(Box::standing_at(player_.feet, size), growth)) {
    player_.size = size;
    shift(*room);
  }
}

void Controller::run(const Controls& controls) {
  float& speed = player_.velocity.x;
  const float forward = speed * controls.x;
  const Seconds time = controls.x == 0               ? tuning_.run_braking_time
                       : forward < 0                 ? tuning_.run_turning_time
                       : forward > tuning_.run_speed ? tuning_.run_coasting_time
                                                     : tuning_.run_acceleration_time;
  const float control = player_.ground ? player_.ground->surface.grip : tuning_.run_air_control;
  const float step = tuning_.run_speed * control / static_cast<float>(std::max(to_ticks(time), 1));
  speed = approach(speed, controls.x * tuning_.run_speed, step);
  if (controls.x != 0) player_.facing = controls.x;
}

void Controller::jump(const Controls& controls) {
  const JumpRules rules = jump_rules();
  const bool pressed = controls.pressed(Action::jump);
  // A fixed jump is one that the button cannot shape at all, its hang included.
  const bool held = controls.held(Action::jump) || tuning_.jump_cut == 1;

  const bool asking = pressed || player_.jump.buffered(rules);
  player_.jump.expect_landing(asking && !player_.ground ? ticks_to_landing() : std::nullopt);
  if (pressed) act_on(player_.jump.press(rules));
  act_on(player_.jump.tick(rules, held));
  if (!held && !player_.jump.rising()) player_.hanging = false;
}

void Controller::act_on(const JumpLogic<JumpSource>::Events& events) {
  if (events.rise_ended) {
    if (!events.started && player_.velocity.y < 0) player_.velocity.y *= tuning_.jump_cut;
    events_.push_back({"rise_end", player_.feet});
  }
  if (events.started) take_off(*events.started);
}

void Controller::take_off(const Jump& jump) {
  const float share = jump.source.kind == JumpSource::Kind::air ? tuning_.jump_air_height : 1;
  const Tiles height = tuning_.jump_height * share * jump.source.surface.jump_scale;
  // Adding never takes a slope's descent off a jump, or a run downhill could not leave it.
  if (tuning_.jump_reset_velocity || (player_.ground && player_.velocity.y > 0))
    player_.velocity.y = 0;
  player_.velocity.y -= Arc(tuning_).launch_speed(height);
  player_.ground.reset();
  player_.hanging = true;
  events_.push_back({"jump", player_.feet, jump});
}

// Flies a copy of the player ahead. Nobody wants to wait for ground that has spikes on it.
std::optional<Ticks> Controller::ticks_to_landing() const {
  Box box = player_.box();
  Vec2 velocity = player_.velocity;
  for (Ticks tick = 1; tick <= to_ticks(tuning_.jump_landing_grace); ++tick) {
    const Tiles drop = Arc(tuning_).fly(velocity.y, player_.hanging, tuning_.fall_max_speed);
    const Vec2 move = slide(physics_, box, {velocity.x * tick_time, drop}, AtWalls::slide);
    if (physics_.terrain().hazards.touched_by(hurt_box(box), move)) break;
    auto hit = physics_.cast(box, move);
    box = box.moved(move);
    if (!hit || !is_floor(hit->normal)) hit = physics_.cast(box, {0, b2_linearSlop});
    if (hit && is_floor(hit->normal) && dot(velocity, hit->normal) <= 0) {
      return physics_.surface(hit->part).footing ? std::optional(tick) : std::nullopt;
    }
  }
  return std::nullopt;
}

// No gravity here, so nothing creeps down a slope, and the speed across is the same on any.
Vec2 Controller::follow_ground() {
  const Vec2 normal = player_.ground->touch.normal;
  player_.velocity.y = -player_.velocity.x * normal.x / normal.y;
  return player_.velocity * tick_time;
}

Vec2 Controller::fly() {
  Vec2& velocity = player_.velocity;
  velocity.y = std::max(velocity.y, -speed_cap);
  const float widest = std::sqrt(speed_cap * speed_cap - velocity.y * velocity.y);
  velocity.x = std::clamp(velocity.x, -widest, widest);
  const Tiles drop = Arc(tuning_).fly(velocity.y, player_.hanging, tuning_.fall_max_speed);
  return {velocity.x * tick_time, drop};
}

// A head that clips a corner slides round it, but never against the run.
void Controller::round_corners(Vec2 move) {
  if (player_.ground || move.y >= 0) return;
  for (const float way : {player_.facing, -player_.facing}) {
    if (way * move.x < 0) continue;
    const auto by = dodge(physics_, player_.box(), move, {way, 0}, tuning_.jump_corner_correction);
    if (by) return shift(*by);
  }
}

void Controller::shift(Vec2 by) {
  player_.feet += by;
  physics_.place_player(player_.feet, player_.size);
}

JumpRules Controller::jump_rules() const {
  return {.buffer = to_ticks(tuning_.jump_buffer_time),
          .coyote = to_ticks(tuning_.jump_coyote_time),
          .air_jumps = tuning_.jump_air_jumps,
          .throttle = to_ticks(tuning_.jump_throttle),
          .min_rise = to_ticks(tuning_.jump_min_rise),
          .rise_limit = to_ticks(tuning_.jump_rise_limit),
          .landing_grace = to_ticks(tuning_.jump_landing_grace)};
}

Box Controller::hurt_box(const Box& body) const {
  const Tiles thinnest = std::min(body.size().x, body.size().y);
  return body.grown(-std::min(tuning_.player_hurt_margin, thinnest * 0.45F));
}

void Controller::restore(const Player& player) {
  player_ = player;
  shift({});
}
