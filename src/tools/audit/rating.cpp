// The part of WayPlanner that tries crossings and compares them.
#include "tools/audit/way_planner.hpp"

namespace {

// A jump costs 1, and 2 if its window is this small. Below that, its cost soon outweighs all else.
constexpr float fair_window = 14;
constexpr float dash_cost = 2.5F;
constexpr float walking_cost = 0.001F;
constexpr float cost_leeway = 0.5F;  // footholds whose costs differ by less are as good

constexpr std::size_t most_crossings_kept = 3;
constexpr std::size_t most_new_grounds = 8;

float cost_of_window(Ticks window) {
  const float tightness = fair_window / static_cast<float>(window);
  return 1 + tightness * tightness;
}

// Returns an opening with a third of the presses, for flights that take longer to try.
Opening thinned(Opening opening) {
  const std::vector<Ticks> all = std::exchange(opening.presses, {});
  for (std::size_t i = (all.size() + 2) % 3; i < all.size(); i += 3)
    opening.presses.push_back(all[i]);
  opening.spacing *= 3;
  return opening;
}

// Remembers where a trial landed, if that is a place that nothing is known about yet.
void note_new_ground(Departure& departure, const Approach& approach, Ticks start,
                     const Trial& trial) {
  if (!trial.new_ground_at || departure.new_grounds.size() == most_new_grounds) return;
  const auto is_near = [&](const NewGround& known) {
    const Vec2 apart = known.feet - trial.new_ground;
    return std::abs(apart.x) < 4 && std::abs(apart.y) < 0.5F;
  };
  if (std::ranges::any_of(departure.new_grounds, is_near)) return;
  Approach arrival{approach.from, Crossing{approach, start, trial}.inputs()};
  arrival.inputs.resize(start + *trial.new_ground_at);
  arrival.earliest = start + (trial.take_offs.empty() ? 0 : trial.take_offs.back().press + 2);
  arrival.earliest = std::min(arrival.earliest, start + *trial.new_ground_at);
  departure.new_grounds.push_back({trial.new_ground, std::move(arrival)});
}

}  // namespace

// Returns the cost of a trial and of the rest of the way, if its first jump has that window and any
// others are easy. To compare two trials' moves alone, give both the same window.
float WayPlanner::cost_of(const Trial& trial, Ticks window) const {
  const auto jumps = static_cast<float>(trial.take_offs.size());
  return *footholds_[*trial.reached].cost + walking_cost +
         dash_cost * static_cast<float>(trial.dashes) +
         (jumps > 0 ? cost_of_window(window) + jumps - 1 : 0);
}

TrialRules WayPlanner::rules_for(const Departure& departure, const Trial& trial) const {
  return {departure.from, *footholds_[*trial.reached].cost + cost_leeway, departure.lowest,
          bottom_of(*trial.reached)};
}

// True if the player leaves from a moving platform, or heads for one.
bool WayPlanner::uses_platform(const Departure& departure) const {
  return footholds_[departure.from].platform != 0 || footholds_[departure.target].platform != 0;
}

// True if the route falls a long way here, so that its path down is worth steering along.
bool WayPlanner::drops_far(const Departure& departure) const {
  return departure.stay != nullptr && bottom_of(departure.target) > bottom_of(departure.from) + 4;
}

// Adds a crossing to a departure. `window` is an estimate for its first jump, if there is one.
Sliced<> WayPlanner::rate(Departure& departure, const Crossing& crossing,
                          std::optional<Ticks> window) {
  std::vector<RatedCrossing>& crossings = departure.crossings;
  const Trial& trial = crossing.trial;
  RatedCrossing rated{crossing, window.value_or(longest_window)};
  rated.cost = cost_of(trial, rated.tightest);
  const bool is_estimate_enough = trial.take_offs.size() == 1 && window >= comfortable_window;
  if (!trial.take_offs.empty() && !is_estimate_enough) {
    const float at_best = cost_of(trial, rated.tightest + 6);
    if (!crossings.empty() && at_best > crossings[0].cost + cost_leeway) co_return;
    WindowMeter meter(runner_, footholds_, rules_for(departure, trial), WindowMeter::Care::rough);
    const std::vector<JumpWindow> windows = co_await meter.measure(crossing);
    rated.tightest = std::ranges::min(windows, {}, &JumpWindow::ticks).ticks;
    rated.cost = cost_of(trial, longest_window) - static_cast<float>(trial.take_offs.size());
    for (const JumpWindow& one : windows)
      rated.cost += cost_of_window(one.ticks < roughly_wide ? one.ticks : 2 * roughly_wide);
  }
  const auto place = std::ranges::upper_bound(crossings, rated.cost, {}, &RatedCrossing::cost);
  crossings.insert(place, std::move(rated));
  if (crossings.size() > most_crossings_kept) crossings.pop_back();
}

// Tries to run on, to steer for the target, to climb, and to drop through a ledge.
Sliced<> WayPlanner::try_without_jumping(Departure& departure, const Opening& opening) {
  if (opening.presses.empty() && is_supported(runner_.world())) co_return;
  const Input run = running(runner_.world(), opening.side);
  const Input down = with({}, Action::down);
  std::vector<Flight> flights{{{run}}, {{run}, departure.target, 1}};
  if (footholds_[departure.from].holds || footholds_[departure.target].holds) {
    flights.push_back({{with({}, Action::up)}, departure.target});
    flights.push_back({{down}, departure.target});
  }
  if (drops_far(departure))
    flights.push_back(
        {{run}, departure.target, 1, Flight::Kicks::none, route_.descent_from(*departure.stay)});
  const bool stands = opening.approach.inputs.back() == Input{};
  if (stands) {
    flights.erase(flights.begin());  // There is no run to carry on with.
    flights.push_back({{with(down, Action::jump), down}, departure.target, 2});
  }
  std::vector<Ticks> starts = opening.presses;
  if (starts.empty()) starts = {static_cast<Ticks>(opening.approach.inputs.size()) - 1};
  if (!stands)
    starts = {starts.back(), starts[starts.size() - std::min<std::size_t>(starts.size(), 4)]};

  RunUp run_up(
      runner_, footholds_, opening.approach,
      {departure.from, departure.most_cost, departure.lowest + 4, bottom_of(departure.target)});
  if (stands && !uses_platform(departure)) starts.resize(1);
  for (std::size_t i = 0; i < starts.size(); i += stands ? 3 : 1) {
    for (const Flight& flight : flights) {
      const Crossing crossing{opening.approach, starts[i], run_up.fly(starts[i], flight, false)};
      co_await runner_.effort().pause();
      const Trial& trial = crossing.trial;
      if (!trial.is_walk()) continue;
      note_new_ground(departure, opening.approach, starts[i], trial);
      if (!trial.reached) continue;
      departure.lowest = std::max(departure.lowest, runner_.player().feet.y + 1);
      co_await rate(departure, crossing, longest_window);
      co_return;
    }
  }
}

// Tries the flights of one kind after an approach, unless there is an easy enough crossing already.
Sliced<> WayPlanner::try_kind(Departure& departure, const Opening& opening, FlightKind kind) {
  if (departure.can_walk_to_goal()) co_return;
  if (kind != FlightKind::one_jump && departure.allows(comfortable_window)) co_return;
  const Heading heading = heading_for(runner_.world(), opening.side, departure.target);
  std::vector<Flight> flights = flights_of(kind, heading);
  if (footholds_[departure.target].holds) {
    for (Flight& flight : flights) flight.inputs.back().hold(Action::up);
  }
  if (drops_far(departure)) {
    flights.push_back(flights.back());
    flights.back().descent = route_.descent_from(*departure.stay);
  }
  const Opening tried = kind == FlightKind::one_jump ? opening : thinned(opening);
  co_await scan(departure, tried, flights);
}

Sliced<> WayPlanner::scan(Departure& departure, const Opening& opening,
                          const std::vector<Flight>& flights) {
  RunUp run_up(
      runner_, footholds_, opening.approach,
      {departure.from, departure.most_cost, departure.lowest, bottom_of(departure.target)});
  const std::vector<Ticks>& presses = opening.presses;
  std::vector<Trial> trials(presses.size());
  Ticks streak = 0;           // of presses that have done as well as the route
  std::size_t last_good = 0;  // the flight that did so last, which is tried first
  for (std::size_t i = presses.size();
       i-- > 0 && streak < wide_enough && !runner_.effort().stopped;) {
    const Ticks streak_before = std::exchange(streak, 0);
    for (std::size_t tried = 0; tried < flights.size() && streak == 0; ++tried) {
      const std::size_t flight = (last_good + tried) % flights.size();
      Trial trial = run_up.fly(presses[i], flights[flight]);
      co_await runner_.effort().pause();
      note_new_ground(departure, opening.approach, presses[i], trial);
      if (!trial.reached || trial.take_offs.empty()) continue;
      const bool is_enough = *footholds_[*trial.reached].cost <= footholds_[departure.target].cost;
      if (!trials[i].reached || cost_of(trial, 1) < cost_of(trials[i], 1))
        trials[i] = std::move(trial);
      if (!is_enough) continue;
      streak = streak_before + opening.spacing;
      last_good = flight;
    }
  }
  co_await rate_best(departure, opening, trials);
}

// Adds the best of a scan's trials to the departure. A trial's window is taken to be the unbroken
// run of presses round it that do at least as well.
Sliced<> WayPlanner::rate_best(Departure& departure, const Opening& opening,
                               const std::vector<Trial>& trials) {
  const std::vector<Ticks>& presses = opening.presses;
  std::optional<std::size_t> best;
  Ticks best_window = 0;
  for (std::size_t i = 0; i < trials.size(); ++i) {
    if (!trials[i].reached) continue;
    const float most_cost = rules_for(departure, trials[i]).most_cost;
    const auto joins = [&](std::size_t one, std::size_t next) {
      return std::abs(presses[next] - presses[one]) == opening.spacing && trials[next].reached &&
             *footholds_[*trials[next].reached].cost <= most_cost;
    };
    std::size_t first = i;
    std::size_t last = i;
    while (first > 0 && joins(first, first - 1)) --first;
    while (last + 1 < trials.size() && joins(last, last + 1)) ++last;
    Ticks window = presses[last] - presses[first] + opening.spacing;
    // Against a wall, the press can wait for as long as the player likes.
    if (opening.kind == NeededJump::Kind::step && last + 1 == trials.size())
      window = longest_window;
    if (best && cost_of(trials[i], window) >= cost_of(trials[*best], best_window)) continue;
    best = i;
    best_window = window;
  }
  if (!best) co_return;
  const Crossing crossing{opening.approach, presses[*best], trials[*best], opening.kind};
  co_await rate(departure, crossing, best_window);
}

// Returns the route's own leg, without any press that it can do without.
Sliced<std::optional<Crossing>> WayPlanner::simplest_leg(const Departure& departure) {
  Crossing leg = route_.leg_from(*departure.stay);
  const bool has_press = leg.trial.begins_with_jump();
  const float most_cost = *footholds_[departure.target].cost + cost_leeway;
  RunUp run_up(runner_, footholds_, leg.approach, {departure.from, most_cost, departure.lowest});
  leg.trial = run_up.fly(leg.start, {leg.trial.inputs}, has_press);
  if (!leg.trial.reached) co_return std::nullopt;
  for (const Action action : {Action::dash, Action::jump}) {
    std::vector<Ticks> presses = presses_of(leg.trial.inputs, action);
    std::ranges::reverse(presses);
    for (const Ticks press : presses) {
      const Inputs fewer = without_press(leg.trial.inputs, press, action);
      Trial trial = run_up.fly(leg.start, {fewer}, has_press);
      if (!trial.reached)
        trial = run_up.fly(leg.start, {fewer, departure.target, press}, has_press);
      if (trial.reached && cost_of(trial, 1) <= cost_of(leg.trial, 1)) leg.trial = std::move(trial);
      co_await runner_.effort().pause();
    }
  }
  // The trials let go of jump before they began, even if that press has since been taken out.
  if (has_press && !leg.trial.begins_with_jump())
    leg.approach.inputs = leg.approach.before(leg.start, true);
  co_return leg;
}

// Tries the route's own flight after a steady approach. The route's approach is the last resort,
// since it may dawdle at just the right spot, and so make a hard jump look easy.
Sliced<> WayPlanner::try_own_leg(Departure& departure, const std::vector<Opening>& openings,
                                 const Crossing& leg) {
  if (!leg.trial.take_offs.empty()) {
    const Inputs& inputs = leg.trial.inputs;
    const std::vector<Flight> flights{
        {{inputs.begin() + leg.trial.take_offs[0].press, inputs.end()}}};
    for (const Opening& opening : openings) {
      const Opening tried = thinned(opening);
      if (!departure.allows(comfortable_window)) co_await scan(departure, tried, flights);
    }
  }
  const auto is_as_simple = [&](const RatedCrossing& rated) {
    return cost_of(rated.crossing.trial, 1) <= cost_of(leg.trial, 1) + cost_leeway;
  };
  const bool is_plain = leg.trial.take_offs.size() == 1 && leg.trial.dashes == 0;
  if (is_plain && !departure.stay->is_near_movement &&
      std::ranges::any_of(departure.crossings, is_as_simple))
    co_return;
  Crossing named = leg;
  if (!openings.empty()) named.kind = openings[0].kind;
  co_await rate(departure, named, std::nullopt);
}
