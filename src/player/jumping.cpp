// How a jump moves the player. The JumpLogic, in jump_logic.hpp, decides when one happens. This
// file passes the button to it, and turns the jumps that it starts into speed.
#include "player/controller.hpp"
#include "player/slide.hpp"

namespace {

using Kind = JumpSource::Kind;

// Returns the height of that kind of jump, as a multiple of jump.height.
float height_scale(Kind kind, const Tuning& tuning) {
  if (kind == Kind::air) return tuning.jump_air_height_scale;
  if (kind == Kind::wall) return tuning.jump_wall_height_scale;
  if (kind == Kind::enemy) return tuning.jump_stomp_height_scale;
  return 1;
}

}  // namespace

JumpRules Controller::jump_rules() const {
  const bool from_wall = player_.jump.last_footing().kind == Kind::wall;
  return {.buffer = to_ticks(tuning_.jump_buffer_time),
          .coyote = to_ticks(from_wall ? tuning_.wall_coyote_time : tuning_.jump_coyote_time),
          .air_jumps = tuning_.jump_air_jumps + tuning_.assist_air_jumps + powers_.air_jumps,
          .throttle = to_ticks(tuning_.jump_throttle),
          .min_rise = to_ticks(tuning_.jump_min_rise),
          .rise_limit = to_ticks(tuning_.jump_rise_limit),
          .landing_grace = to_ticks(tuning_.jump_landing_grace)};
}

// Runs on every tick. `pressed` is true on the tick that the button goes down.
void Controller::jump(const Controls& controls, bool pressed) {
  const JumpRules rules = jump_rules();
  const bool wants_jump = pressed || player_.jump.buffered(rules);
  player_.jump.expect_landing(wants_jump && !player_.ground ? ticks_to_landing() : std::nullopt);
  player_.pressed_jump = pressed;
  if (pressed) {
    report_waiting_press();
    const auto outcome_of_press = player_.jump.press(rules);
    apply(outcome_of_press);
  }

  // Letting go ends the rise, unless that would change nothing or a spring has thrown the player.
  const bool is_fixed_height =
      tuning_.jump_cut == 1 && tuning_.jump_release_gravity == 1 && tuning_.jump_steady_time == 0;
  const bool keep_rising = controls.held(Action::jump) || is_fixed_height || player_.thrown;
  const bool was_waiting = player_.jump.timers().press.has_value();
  const auto outcome = player_.jump.tick(rules, keep_rising);  // A buffered press jumps here.
  apply(outcome);
  const bool ran_out = was_waiting && !outcome.started && !player_.jump.timers().press;
  if (ran_out) events_.push_back({"lost_press", player_.feet});
  if (!keep_rising && !player_.jump.rising()) player_.hanging = false;
}

void Controller::report_waiting_press() {
  if (player_.jump.timers().press) events_.push_back({"lost_press", player_.feet});
}

// Carries out what the JumpLogic has decided.
void Controller::apply(const JumpLogic<JumpSource>::Outcome& outcome) {
  if (outcome.rise_ended) {
    // Variable height: a rise that ends early loses some of its upward speed.
    const bool cut = !outcome.started && !player_.thrown && player_.velocity.y < 0;
    if (cut) player_.velocity.y *= tuning_.jump_cut;
    events_.push_back({"rise_end", player_.feet});
  }
  if (outcome.started) take_off(*outcome.started);
}

void Controller::end_rise() {
  const auto outcome = player_.jump.end_rise();
  apply(outcome);
}

void Controller::take_off(const Jump& jump) {
  const Kind kind = jump.source.kind;
  Vec2& velocity = player_.velocity;
  if (player_.dash.active()) {
    // A jump out of a dash keeps its speed, within limits, since a dash starts fast and ends slow.
    const TilesPerSecond mean = tuning_.dash_distance / tuning_.dash_duration;
    velocity = {player_.dash.direction().x * std::clamp(length(velocity), mean, 2 * mean), 0};
    player_.dash.stop(tuning_);
  }

  // With jump.reset_velocity off, a jump adds to the vertical speed. Speed down a slope is left
  // out, or a player who is running downhill could not get off the ground.
  TilesPerSecond kept = 0;
  if (!tuning_.jump_reset_velocity && jump.timing != JumpTiming::forced) {
    kept = player_.ground ? std::min(velocity.y, 0.0F) : velocity.y;
  }
  leave_ground();
  player_.requests.velocity_y.reset();  // A jump leaves a ladder, or whatever else held the player.
  player_.requests.footing.reset();
  velocity.y = kept - Arc(tuning_).launch_speed(height_of(jump));

  if (kind == Kind::ground) {
    // A jump from a moving platform takes the platform's speed with it.
    velocity.y += player_.platform_speed_y.speed;
    player_.platform_speed_y = {};
    if (player_.platform_speed_x.speed != 0) {
      player_.carried.x = player_.platform_speed_x.speed;
      player_.platform_speed_x = {};
    }
  } else if (kind == Kind::wall) {
    player_.facing = sign(jump.source.normal.x);
    velocity.x = player_.facing * tuning_.wall_kick_speed;
    player_.carried = {};
    player_.blocked = {};
    player_.steering_lock = to_ticks(tuning_.wall_lock_time) - 1;  // This tick is the first.
    if (tuning_.wall_refills) player_.jump.refill_air_jumps();
  }
  limit_speed();
  player_.hanging = true;
  player_.sliding = false;
  player_.thrown = kind == Kind::spring;
  events_.push_back({"jump", player_.feet, jump});
}

// Returns how high the jump goes if it is held. One from the ground may gain from the run-up.
Tiles Controller::height_of(const Jump& jump) const {
  Tiles height = tuning_.jump_height * height_scale(jump.source.kind, tuning_);
  if (jump.source.kind == Kind::ground) {
    const TilesPerSecond top_speed = tuning_.run_speed * tuning_.run_sprint_scale;
    height += tuning_.jump_speed_bonus * std::min(std::abs(player_.velocity.x) / top_speed, 1.0F);
  }
  return height * jump.source.surface.jump_scale;
}

void Controller::throw_up(Vec2 from, Tiles height) {
  force_jump(Kind::spring, from);
  player_.velocity.y = -Arc(tuning_).launch_speed(height);
  limit_speed();
}

void Controller::bounce(Vec2 from) { force_jump(Kind::enemy, from); }

// Starts a jump with no press. It begins at `from`, where the player met the spring or the enemy,
// so that its height does not depend on how fast they were falling.
void Controller::force_jump(Kind kind, Vec2 from) {
  const auto& since = player_.jump.timers();
  if (since.jump == 0) return;  // Two on one tick count as one.

  // Do not launch twice from the same spot. Under a low ceiling, going back there on every tick
  // would trap the player.
  const bool was_just_launched = since.jump == 1 && since.pressed_jump != 1;
  const bool is_same_place = length(from - feet_before_) < 4 * precision_at(from);
  if (was_just_launched && is_same_place && !player_.dash.active()) return;

  go_back_to(from);
  if (player_.dash.active()) player_.velocity.x = player_.dash.direction().x * tuning_.run_speed;
  player_.dash.stop(tuning_);
  const auto outcome = player_.jump.force({kind});
  apply(outcome);
}

// Predicts in how many ticks the player will land, looking as far ahead as the landing grace.
// Ground that has a hazard on it, or gives no jump, does not count: an air jump is better there.
std::optional<Ticks> Controller::ticks_to_landing() const {
  Box box = player_.box();
  Vec2 velocity = player_.world_velocity();
  const TilesPerSecond top_speed = std::max(tuning_.fall_max_speed, velocity.y);
  for (Ticks tick = 1; tick <= to_ticks(tuning_.jump_landing_grace); ++tick) {
    const Tiles drop = Arc(tuning_).fly(velocity.y, player_.hanging, top_speed);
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

// Finds a wall to slide on or kick off, within `reach` to the left (-1) or the right (1).
std::optional<JumpSource> Controller::wall_within(Tiles reach, float side) const {
  constexpr float most_lean = 0.35F;  // the sine of about 20 degrees
  if (!tuning_.wall_enabled) return std::nullopt;
  const auto hit = physics_.cast(player_.box(), {side * reach, 0});
  if (!hit || std::abs(hit->normal.y) > most_lean) return std::nullopt;
  const Surface& surface = physics_.surface(hit->part);
  if (!surface.footing || physics_.is_loose(hit->part)) return std::nullopt;
  return JumpSource{Kind::wall, hit->normal, surface};
}
