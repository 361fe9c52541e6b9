// Chooses how to leave each foothold. It works backward from the goal, so it always knows how hard
// the rest of the way is from wherever a trial lands. The solver's route gives it the footholds,
// and one crossing from each that is sure to work. It tries plainer crossings first.
#pragma once

#include "tools/audit/approaches.hpp"
#include "tools/audit/surveyed_route.hpp"

// Harder moves are tried only while some window is smaller than this.
inline constexpr Ticks comfortable_window = 12;

// A scan stops once it has found a window of this many ticks.
inline constexpr Ticks wide_enough = 21;

// A crossing, with a first estimate of how hard it is.
struct RatedCrossing {
  Crossing crossing;
  Ticks tightest = longest_window;  // its smallest window
  float cost = 0;                   // of it and the rest of the way
};

// A place that a trial landed on, and from which no way on is known yet.
struct NewGround {
  Vec2 feet;
  Approach arrival;
};

// What is known about leaving one foothold.
struct Departure {
  FootholdId from = 0;
  Approach arrival;
  FootholdId target = 0;                 // where the route goes next
  const Stay* stay = nullptr;            // null if the route does not come here
  Tiles lowest = FLT_MAX;                // see TrialRules
  float most_cost = FLT_MAX;             // likewise
  std::vector<RatedCrossing> crossings;  // the cheapest first
  std::vector<NewGround> new_grounds;

  int depth_tried = 0;  // how many footholds deep its detours have been followed
  bool is_being_planned = false;

  // True once there is a crossing with no window under `ticks`.
  bool allows(Ticks ticks) const { return !crossings.empty() && crossings[0].tightest >= ticks; }

  // True once there is a way from here to the goal with no jump or dash at all.
  bool can_walk_to_goal() const { return !crossings.empty() && crossings[0].cost < 1; }
};

class WayPlanner {
 public:
  WayPlanner(Runner& runner, Footholds& footholds, const SurveyedRoute& route)
      : runner_(runner), footholds_(footholds), route_(route) {}

  Sliced<> plan();

  // Every foothold that has a cost has a departure with at least one crossing.
  const Departure& departure_from(FootholdId id) const { return departures_.at(id); }

  // Returns what counts as doing as well as one of a departure's crossings.
  TrialRules rules_for(const Departure& departure, const Trial& trial) const;

  // Tries each flight at each of an opening's presses, and adds the best crossing to the departure.
  Sliced<> scan(Departure& departure, const Opening& opening, const std::vector<Flight>& flights);

  // Tries to walk or to make one plain jump to one side. Adds its best approach to `openings`.
  Sliced<> add_runs(Departure& departure, float side, std::vector<Opening>& openings);

 private:
  // way_planner.cpp
  Sliced<> plan_stay(Departure& departure);
  Sliced<> plan_detours(Departure& departure, int depth);
  Sliced<> plan_off_route(Departure& departure, float side, bool tries_hard);
  Sliced<> plan_new_ground(const Approach& arrival, FootholdId target, Tiles lowest, int depth);
  Sliced<> add_waits(Departure& departure, float side, std::vector<Opening>& openings);
  Sliced<> add_stand(Departure& departure, Vec2 spot, std::vector<Opening>& openings);
  Sliced<> add_plain_ways(Departure& departure, const Crossing& leg,
                          std::vector<Opening>& openings);
  std::vector<FlightKind> harder_kinds(const Departure& departure, const Crossing& leg) const;

  // rating.cpp
  Sliced<> try_without_jumping(Departure& departure, const Opening& opening);
  Sliced<> try_kind(Departure& departure, const Opening& opening, FlightKind kind);
  Sliced<std::optional<Crossing>> simplest_leg(const Departure& departure);
  Sliced<> try_own_leg(Departure& departure, const std::vector<Opening>& openings,
                       const Crossing& leg);
  Sliced<> rate(Departure& departure, const Crossing& crossing, std::optional<Ticks> window);
  Sliced<> rate_best(Departure& departure, const Opening& opening,
                     const std::vector<Trial>& trials);
  float cost_of(const Trial& trial, Ticks window) const;
  Tiles bottom_of(FootholdId id) const { return footholds_[id].extent.max.y; }
  bool uses_platform(const Departure& departure) const;
  bool drops_far(const Departure& departure) const;

  Runner& runner_;
  Footholds& footholds_;
  const SurveyedRoute& route_;
  std::map<FootholdId, Departure> departures_;
  std::int64_t detours_end_ = 0;  // the effort at which to stop looking for other footholds
};
