#include "tools/workbench/presses.hpp"

std::string in_milliseconds(Ticks ticks) {
  return fmt::format("{:.0f} ms", to_seconds(ticks) * 1000);
}

std::string Press::why_lost() const {
  // If the press missed both windows, name the one that it missed by less.
  constexpr Ticks never = 1000;
  const Ticks late = coyote_needed.value_or(never) - rules.coyote;
  const Ticks early = buffer_needed.value_or(never) - rules.buffer;
  if (coyote_needed && late > 0 && (late <= early || early <= 0)) {
    return fmt::format("{} after {}coyote time ended", in_milliseconds(late),
                       left_wall ? "the wall's " : "");
  }
  if (buffer_needed && early > 0) return in_milliseconds(early) + " too early for the buffer";
  switch (obstacle) {
    case Obstacle::throttle: return "inside jump.throttle, for longer than the buffer";
    case Obstacle::bad_ground: return "this ground gives no jump";
    case Obstacle::next_press: return "the next press took its place";
    case Obstacle::death: return "a death came first";
    case Obstacle::new_attempt: return "a retry or a passage came first";
    case Obstacle::air: break;
  }
  return "in the air, with no air jump left";
}

void Presses::save_previous(const World& world) {
  logic_ = world.player().jump;
  rules_ = world.controller().jump_rules();
  attempt_ = world.state().attempt;
  grounded_ = world.player().ground.has_value();
  dead_ = world.dead();
}

void Presses::record_tick(const World& world, bool by_hand) {
  // One tick can lose two presses: the one that was waiting, and then a new one.
  auto losses = std::ranges::count(world.events(), "lost_press", &Event::type);
  const auto stop_tracking = [&](Press::Obstacle obstacle) {
    const bool was_waiting = tracking_last_ && all.back().fate == Press::Fate::waiting;
    tracking_last_ = false;
    if (!was_waiting) return;
    all.back().fate = losses > 0 ? Press::Fate::lost : Press::Fate::jumped;  // by a spring
    all.back().obstacle = obstacle;
    --losses;
  };
  const bool is_new_attempt = world.state().attempt != attempt_;
  if (is_new_attempt || dead_) stop_tracking(Press::Obstacle::new_attempt);
  const bool has_moved = is_new_attempt || !dead_;
  if (has_moved && world.player().pressed_jump && world.state().controls.pressed(Action::jump)) {
    stop_tracking(Press::Obstacle::next_press);
    add_press(world, by_hand);
  }
  if (tracking_last_) {
    Press& press = all.back();
    update_fate(world, press, losses > 0);
    const bool unused = press.fate == Press::Fate::waiting || press.fate == Press::Fate::lost;
    const bool recent = world.tick() + 1 - press.tick < widest_window;
    tracking_last_ =
        press.fate == Press::Fate::waiting || (unused && recent && !press.buffer_needed);
  }
  save_previous(world);
}

void Presses::add_press(const World& world, bool by_hand) {
  Press press{.tick = world.tick(), .place = world.player().box().center(), .rules = rules_};
  press.by_hand = by_hand;
  press.room = world.state().visit.room;
  press.feet = world.player().feet;
  press.left_wall = logic_.last_footing().kind == JumpSource::Kind::wall;
  const auto& since = logic_.timers();
  if (since.lost_footing && *since.lost_footing < widest_window) {
    press.coyote_needed = *since.lost_footing + 1;
  }
  if (grounded_ && !logic_.has_footing()) press.obstacle = Press::Obstacle::bad_ground;
  const bool had_a_jump = logic_.has_footing() || logic_.air_jumps_left(rules_) > 0;
  if (since.pressed_jump && *since.pressed_jump < rules_.throttle && had_a_jump) {
    press.obstacle = Press::Obstacle::throttle;
  }
  all.push_back(press);
  tracking_last_ = true;
}

void Presses::update_fate(const World& world, Press& press, bool is_lost) const {
  const auto& logic = world.player().jump;
  if (press.fate == Press::Fate::waiting && is_lost) {
    press.fate = Press::Fate::lost;
    if (world.dead()) press.obstacle = Press::Obstacle::death;
  }
  if (press.fate == Press::Fate::lost) {
    const bool has_landed = logic.has_footing() && !logic_.has_footing() && !world.dead();
    if (has_landed) press.buffer_needed = world.tick() + 1 - press.tick;
    return;
  }
  if (logic.timers().press) return;  // It is still in the buffer.
  for (const Event& event : world.events()) {
    const auto* jump = std::get_if<Jump>(&event.detail);
    if (jump == nullptr || press.fate != Press::Fate::waiting) continue;
    press.fate = jump->timing == JumpTiming::extra ? Press::Fate::air_jump : Press::Fate::jumped;
    if (jump->timing != JumpTiming::buffered) continue;
    press.buffer_needed = world.tick() - press.tick;
    press.coyote_needed.reset();
  }
}

std::optional<Ticks> need_of(const Press& press, Need need) {
  const bool counts = press.by_hand && (need != &Press::coyote_needed || !press.left_wall);
  return counts ? press.*need : std::nullopt;
}

std::optional<Advice> advise(const std::vector<Press>& presses, Need need, Ticks window) {
  constexpr Ticks longest_advised = ticks_per_second / 4;  // Longer windows start to feel wrong.
  std::vector<Ticks> needs;
  for (const Press& press : presses) {
    const auto ticks = need_of(press, need);
    if (press.fate == Press::Fate::lost && ticks > window) needs.push_back(*ticks);
  }
  if (needs.empty()) return std::nullopt;
  std::ranges::sort(needs);
  const auto beyond = std::ranges::upper_bound(needs, std::max(longest_advised, needs.front()));
  return Advice{*std::prev(beyond), static_cast<int>(beyond - needs.begin()),
                static_cast<int>(needs.size())};
}
