#include "tools/workbench/wording.hpp"

#include <algorithm>
#include <cctype>

#include "core/error.hpp"
#include "core/text.hpp"
#include "core/ticks.hpp"

namespace {

struct Naming {
  std::string_view key;
  std::string_view label;        // at most 19 letters, to fit beside its slider
  std::string_view other_names;  // what a designer might search for
};

// A tunable that is not listed here goes by its own name.
constexpr Naming namings[] = {
    {"jump.buffer_time", "Jump buffer", "input early forgiveness grace window"},
    {"jump.coyote_time", "Coyote time", "ledge late forgiveness grace window"},
    {"jump.air_jumps", "Air jumps", "double jump triple multi extra"},
    {"jump.height", "Jump height", "high apex peak"},
    {"jump.time_to_apex", "Time to the top", "gravity floaty snappy duration peak"},
    {"jump.speed_bonus", "Run-up bonus", "running jump momentum mario"},
    {"jump.air_height_scale", "Air jump height", "double jump"},
    {"jump.wall_height_scale", "Wall jump height", ""},
    {"jump.stomp_height_scale", "Stomp bounce", "goomba"},
    {"jump.cut", "Speed after release", "variable height short hop tap cutoff"},
    {"jump.release_gravity", "Release gravity",
     "variable height short hop tap low jump multiplier"},
    {"jump.steady_time", "Steady rise", "variable height hold boost"},
    {"jump.min_rise", "Shortest rise", "minimum short hop tap"},
    {"jump.rise_limit", "Longest rise", "maximum hold"},
    {"jump.throttle", "Time between jumps", "cooldown spam"},
    {"jump.reset_velocity", "Replace rise speed", "additive"},
    {"jump.apex_gravity", "Hang gravity", "hang time float peak modifier"},
    {"jump.apex_zone", "Hang zone", "hang time float peak threshold"},
    {"jump.landing_grace", "Save the air jump", "double jump"},
    {"jump.corner_correction", "Corner correction", "ceiling nudge bonk"},
    {"jump.ledge_catch", "Ledge catch", "assist mantle"},
    {"run.speed", "Run speed", "walk move max"},
    {"run.sprint_scale", "Sprint", "run button boost"},
    {"run.acceleration_time", "Time to top speed", "ramp"},
    {"run.braking_time", "Time to stop", "friction deceleration slippery"},
    {"run.turning_time", "Time to turn", "skid"},
    {"run.coasting_time", "Coasting time", "momentum overspeed"},
    {"run.air_control", "Air control", "steering drift"},
    {"run.air_braking_scale", "Air braking", "momentum inertia drag friction"},
    {"run.air_turning_scale", "Air turning", "momentum inertia steering"},
    {"run.resume_time", "Keep speed for", "momentum retention"},
    {"run.step_height", "Step height", "stairs"},
    {"fall.gravity_scale", "Fall gravity", "heavy floaty weight multiplier"},
    {"fall.max_speed", "Top fall speed", "terminal velocity"},
    {"fall.fast_scale", "Fast fall", "dive"},
    {"wall.enabled", "Wall jumps", ""},
    {"wall.slide_speed", "Slide speed", "cling friction"},
    {"wall.speedup_time", "Slide speed-up", "acceleration"},
    {"wall.kick_speed", "Wall jump push", ""},
    {"wall.reach", "Wall jump reach", ""},
    {"wall.coyote_time", "Wall coyote time", "wall jump"},
    {"wall.lock_time", "Steering lock", "wall jump"},
    {"wall.refills", "Refill air jumps", "double jump"},
    {"dash.enabled", "Dash", ""},
    {"dash.distance", "Dash distance", "length"},
    {"dash.duration", "Dash time", "speed"},
    {"dash.easing", "Dash curve", ""},
    {"dash.directions", "Dash directions", "horizontal"},
    {"dash.count", "Air dashes", "double dash"},
    {"dash.cooldown", "Dash cooldown", ""},
    {"dash.buffer_time", "Dash buffer", ""},
    {"dash.corner_correction", "Dash round corners", ""},
    {"platform.momentum_time", "Platform boost", "lift inherit"},
    {"player.width", "Body width", "hitbox size"},
    {"player.height", "Body height", "hitbox size"},
    {"player.hurt_margin", "Graze margin", "hurtbox hitbox forgiveness spikes"},
    {"camera.view_height", "View height", "zoom"},
    {"camera.dead_zone", "Dead zone across", "deadzone window"},
    {"camera.look_ahead", "Look ahead", "lookahead lead"},
    {"camera.lag", "Lag", "smoothing damping lerp"},
    {"camera.vertical_dead_zone", "Dead zone up, down", "deadzone window"},
    {"camera.vertical_lag_scale", "Lag up and down", "smoothing damping lerp"},
    {"camera.vertical_offset", "Offset down", ""},
    {"camera.follows_jumps", "Follow jumps", "platform snapping"},
    {"camera.look_down", "Look down", "peek"},
    {"camera.look_up", "Look up", "peek"},
    {"camera.rail_blend_time", "Blend on to a rail", ""},
    {"juice.jump_stretch", "Jump stretch", "squash"},
    {"juice.land_squash", "Landing squash", "stretch"},
    {"juice.run_lean", "Lean into a run", "tilt"},
    {"juice.hit_stop", "Hit-stop", "hitstop freeze frames pause"},
    {"assist.air_jumps", "Extra air jumps", "double jump"},
    {"assist.invincible", "Invincible", "god mode"},
};

Naming naming_of(const Tunable& row) {
  const auto* found = std::ranges::find(namings, row.key, &Naming::key);
  return found == std::end(namings) ? Naming{} : *found;
}

bool is_shown_in_milliseconds(const Tunable& row) {
  return row.unit == Unit::seconds && row.max <= 5;
}

// Returns how many of `word` make one of the tunable's own unit, or 0 if that is not a unit of it.
float per_unit(const Tunable& row, std::string_view word) {
  const auto is_one_of = [&](std::string_view words) {
    return std::ranges::count(split_words(words), word) > 0;
  };
  if (word.empty()) return 1;
  switch (row.unit) {
    case Unit::seconds:
      if (is_one_of("ms millisecond milliseconds")) return 1000;
      if (is_one_of("tick ticks frame frames")) return ticks_per_second;
      return is_one_of("s sec second seconds") ? 1 : 0;
    case Unit::tiles: return is_one_of("tile tiles") ? 1 : 0;
    case Unit::speed: return is_one_of("tiles/s") ? 1 : 0;
    case Unit::degrees: return is_one_of("deg degree degrees °") ? 1 : 0;
    case Unit::spin: return is_one_of("deg/s degrees/s") ? 1 : 0;
    case Unit::share: return word == "%" ? 100.0F : static_cast<float>(word == "x");
    case Unit::ways: return word == "ways" ? 1 : 0;
    default: return 0;
  }
}

}  // namespace

std::string label_of(const Tunable& row) {
  const Naming naming = naming_of(row);
  std::string label = naming.label.empty() ? with_spaces(row.name) : std::string(naming.label);
  label[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(label[0])));
  return label;
}

bool matches_search(const Tunable& row, std::string_view search) {
  const std::string wanted = lower_case(search);
  const std::vector<std::string_view> words = split_words(wanted, " -");
  if (words.empty()) return true;
  const std::string text = lower_case(
      fmt::format("{} {} {} {}", row.key, label_of(row), naming_of(row).other_names, row.help));
  // A word must begin where one of the text's does, or "hang" would find "change".
  return std::ranges::all_of(words, [&](std::string_view word) {
    std::size_t at = text.find(word);
    while (at != std::string::npos && at > 0 && text[at - 1] >= 'a' && text[at - 1] <= 'z')
      at = text.find(word, at + 1);
    return at != std::string::npos;
  });
}

std::string with_unit(const Tunable& row, float value) {
  if (is_shown_in_milliseconds(row)) return fmt::format("{:.4g} ms", value * 1000);
  switch (row.unit) {
    case Unit::seconds: return fmt::format("{:.4g} s", value);
    case Unit::tiles: return fmt::format("{:.4g} tile{}", value, value == 1 ? "" : "s");
    case Unit::speed: return fmt::format("{:.4g} tiles/s", value);
    case Unit::degrees: return fmt::format("{:.4g} degrees", value);
    case Unit::spin: return fmt::format("{:.4g} degrees/s", value);
    case Unit::share: return fmt::format("x {:.4g}", value);
    case Unit::easing: return with_spaces(easing_names[static_cast<std::size_t>(value)]);
    case Unit::ways: return fmt::format("{} ways", value);
    case Unit::flag: return value != 0 ? "on" : "off";
    case Unit::count:
    case Unit::number: break;
  }
  return fmt::format("{}", value);
}

float parse_typed(const Tunable& row, std::string_view typed) {
  std::string text = lower_case(trimmed(typed));
  if (row.unit == Unit::easing) {
    std::ranges::replace(text, ' ', '_');
    return row.parse(text);
  }
  std::ranges::replace(text, ',', '.');
  if (row.unit == Unit::share && text.starts_with('x')) text.erase(0, 1);
  const std::size_t unit_at = std::min(text.find_first_not_of(" +-.0123456789"), text.size());
  const std::optional<float> number = parse_float(text.substr(0, unit_at));
  const std::string_view word = trimmed(std::string_view(text).substr(unit_at));
  float divisor = per_unit(row, word);

  // A bare number is in seconds. If it is too large for that, it is in milliseconds, as long as it
  // then comes to at least one tick.
  const bool is_too_long = word.empty() && is_shown_in_milliseconds(row) && number > row.max;
  if (is_too_long && *number >= 1000 * tick_time / 2) divisor = 1000;

  try {
    if (number && divisor != 0) return row.parse(fmt::format("{:.6f}", *number / divisor));
  } catch (const Error&) {  // NOLINT(bugprone-empty-catch)
    // The message below gives the range as the slider shows it.
  }
  std::string range =
      fmt::format("from {} to {}", with_unit(row, row.min), with_unit(row, row.max));
  if (row.unit == Unit::count) range = "a whole number " + range;
  if (row.unit == Unit::ways) range = row.range();
  fail("{} cannot be '{}'. It must be {}.", label_of(row), trimmed(typed), range);
}
