// Follows the planned way from the start, and measures its jumps exactly.
#include "tools/audit/ways.hpp"

#include "tools/audit/way_planner.hpp"

namespace {

Ticks tightest_of(const std::vector<JumpWindow>& windows) {
  return std::ranges::min_element(windows, {}, &JumpWindow::ticks)->ticks;
}

NeededJump needed_jump(const JumpWindow& window) {
  const Crossing& crossing = window.middle;
  const TakeOff& take_off = crossing.trial.take_offs[0];
  NeededJump jump{{take_off.room, take_off.feet, crossing.approach.from->inputs}, crossing.kind};
  if (take_off.source == JumpSource::Kind::air) jump.kind = NeededJump::Kind::air_jump;
  if (take_off.source == JumpSource::Kind::wall) jump.kind = NeededJump::Kind::wall_kick;
  jump.window = window.ticks;
  // A pit that can be jumped out of at leisure is no gap.
  if (jump.kind == NeededJump::Kind::gap && jump.window == longest_window)
    jump.kind = NeededJump::Kind::step;
  jump.press_at = jump.script.length() + crossing.start;
  for (const Input input : crossing.inputs()) jump.script.add_tick(input);
  return jump;
}

// Returns the approach that a crossing makes to the foothold that it ends on.
Approach arrival_by(const Crossing& crossing) {
  const std::vector<TakeOff>& take_offs = crossing.trial.take_offs;
  Approach arrival{crossing.approach.from, crossing.inputs(), crossing.start};
  if (!take_offs.empty()) arrival.earliest += take_offs.back().press + 2;
  return arrival;
}

class WayWalker {
 public:
  WayWalker(Runner& runner, const Footholds& footholds, WayPlanner& planner)
      : runner_(runner), footholds_(footholds), planner_(planner) {}

  Sliced<std::vector<NeededJump>> walk(FootholdId start) {
    std::vector<NeededJump> jumps;
    std::vector<Crossing> arrivals;  // ways to make the crossing before, the earliest press first
    for (FootholdId at = start; at != Footholds::goal && !runner_.effort().stopped;) {
      Departure departure = planner_.departure_from(at);
      std::erase_if(arrivals, [&](const Crossing& one) { return one.trial.reached != at; });
      co_await add_other_arrivals(departure, arrivals);
      const Crossing planned = departure.crossings[0].crossing;
      at = *planned.trial.reached;
      if (planned.trial.take_offs.empty()) {
        arrivals = {planned};
        continue;
      }
      const Approach arrival = arrivals.empty() ? departure.arrival : arrival_by(arrivals[0]);
      co_await add_run_through(departure, arrival);
      const std::vector<JumpWindow> windows = co_await measure_best(departure, planned);
      if (runner_.effort().stopped) break;
      for (const JumpWindow& window : windows) jumps.push_back(needed_jump(window));
      arrivals = {windows.back().earliest, windows.back().middle, windows.back().latest};
    }
    co_return jumps;
  }

 private:
  // Tries the jump after each of `arrivals` too. It may be tight only because the solver arrived at
  // a bad moment, such as just before an enemy.
  Sliced<> add_other_arrivals(Departure& departure, const std::vector<Crossing>& arrivals) {
    const Trial planned = departure.crossings[0].crossing.trial;
    if (planned.take_offs.size() != 1 || planned.take_offs[0].side == 0) co_return;
    // The planner must not lead on to a foothold that leads back to this one.
    departure.most_cost = *footholds_[departure.from].cost - 0.5F;
    const Ticks enough = footholds_[departure.from].has_enemy ? wide_enough : comfortable_window;
    for (const Crossing& arrival : arrivals) {
      if (departure.allows(enough)) break;
      departure.arrival = arrival_by(arrival);
      std::vector<Opening> unused;
      co_await planner_.add_runs(departure, planned.take_offs[0].side, unused);
    }
  }

  // Tries running straight on from the last landing. On a short ledge, that is the approach which
  // gains from the jump buffer.
  Sliced<> add_run_through(Departure& departure, const Approach& arrival) {
    const Crossing planned = departure.crossings[0].crossing;
    const Foothold& here = footholds_[departure.from];
    const RunPlan plan{.side = planned.trial.take_offs[0].side};
    const bool is_worth_it = here.extent.size().x < 7 && here.platform == 0 && plan.side != 0;
    if (!is_worth_it || !planned.trial.begins_with_jump()) co_return;
    const Opening opening = co_await run_up_to(runner_, footholds_, departure.from, arrival, plan);
    const std::vector<Flight> flights{{planned.trial.inputs}};
    Departure other = departure;
    other.crossings.clear();
    co_await planner_.scan(other, opening, flights);
    if (other.crossings.empty()) co_return;
    other.crossings[0].tightest += to_ticks(runner_.world().tuning().jump_buffer_time);
    departure.crossings.push_back(other.crossings[0]);
  }

  // Measures each crossing that does as well as the planned one, and returns the most forgiving.
  Sliced<std::vector<JumpWindow>> measure_best(const Departure& departure,
                                               const Crossing& planned) {
    const TrialRules rules = planner_.rules_for(departure, planned.trial);
    WindowMeter meter(runner_, footholds_, rules, WindowMeter::Care::exact);
    std::vector<JumpWindow> best;
    for (const RatedCrossing& rated : departure.crossings) {
      const Trial& trial = rated.crossing.trial;
      const bool is_alike = trial.take_offs.size() == planned.trial.take_offs.size() &&
                            trial.dashes <= planned.trial.dashes &&
                            *footholds_[*trial.reached].cost <= rules.most_cost;
      if (!is_alike) continue;
      if (!best.empty()) {
        const Ticks so_far = tightest_of(best);
        const bool might_be_wider = rated.tightest + 2 > so_far;
        const Ticks enough = trial.take_offs.size() == 1 ? ticks_per_second : comfortable_window;
        if (!might_be_wider || so_far >= enough) continue;
      }
      std::vector<JumpWindow> windows = co_await meter.measure(rated.crossing);
      if (best.empty() || tightest_of(windows) > tightest_of(best)) best = std::move(windows);
    }
    co_return best;
  }

  Runner& runner_;
  const Footholds& footholds_;
  WayPlanner& planner_;
};

}  // namespace

Sliced<std::vector<NeededJump>> find_jumps(const AuditSubject& subject, const Guide& route,
                                           const IgnoredNumbers& gauges, Effort& effort) {
  std::vector<NeededJump> jumps;
  if (route.empty()) co_return jumps;
  Runner runner(subject, effort);
  Footholds footholds(gauges, route.back());
  SurveyedRoute surveyed(route, runner);
  co_await surveyed.survey(subject, footholds);
  WayPlanner planner(runner, footholds, surveyed);
  co_await planner.plan();
  WayWalker walker(runner, footholds, planner);
  jumps = co_await walker.walk(surveyed.stays()[0].foothold);
  co_return jumps;
}
