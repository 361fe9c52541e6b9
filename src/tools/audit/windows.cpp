#include "tools/audit/windows.hpp"

namespace {

constexpr std::size_t most_jumps_in_a_crossing = 60;
constexpr std::size_t likeliest_flights = 3;

// Every tick is tried until a window is this wide, and every sixth after that.
constexpr Ticks exactly_wide = 30;
constexpr Ticks exactly_wide_in_long_flight = 12;

// In a window narrower than this, mend() tries that many small changes to a flight that fails.
constexpr Ticks worth_mending = 9;
constexpr int most_tweaks = 60;

// A jump that can wait for ever is still shown being made this soon after its window opens.
constexpr Ticks latest_middle = 20;

bool is_long(const Trial& trial) { return trial.inputs.size() > 90; }

// Returns the same crossing, with everything before one of its jumps made part of the approach.
Crossing from_take_off(const Crossing& crossing, std::size_t index) {
  const Ticks press = crossing.trial.take_offs[index].press;
  if (press == 0) return crossing;
  Crossing rest = crossing;
  rest.start += press;
  Inputs& before = rest.approach.inputs;
  before = crossing.inputs();
  before.resize(rest.start);
  // Jump was let go only so as to press it again, so it stays down if the press comes later.
  if (rest.start > 1 && before[rest.start - 2].holds(Action::jump))
    before.back().hold(Action::jump);
  if (index > 0)
    rest.approach.earliest = crossing.start + crossing.trial.take_offs[index - 1].press + 2;

  Trial& trial = rest.trial;
  trial.inputs.erase(trial.inputs.begin(), trial.inputs.begin() + press);
  if (!trial.path.empty()) trial.path.erase(trial.path.begin(), trial.path.begin() + press);
  std::erase_if(trial.take_offs, [&](const TakeOff& one) { return one.press < press; });
  for (TakeOff& take_off : trial.take_offs) take_off.press -= press;
  return rest;
}

// How far a trial kept to a path before it strayed.
struct PathProgress {
  Ticks along = 0;  // an index into the path
  Ticks tick = 0;   // the trial's own tick there
};

PathProgress progress_along(const std::vector<Vec2>& path, const Trial& trial) {
  PathProgress furthest;
  for (Ticks tick = 0; tick < std::ssize(trial.path); ++tick) {
    const Ticks end = std::min(furthest.along + 20, static_cast<Ticks>(path.size()));
    for (Ticks along = furthest.along + 1; along < end; ++along) {
      if (length(path[along] - trial.path[tick]) <= 0.8F) furthest = {along, tick};
    }
  }
  return furthest;
}

}  // namespace

Inputs Crossing::inputs() const {
  Inputs all = approach.before(start, trial.begins_with_jump());
  all.insert(all.end(), trial.inputs.begin(), trial.inputs.end());
  return all;
}

WindowMeter::WindowMeter(Runner& runner, const Footholds& footholds, TrialRules rules, Care care)
    : runner_(runner), footholds_(footholds), rules_(rules), care_(care) {}

Sliced<std::vector<JumpWindow>> WindowMeter::measure(const Crossing& crossing) {
  std::vector<JumpWindow> windows;
  if (crossing.trial.take_offs.empty()) co_return windows;
  const Crossing first = from_take_off(crossing, 0);
  std::optional<JumpWindow> window = co_await widest_near(first);
  while (window && windows.size() < most_jumps_in_a_crossing) {
    windows.push_back(std::move(*window));
    window = co_await best_next_window(windows.back());
  }
  co_return windows;
}

// Measures the window of the next jump in a crossing, if there is one. That depends on when the
// jump before it was made and on the steering in between, so this tries a few and keeps the best.
Sliced<std::optional<JumpWindow>> WindowMeter::best_next_window(const JumpWindow& before) {
  std::optional<JumpWindow> best;
  const std::size_t jumps_left = before.middle.trial.take_offs.size();
  if (jumps_left < 2) co_return best;
  std::vector<const Crossing*> choices{&before.middle};
  if (care_ == Care::exact) choices.insert(choices.end(), {&before.latest, &before.earliest});
  // The longer the chain, the more each try costs, and so the sooner a window is good enough.
  const bool is_kick = before.middle.trial.take_offs[1].source == JumpSource::Kind::wall;
  Ticks enough = roughly_wide;
  if (care_ == Care::exact && jumps_left == 2) enough = is_kick ? ticks_per_second : exactly_wide;
  for (const Crossing* choice : choices) {
    if (choice->trial.take_offs.size() != jumps_left) continue;
    if (best && best->ticks >= enough) break;
    const Crossing next = from_take_off(*choice, 1);
    JumpWindow window = co_await widest_near(next);
    if (!best || window.ticks > best->ticks) best = std::move(window);
    if (best->ticks >= enough) break;
    const std::optional<Crossing> steady = co_await with_steady_approach(*choice);
    if (!steady) continue;
    window = co_await widest_near(*steady);
    if (window.ticks > best->ticks) best = std::move(window);
  }
  co_return best;
}

// Looks for a crossing's second jump again, with jump and one direction held all the way to it.
Sliced<std::optional<Crossing>> WindowMeter::with_steady_approach(const Crossing& before) {
  const std::vector<TakeOff>& take_offs = before.trial.take_offs;
  Crossing next = from_take_off(before, 1);
  const bool is_kick = take_offs[1].source == JumpSource::Kind::wall;
  const float side = is_kick ? -take_offs[1].side : sign(take_offs[1].feet.x - take_offs[0].feet.x);
  const Input steady = with(running(runner_.world(), side), Action::jump);
  const auto between = std::span(next.approach.inputs).subspan(before.start);
  if (std::ranges::count(between, steady) == std::ssize(between)) co_return std::nullopt;
  std::ranges::fill(between, steady);

  RunUp run_up(runner_, footholds_, next.approach, rules_for(next));
  for (const Ticks delay : {0, 6, -6}) {
    std::optional<Trial> trial = co_await try_tick(run_up, next.start + delay, next.trial, 0, true);
    if (!trial) continue;
    next.start += delay;
    next.trial = std::move(*trial);
    co_return next;
  }
  co_return std::nullopt;
}

// Allows two more jumps than the crossing has, which a press at the edge of its window may need.
TrialRules WindowMeter::rules_for(const Crossing& crossing) const {
  TrialRules rules = rules_;
  rules.most_jumps = crossing.trial.take_offs.size() + 2;
  return rules;
}

// Returns how many ticks to move the press by, once the window is known to be `width` wide.
Ticks WindowMeter::stride_at(Ticks width, const Crossing& crossing) const {
  if (care_ == Care::rough) return width < 6 ? 3 : 5;
  if (is_long(crossing.trial) && width >= exactly_wide_in_long_flight) return 6;
  return width < exactly_wide ? 1 : 6;
}

// Measures the window of the jump that a crossing begins with. A jump that only just catches a
// ledge can fail on one tick and work on the next, so this also looks for a wider window just
// beyond each edge.
Sliced<JumpWindow> WindowMeter::widest_near(const Crossing& crossing) {
  RunUp run_up(runner_, footholds_, crossing.approach, rules_for(crossing));
  const JumpWindow first = co_await widen(run_up, crossing);
  JumpWindow best = first;
  const Ticks enough = is_long(crossing.trial) ? exactly_wide_in_long_flight : exactly_wide;
  for (const Ticks way : {1, -1}) {
    Crossing edge = way > 0 ? first.latest : first.earliest;
    for (Ticks beyond = 2;
         beyond <= 4 && care_ == Care::exact && best.ticks < enough && !runner_.effort().stopped;
         ++beyond) {
      Crossing other = edge;
      other.start += way * beyond;
      other.trial = run_up.fly(other.start, {edge.trial.inputs});
      co_await runner_.effort().pause();
      if (!other.trial.reached || !other.trial.begins_with_jump()) continue;
      JumpWindow window = co_await widen(run_up, other);
      edge = way > 0 ? window.latest : window.earliest;
      beyond = 1;
      if (window.ticks > best.ticks) best = std::move(window);
    }
  }
  co_return best;
}

// Measures the unbroken run of presses round that of a crossing.
Sliced<JumpWindow> WindowMeter::widen(RunUp& run_up, const Crossing& crossing) {
  std::map<Ticks, Trial> trials{{crossing.start, crossing.trial}};
  const auto width = [&] { return trials.rbegin()->first - trials.begin()->first + 1; };
  const Ticks widest = care_ == Care::rough ? roughly_wide : longest_window;
  for (const Ticks way : {-1, 1}) {
    // A stride that fails is halved, so that the edge is found to the tick.
    Ticks failed_at = widest;  // how far beyond the edge the nearest failure is
    while (width() < widest && failed_at > 1) {
      const Ticks stride =
          std::min({stride_at(width(), crossing), failed_at / 2, widest - width()});
      const auto& edge = way < 0 ? *trials.begin() : *trials.rbegin();
      const Ticks press = edge.first + way * stride;
      const bool tries_hard =
          care_ == Care::exact ? width() < roughly_wide || !is_long(crossing.trial) : width() < 4;
      std::optional<Trial> trial =
          co_await try_tick(run_up, press, edge.second, way * stride, tries_hard);
      const bool is_tight = care_ == Care::exact && width() < worth_mending;
      if (!trial && is_tight && edge.second.take_offs.size() + edge.second.dashes > 1)
        trial = co_await mend(run_up, press, edge.second);
      if (trial) {
        trials[press] = std::move(*trial);
        if (failed_at != widest) failed_at -= stride;
      } else {
        failed_at = stride;
        if (care_ == Care::rough && width() > 6) break;
      }
    }
  }

  // Of the presses that need the fewest jumps afterward, the middle is the one nearest halfway.
  const Ticks halfway = trials.begin()->first + std::min(width() / 2, latest_middle);
  const auto middle = std::ranges::min_element(trials, {}, [&](const auto& one) {
    return std::pair(one.second.take_offs.size(), std::abs(one.first - halfway));
  });
  const auto as_crossing = [&](const std::pair<const Ticks, Trial>& one) {
    return Crossing{crossing.approach, one.first, one.second, crossing.kind};
  };
  co_return JumpWindow{width(), as_crossing(*middle), as_crossing(*trials.begin()),
                       as_crossing(*trials.rbegin())};
}

// Returns a trial in which a press on that tick jumps and gets across, if one can be found. First
// it tries the inputs of `like`, whose press was `step` ticks earlier, and then similar flights.
Sliced<std::optional<Trial>> WindowMeter::try_tick(RunUp& run_up, Ticks press, const Trial& like,
                                                   Ticks step, bool tries_hard) {
  if (press < run_up.approach().earliest || runner_.effort().stopped) co_return std::nullopt;
  const Flight same{like.inputs};
  std::vector<Flight> flights{same};
  for (std::size_t i = 0; i < flights.size() && (tries_hard || i < likeliest_flights); ++i) {
    Trial trial = run_up.fly(press, flights[i]);
    co_await runner_.effort().pause();
    if (!trial.begins_with_jump()) break;  // No flight will change that.
    if (trial.reached) co_return trial;
    if (i > 0) continue;
    const Heading heading = heading_for(runner_.world(), like.take_offs[0].side, *like.reached);
    flights = flights_like(like, step, heading);
  }
  co_return std::nullopt;
}

// A player corrects a long flight as it goes. This does the same by small changes near where a
// trial strays from one that worked, keeping each change that gets further.
Sliced<std::optional<Trial>> WindowMeter::mend(RunUp& run_up, Ticks press, const Trial& like) {
  Flight best{like.inputs};
  PathProgress progress;
  for (int tweak = 0; tweak < most_tweaks && !runner_.effort().stopped; ++tweak) {
    Flight flight = best;
    if (tweak > 0) flight.inputs = tweaked(best.inputs, progress.tick, press * most_tweaks + tweak);
    Trial trial = run_up.fly(press, flight);
    co_await runner_.effort().pause();
    if (!trial.begins_with_jump()) break;
    if (trial.reached) co_return trial;
    const PathProgress further = progress_along(like.path, trial);
    if (further.along < progress.along) continue;
    progress = further;
    best = std::move(flight);
  }
  co_return std::nullopt;
}
