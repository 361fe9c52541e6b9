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
  Ticks tightest = widest_window;  // its smallest window
  float cost = 0;                  // of it and the rest of the way
};

// What is known about leaving one foothold.
struct Departure {
  FootholdId from = 0;
  Approach arrival;
  FootholdId target = 0;                               // where the route goes next
  const Stay* stay = nullptr;                          // null if the route does not come here
  Tiles lowest = FLT_MAX;                              // see Finishing
  std::vector<RatedCrossing> crossings;                // the cheapest first
  std::vector<std::pair<Vec2, Approach>> new_grounds;  // unknown places that trials have landed on

  int depth_tried = 0;  // how many footholds deep its detours have been followed
  bool is_being_planned = false;

  // True once there is a crossing with no window under `ticks`.
  bool allows(Ticks ticks) const { return !crossings.empty() && crossings[0].tightest >= ticks; }
};

class WayPlanner {
 public:
  WayPlanner(Runner& runner, Footholds& footholds, const SurveyedRoute& route)
      : runner_(runner), footholds_(footholds), route_(route) {}

  Sliced<> plan();

  // Every foothold that has a cost has a departure with at least one crossing.
  const Departure& departure_from(FootholdId id) const { return departures_.at(id); }

  // Returns what counts as doing as well as one of a departure's crossings.
  Finishing finishing_for(const Departure& departure, const Trial& trial) const;

  // Tries each flight at each of an opening's presses, and adds the best crossing to the departure.
  Sliced<> scan(Departure& departure, const Opening& opening, const std::vector<Flight>& flights);

 private:
  Sliced<> plan_stay(Departure& departure);
  Sliced<> plan_detours(Departure& departure, int depth);
  Sliced<> plan_new_ground(const Approach& arrival, FootholdId target, Tiles lowest, int depth);
  Sliced<> add_runs(Departure& departure, float side, std::vector<Opening>& openings);
  Sliced<> add_waits(Departure& departure, float side, std::vector<Opening>& openings);
  Sliced<> add_stand(Departure& departure, std::vector<Opening>& openings);
  Sliced<> try_without_jumping(Departure& departure, const Opening& opening);
  Sliced<> try_kind(Departure& departure, const std::vector<Opening>& openings, FlightKind kind);
  Sliced<std::optional<Crossing>> simplest_leg(const Departure& departure);
  Sliced<> try_own_leg(Departure& departure, const std::vector<Opening>& openings,
                       const Crossing& leg);
  Sliced<> rate(Departure& departure, const Crossing& crossing, std::optional<Ticks> window);
  Sliced<> rate_best(Departure& departure, const Opening& opening, const std::vector<Trial>& trials);
  void note_new_ground(Departure& departure, const Approach& approach, Ticks start,
                       const Trial& trial) const;
  float cost_of(const Trial& trial, Ticks window) const;
  Tiles level_of(FootholdId id) const;
  Heading heading_for(const Departure& departure, float side) const;
  std::vector<FlightKind> harder_kinds(const Departure& departure, const Crossing& leg) const;

  Runner& runner_;
  Footholds& footholds_;
  const SurveyedRoute& route_;
  std::map<FootholdId, Departure> departures_;
  std::int64_t detours_end_ = 0;  // the effort at which to stop looking for other footholds
};
struct Tally { const char* n; Effort& e; long s = e.spent; static auto& all() { thread_local std::map<std::string,long> m; return m; } ~Tally() { all()[n] += e.spent - s; } };//DBG
