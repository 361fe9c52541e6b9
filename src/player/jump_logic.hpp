// Decides when a jump happens, never how: buffering, coyote time, air jumps and variable height.
// It needs the standard library alone, so another game can lift it out.
//
// `Source` describes what was jumped from. An air jump has the source `Source{}`. Each tick:
//
//   if (button_went_down) act_on(logic.press(rules));
//   act_on(logic.tick(rules, button_is_down));
//   ...move the body...
//   on_ground ? logic.set_footing(ground) : logic.clear_footing();
//
// The rules are passed in, not kept, so a change applies at once and a copy is a snapshot.
// Between ticks, the queries describe what the coming tick would do.
#pragma once

#include <algorithm>
#include <optional>
#include <utility>

// Times are in ticks, and 0 turns a window off.
struct JumpRules {
  int buffer = 9;         // a press waits this long for a chance to jump
  int coyote = 6;         // lost footing still serves for this long
  int air_jumps = 1;      // between one footing and the next
  int throttle = 6;       // the least time between two pressed jumps
  int min_rise = 0;       // letting go cannot end the rise before this
  int rise_limit = 30;    // the rise ends by itself after this
  int landing_grace = 0;  // a press this close to a landing waits for it, and saves the air jump
};

enum class JumpTiming { immediate, buffered, coyote, extra, forced };

template <class Source>
class JumpLogic {
 public:
  struct Started {
    JumpTiming timing = JumpTiming::immediate;
    Source source{};
    int air_jumps = 0;  // used since the last refill, this one included
  };

  // Every rise ends exactly once. If both are set, it is the earlier jump's rise that ended.
  struct Outcome {
    bool rise_ended = false;
    std::optional<Started> started;
  };

  // Counts of ticks since something; empty if it has not happened, or is spent.
  struct Timers {
    std::optional<int> press;
    std::optional<int> lost_footing;
    std::optional<int> jump;
    std::optional<int> pressed_jump;
  };

  enum class Refill { no, yes };

  // Jumps now, or buffers the press in place of any earlier one.
  Outcome press(const JumpRules& rules) {
    since_.press = 0;
    return try_press(rules);
  }

  // A spring or a stomp. It spends the buffer and coyote time, and refills nothing.
  Outcome force(Source source) { return start(JumpTiming::forced, std::move(source)); }

  // At a ceiling, at the top of the arc, or on landing.
  Outcome end_rise() { return {.rise_ended = std::exchange(rising_, false)}; }

  void refill_air_jumps() { air_jumps_used_ = 0; }

  void set_footing(Source source, Refill refill = Refill::yes) {
    source_ = std::move(source);
    has_footing_ = true;
    since_.lost_footing.reset();
    if (refill == Refill::yes) refill_air_jumps();
  }

  // Opens the coyote window, unless it was a jump that took the footing.
  void clear_footing() {
    if (std::exchange(has_footing_, false)) since_.lost_footing = 0;
  }

  // For the landing grace: in how many ticks there will be footing, if that is known.
  void expect_landing(std::optional<int> ticks) { landing_in_ = ticks; }

  // Ends a rise that is over, fires a buffered press that can now jump, and lets time pass.
  Outcome tick(const JumpRules& rules, bool held) {
    // A rise lasts at least a tick, so a press let go in the buffer hops as a tap does.
    const int longest = held ? rules.rise_limit : std::min(rules.min_rise, rules.rise_limit);
    const bool ended = since_.jump >= std::max(longest, 1) && end_rise().rise_ended;
    Outcome outcome = buffered(rules) ? try_press(rules) : Outcome{};
    outcome.rise_ended = outcome.rise_ended || ended;

    for (auto* timer : {&since_.press, &since_.lost_footing, &since_.jump, &since_.pressed_jump}) {
      if (*timer) *timer = std::min(**timer + 1, longest_count);
    }
    if (!buffered(rules)) since_.press.reset();
    return outcome;
  }

  bool has_footing() const { return has_footing_; }
  bool rising() const { return rising_; }
  bool in_coyote_time(const JumpRules& rules) const { return coyote_left(rules) > 0; }
  bool buffered(const JumpRules& rules) const { return buffer_left(rules) > 0; }

  // Whether a press now would jump at once.
  bool can_jump(const JumpRules& rules) const { return timing_for(0, rules).has_value(); }

  std::optional<int> ticks_since_jump() const { return since_.jump; }
  int air_jumps_used() const { return air_jumps_used_; }
  int air_jumps_left(const JumpRules& rules) const {
    return std::max(0, rules.air_jumps - air_jumps_used_);
  }
  int coyote_left(const JumpRules& rules) const {
    return since_.lost_footing ? std::max(0, rules.coyote - *since_.lost_footing) : 0;
  }
  int buffer_left(const JumpRules& rules) const {
    return since_.press ? std::max(0, rules.buffer + 1 - *since_.press) : 0;
  }
  const Source& last_footing() const { return source_; }
  const Timers& timers() const { return since_; }

 private:
  static constexpr int longest_count = 1 << 30;

  // The heart of it: what a press of that age may do, in order of preference.
  std::optional<JumpTiming> timing_for(int age, const JumpRules& rules) const {
    if (since_.pressed_jump && *since_.pressed_jump < rules.throttle) return std::nullopt;
    if (has_footing_) return age == 0 ? JumpTiming::immediate : JumpTiming::buffered;
    if (in_coyote_time(rules)) return JumpTiming::coyote;
    if (landing_in_ && *landing_in_ <= std::min(rules.landing_grace, rules.buffer - age)) {
      return std::nullopt;
    }
    if (air_jumps_left(rules) > 0) return JumpTiming::extra;
    return std::nullopt;
  }

  Outcome try_press(const JumpRules& rules) {
    const std::optional<JumpTiming> timing = timing_for(*since_.press, rules);
    if (!timing) return {};
    since_.pressed_jump = 0;
    if (*timing != JumpTiming::extra) return start(*timing, source_);
    ++air_jumps_used_;
    return start(*timing, Source{});
  }

  Outcome start(JumpTiming timing, Source source) {
    since_ = {.jump = 0, .pressed_jump = since_.pressed_jump};
    has_footing_ = false;
    landing_in_.reset();
    return {.rise_ended = std::exchange(rising_, true),
            .started = Started{timing, std::move(source), air_jumps_used_}};
  }

  Source source_{};
  Timers since_;
  std::optional<int> landing_in_;
  int air_jumps_used_ = 0;
  bool has_footing_ = false;
  bool rising_ = false;
};
