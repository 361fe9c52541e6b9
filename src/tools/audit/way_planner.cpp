// The order in which WayPlanner tries things. rating.cpp has how it tries and compares them.
#include "tools/audit/way_planner.hpp"

namespace {

// How many ticks may be simulated in looking for stepping stones that the route missed.
constexpr std::int64_t effort_for_near_detours = 4'000;
constexpr std::int64_t effort_for_far_detours = 40'000;
constexpr int deepest_detour = 8;  // in footholds

}  // namespace

Sliced<> WayPlanner::plan() {
  const std::vector<Stay>& stays = route_.stays();
  for (std::size_t i = stays.size(); i-- > 0 && !runner_.effort().stopped;) {
    const Stay& stay = stays[i];
    Departure& departure = departures_[stay.foothold];
    departure = {.from = stay.foothold,
                 .arrival = route_.arrival_at(stay.arrives),
                 .target = i + 1 < stays.size() ? stays[i + 1].foothold : Footholds::goal,
                 .stay = &stay,
                 .lowest = footholds_[stay.foothold].extent.max.y + 3};
    // A trial may fall a little lower than the route does in its next three legs.
    const Ticks last_tick = stays[std::min(i + 2, stays.size() - 1)].leg_ends;
    for (Ticks tick = stay.leaves; tick <= last_tick; ++tick) {
      if (route_.at(tick).room != footholds_[stay.foothold].room) break;
      departure.lowest = std::max(departure.lowest, route_.at(tick).feet.y + 3);
    }
    co_await plan_stay(departure);
    if (departure.crossings.empty()) {
      // Crates can drift after a restore and spoil every trial, but the route itself still works.
      Crossing leg = route_.leg_from(stay);
      leg.trial.reached = departure.target;
      const float cost = cost_of(leg.trial, 1);
      departure.crossings.push_back({std::move(leg), 1, cost});
    }
    footholds_[stay.foothold].cost = departure.crossings[0].cost;
    departure.new_grounds.clear();
  }
}

// Finds the crossings from one of the route's footholds, from the plainest to the hardest.
Sliced<> WayPlanner::plan_stay(Departure& departure) {
  const Stay& stay = *departure.stay;
  const std::optional<Crossing> leg = co_await simplest_leg(departure);
  if (leg && leg->trial.is_walk()) co_await rate(departure, *leg, longest_window);
  if (departure.can_walk_to_goal()) co_return;

  const Crossing own = leg ? *leg : route_.leg_from(stay);
  std::vector<Opening> openings;
  co_await add_plain_ways(departure, own, openings);
  if (!departure.allows(comfortable_window)) {
    detours_end_ = runner_.effort().spent + effort_for_near_detours;
    co_await plan_detours(departure, 1);
  }
  for (const FlightKind kind : harder_kinds(departure, own)) {
    for (const Opening& opening : openings) co_await try_kind(departure, opening, kind);
  }
  if (leg && !departure.allows(comfortable_window)) co_await try_own_leg(departure, openings, *leg);
  if (!departure.allows(comfortable_window * 2 / 3)) {
    detours_end_ = runner_.effort().spent + effort_for_far_detours;
    co_await plan_detours(departure, deepest_detour);
  }
}

// Tries each approach that suits the place, with no jump or with one.
Sliced<> WayPlanner::add_plain_ways(Departure& departure, const Crossing& leg,
                                    std::vector<Opening>& openings) {
  const Stay& stay = *departure.stay;
  const Foothold here = footholds_[departure.from];
  const Foothold there = footholds_[departure.target];
  const Vec2 take_off = route_.at(stay.leaves).feet;
  Vec2 landing = route_.at(stay.leg_ends).feet;
  const float side = landing.x < take_off.x ? -1 : 1;
  const bool is_ahead =
      side > 0 ? there.extent.min.x > here.extent.max.x : there.extent.max.x < here.extent.min.x;
  const bool is_overhead =
      there.extent.min.x + 1 < here.extent.max.x && here.extent.min.x < there.extent.max.x - 1;
  const bool rides = uses_platform(departure);
  const bool has_many_presses = leg.trial.take_offs.size() + leg.trial.dashes > 1;
  const bool is_climb =
      has_many_presses && take_off.y - landing.y > std::abs(landing.x - take_off.x);

  co_await add_runs(departure, side, openings);
  if (!is_ahead && !departure.allows(comfortable_window))
    co_await add_runs(departure, -side, openings);
  if (is_overhead && !rides) {
    const Tiles inset = std::min(1.0F, there.extent.size().x / 2);
    landing.x =
        std::min(std::max(landing.x, there.extent.min.x + inset), there.extent.max.x - inset);
  }
  if ((rides || is_overhead) && !here.holds) co_await add_stand(departure, landing, openings);
  if (here.holds || (is_climb && !departure.allows(comfortable_window)))
    co_await add_stand(departure, take_off, openings);
  const bool might_be_plain = rides || !has_many_presses || !departure.crossings.empty();
  if ((stay.is_near_movement || here.has_enemy) && might_be_plain &&
      !departure.allows(rides ? wide_enough : comfortable_window))
    co_await add_waits(departure, side, openings);
}

// Tries to walk or to make one plain jump, with a full run-up and then straight from the landing.
Sliced<> WayPlanner::add_runs(Departure& departure, float side, std::vector<Opening>& openings) {
  const Stay* stay = departure.stay;
  RunPlan plan{.side = side};
  if (stay != nullptr && footholds_[departure.from].platform == 0)
    plan.take_off = route_.at(stay->leaves).feet.x;
  Opening best;  // the run with the most presses to try
  for (const bool backs_up : {true, false}) {
    if (!backs_up && departure.allows(comfortable_window)) break;
    plan.backs_up = backs_up;
    Opening opening =
        co_await run_up_to(runner_, footholds_, departure.from, departure.arrival, plan);
    // With room enough, the two runs are much the same.
    if (!backs_up && best.presses.size() > 8) break;
    co_await try_without_jumping(departure, opening);
    co_await try_kind(departure, opening, FlightKind::one_jump);
    if (backs_up || opening.presses.size() > best.presses.size()) best = std::move(opening);
  }

  // The route may have changed something since it arrived, as by pushing a crate.
  if (stay != nullptr && stay->lands_last != stay->arrives && stay->is_near_movement &&
      !departure.allows(comfortable_window)) {
    const Approach arrival = route_.arrival_at(stay->lands_last);
    Opening opening = co_await run_up_to(runner_, footholds_, departure.from, arrival, plan);
    co_await try_kind(departure, opening, FlightKind::one_jump);
    best = std::move(opening);
  }
  openings.push_back(std::move(best));
}

// Tries runs that begin at other times, to meet a platform or to miss an enemy.
Sliced<> WayPlanner::add_waits(Departure& departure, float side, std::vector<Opening>& openings) {
  const Stay& stay = *departure.stay;
  const Approach arrival = route_.arrival_at(stay.lands_last);
  RunPlan plan{.side = side, .backs_up = true};
  if (footholds_[departure.from].platform == 0) plan.take_off = route_.at(stay.leaves).feet.x;
  for (const Ticks delay : {0, 20, 45, -20, 75, 110, 150, 200}) {
    if (departure.allows(wide_enough)) break;
    plan.due = stay.leaves + delay;
    Opening opening = co_await run_up_to(runner_, footholds_, departure.from, arrival, plan);
    co_await try_without_jumping(departure, opening);
    co_await try_kind(departure, opening, FlightKind::one_jump);
    if (delay == 45) openings.push_back(std::move(opening));
  }
}

// Tries to jump from standing. That is right for a ledge overhead or a platform to wait for. For a
// gap it would only hide the timing in the choice of where to stop.
Sliced<> WayPlanner::add_stand(Departure& departure, Vec2 spot, std::vector<Opening>& openings) {
  const Stay& stay = *departure.stay;
  const Ticks ticks =
      uses_platform(departure) ? stay.leaves - stay.arrives + 6 * ticks_per_second : 24;
  Opening opening = co_await stand_for(runner_, footholds_, departure.from, departure.arrival,
                                       departure.target, spot, ticks);
  co_await try_without_jumping(departure, opening);
  co_await try_kind(departure, opening, FlightKind::one_jump);
  openings.push_back(std::move(opening));
}

// Plans from the unknown places that trials have landed on, the nearest to the target first. The
// solver often leaps over an easy stepping stone.
Sliced<> WayPlanner::plan_detours(Departure& departure, int depth) {
  std::vector<NewGround> grounds = departure.new_grounds;
  const Box target = footholds_[departure.target].extent;
  const bool tries_hard = depth == deepest_detour;
  std::ranges::stable_sort(grounds, {},
                           [&](const NewGround& one) { return distance_to(one.feet, target); });
  for (const NewGround& ground : grounds) {
    if (runner_.effort().spent > detours_end_ || departure.allows(comfortable_window)) break;
    co_await plan_new_ground(ground.arrival, departure.target, departure.lowest + 4, depth);
    ground.arrival.play(runner_);
    const std::optional<FootholdId> found = footholds_.under(runner_.world());
    if (!found || !footholds_[*found].cost) continue;

    Departure by_way_of = departure;
    by_way_of.target = *found;
    by_way_of.stay = nullptr;
    by_way_of.lowest += 4;
    const float side = ground.feet.x < footholds_[departure.from].extent.center().x ? -1 : 1;
    co_await plan_off_route(by_way_of, side, tries_hard);
    departure.crossings = std::move(by_way_of.crossings);
    departure.lowest = by_way_of.lowest;
  }
}

// Plans a crossing that the route did not make.
Sliced<> WayPlanner::plan_off_route(Departure& departure, float side, bool tries_hard) {
  std::vector<Opening> openings;
  co_await add_runs(departure, side, openings);
  if (!departure.allows(comfortable_window)) co_await add_runs(departure, -side, openings);
  const Crossing unknown{departure.arrival};
  for (const FlightKind kind : harder_kinds(departure, unknown)) {
    const bool is_common = kind == FlightKind::air_jump || kind == FlightKind::wall_kicks;
    if (!tries_hard || !is_common) continue;
    for (const Opening& opening : openings) co_await try_kind(departure, opening, kind);
  }
}

// Looks for a way on from the place where `arrival` ends, through up to `depth` footholds. If it
// finds one, the foothold there gets a cost.
Sliced<> WayPlanner::plan_new_ground(const Approach& arrival, FootholdId target, Tiles lowest,
                                     int depth) {
  arrival.play(runner_);
  if (!is_supported(runner_.world()) || runner_.effort().stopped) co_return;
  const float side = footholds_[target].extent.center().x < runner_.player().feet.x ? -1 : 1;
  std::optional<FootholdId> id = footholds_.under(runner_.world());
  if (!id) {
    const FootholdId added = co_await footholds_.add(runner_);
    id = added;
  }
  // The route's earlier footholds get their turn later.
  if (footholds_[*id].cost || std::ranges::count(route_.stays(), *id, &Stay::foothold) > 0)
    co_return;
  const bool is_new = !departures_.contains(*id);
  Departure& departure = departures_[*id];
  if (departure.is_being_planned || departure.depth_tried >= depth) co_return;
  if (is_new) {
    departure = {.from = *id, .arrival = arrival, .target = target, .lowest = lowest};
  }
  if (is_new || depth == deepest_detour)
    co_await plan_off_route(departure, side, depth == deepest_detour);
  departure.depth_tried = depth;
  departure.is_being_planned = true;
  if (depth > 1) co_await plan_detours(departure, depth - 1);
  departure.is_being_planned = false;
  if (!departure.crossings.empty()) footholds_[*id].cost = departure.crossings[0].cost;
}

// Returns the kinds of flight that the player has the moves for, and that might suit a leg.
std::vector<FlightKind> WayPlanner::harder_kinds(const Departure& departure,
                                                 const Crossing& leg) const {
  runner_.restore(leg.approach.from->state);
  const World& world = runner_.world();
  const bool has_air_jump = world.controller().jump_rules().air_jumps > 0;
  const bool has_dash = world.tuning().dash_enabled || world.progress().powers.dash;
  const auto kicks =
      std::ranges::count(leg.trial.take_offs, JumpSource::Kind::wall, &TakeOff::source);
  const Tiles rise = footholds_[departure.from].extent.min.y - bottom_of(departure.target);
  const Tiles height = world.tuning().jump_height;
  std::vector<FlightKind> kinds;
  if (rise < height + 1) kinds.push_back(FlightKind::one_odd_jump);
  if (has_air_jump && rise < 2.5F * height) kinds.push_back(FlightKind::air_jump);
  if (world.tuning().wall_enabled && (kicks > 0 || rise > height / 2))
    kinds.push_back(FlightKind::wall_kicks);
  if (has_dash && rise < 3 * height) kinds.push_back(FlightKind::dash);
  if (has_dash && has_air_jump && rise < 4 * height) kinds.push_back(FlightKind::air_jump_and_dash);
  return kinds;
}
