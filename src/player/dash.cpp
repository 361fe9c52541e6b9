#include "player/dash.hpp"

#include "player/arc.hpp"

namespace {

// Returns how far a dash has gone after that many ticks.
Tiles covered_after(Ticks ticks, const Tuning& tuning) {
  const float time = to_seconds(ticks) / to_seconds(to_ticks(tuning.dash_duration));
  return tuning.dash_distance * ease(tuning.dash_easing, std::min(time, 1.0F));
}

// `a` and `b` must be among the eight directions, and at most a right angle apart.
float degrees_between(Vec2 a, Vec2 b) {
  if (a == b) return 0;
  return dot(a, b) > 0 ? 45 : 90;
}

}  // namespace

bool Dash::try_start(const Controls& controls, float facing, bool allowed, const Tuning& tuning) {
  if (active() || !allowed) {
    tap_.reset();
    press_age_.reset();
    return false;
  }
  const Vec2 held{controls.x, controls.y};
  const bool tapped = detect_double_tap(controls, tuning);
  if (tapped || controls.pressed(Action::dash)) {
    press_age_ = 0;
    tapped_way_ = tapped ? held : Vec2{};
  } else if (press_age_) {
    ++*press_age_;
    if (*press_age_ > to_ticks(tuning.dash_buffer_time)) press_age_.reset();
  }
  const bool cooling = cooldown_ > 0;
  cooldown_ = std::max(cooldown_ - 1, 0);
  if (!press_age_ || cooling || used_ >= tuning.dash_count) return false;

  Vec2 way = tapped_way_ != Vec2{} ? tapped_way_ : held;
  const bool must_be_level =
      tuning.dash_directions == 2 || (tuning.dash_directions < 8 && way.x != 0);
  if (must_be_level) way.y = 0;
  direction_ = way != Vec2{} ? normalized(way) : Vec2{facing, 0};
  elapsed_ = 0;
  covered_ = 0;
  press_age_.reset();
  ++used_;
  return true;
}

// Keeps track of taps, and returns true on the second one. The first direction must be released in
// between, so that rolling a thumb on to a diagonal does not dash.
bool Dash::detect_double_tap(const Controls& controls, const Tuning& tuning) {
  const Vec2 way{controls.x, controls.y};
  if (tap_) ++tap_->age;
  if (tap_ && tap_->age > to_ticks(tuning.dash_double_tap_window)) tap_.reset();
  const bool pressed = controls.pressed(Action::left) || controls.pressed(Action::right) ||
                       controls.pressed(Action::up) || controls.pressed(Action::down);
  if (!pressed || !tuning.dash_double_tap) {
    const bool tap_is_released = tap_ && dot(tap_->way, way) < dot(tap_->way, tap_->way);
    if (tap_is_released) tap_->released = true;
    return false;
  }
  const std::optional<Tap> first = tap_;
  tap_ = Tap{way};
  if (!first || !first->released || way == Vec2{}) return false;
  const bool opposed = first->way.x * way.x < 0 || first->way.y * way.y < 0;
  if (opposed || degrees_between(first->way, way) > tuning.dash_double_tap_angle) return false;
  tap_.reset();
  return true;
}

// Any distance that the speed cap holds back on one tick is made up on the next.
Vec2 Dash::advance(const Tuning& tuning) {
  ++*elapsed_;
  const Tiles step =
      std::clamp(covered_after(*elapsed_, tuning) - covered_, 0.0F, speed_cap * tick_time);
  covered_ += step;
  return direction_ * step;
}

void Dash::stop(const Tuning& tuning) {
  if (active()) cooldown_ = to_ticks(tuning.dash_cooldown);
  elapsed_.reset();
}

void Dash::hash(Hash& hash) const {
  hash(elapsed_.value_or(-1), press_age_.value_or(-1), tapped_way_, direction_, covered_, cooldown_,
       used_);
  if (tap_) hash(tap_->way, tap_->age, tap_->released);
}

TilesPerSecond peak_dash_speed(const Tuning& tuning) {
  Tiles longest = 0;
  for (Ticks tick = 0; tick < to_ticks(tuning.dash_duration); ++tick) {
    longest = std::max(longest, covered_after(tick + 1, tuning) - covered_after(tick, tuning));
  }
  return longest / tick_time;
}
