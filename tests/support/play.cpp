#include "support/play.hpp"

#include "core/text.hpp"
#include "tuning/tuning_file.hpp"

Frame frame_of(const World& world) {
  const Player& player = world.player();
  return {world.tick(), player.feet,   player.world_velocity(), player.ground.has_value(),
          world.hash(), world.events()};
}

std::vector<Ticks> Run::ticks_of(std::string_view event) const {
  std::vector<Ticks> ticks;
  for (const Frame& frame : frames) {
    ticks.insert(ticks.end(), std::ranges::count(frame.events, event, &Event::type), frame.tick);
  }
  return ticks;
}

Ticks Run::first_airborne() const {
  const auto found = std::ranges::find(frames, false, &Frame::grounded);
  return found == frames.end() ? -1 : found->tick;
}

std::vector<Jump> Run::jumps() const {
  std::vector<Jump> found;
  for (const Frame& frame : frames) {
    for (const Event& event : frame.events) {
      if (const auto* jump = std::get_if<Jump>(&event.detail)) found.push_back(*jump);
    }
  }
  return found;
}

std::string Run::timings() const {
  std::string words;
  for (const Jump& jump : jumps()) words += fmt::format("{} ", name_of(jump.timing));
  return std::string(trimmed(words));
}

std::optional<Cause> Run::death() const {
  for (const Frame& frame : frames) {
    for (const Event& event : frame.events) {
      if (const auto* cause = std::get_if<Cause>(&event.detail)) return *cause;
    }
  }
  return std::nullopt;
}

const Frame& Run::apex(Ticks from) const {
  return *std::ranges::min_element(frames.begin() + from, frames.end(), {},
                                   [](const Frame& frame) { return frame.feet.y; });
}

TuningSources test_tuning(std::string_view sets) {
  static const Overrides file = read_tuning(test_data("tuning.toml"));
  TuningSources sources{.file = file};
  for (const auto word : split_words(sets)) {
    const auto [row, value] = parse_override(word);
    sources.flags[row] = value;
  }
  return sources;
}

float random_value(Dice& dice, const Tunable& row) {
  if (dice.one_in(4)) return dice.one_in(2) ? row.min : row.max;
  if (row.unit == Unit::ways) return 4;
  const float value = std::clamp(dice.between(row.min, row.max), row.min, row.max);
  return row.unit == Unit::count || row.unit == Unit::flag || row.unit == Unit::easing
             ? std::round(value)
             : value;
}

Input random_input(Dice& dice) {
  Input input;
  for (const ActionInfo& info : all_actions) {
    if (dice.one_in(info.action == Action::right || info.action == Action::jump ? 2 : 4))
      input.hold(info.action);
  }
  return input;
}

Script script_of(std::string text) {
  std::ranges::replace(text, ';', '\n');
  return parse_script(text, "script");
}

Run play(const Course& course, const std::string& script, std::string_view sets) {
  Session session(course.stage, test_tuning(sets), script_of(script));
  Run run{{frame_of(session.world())}};
  while (!session.world().finished() && session.advance_script()) {
    session.step();
    run.frames.push_back(frame_of(session.world()));
  }
  return run;
}

std::optional<Jump> last_jump(const Session& session) {
  const std::vector<Jump> jumps = play(session.stage(), session.recording().text()).jumps();
  return jumps.empty() ? std::nullopt : std::optional(jumps.back());
}
