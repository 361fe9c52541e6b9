// Sorts the search's states by what the player has done: keys held, levers pulled, pages read. Each
// different set of those is a phase.
//
// The way to the goal may be a chain of such things, far apart. A search that is drawn only toward
// the goal stays at the locked door. So the phases take turns, and a phase in which more has been
// done gets more of them.
#pragma once

#include "tools/solver/resolution.hpp"

class Phases {
 public:
  // Notes the values of the counters and saved values. Returns true if one has just become a gauge.
  bool find_gauges(const World& world);

  // A gauge is a number that has had so many values that it must be a clock, a score or the like.
  // The search ignores gauges, because telling their values apart would make every state seem new.
  const IgnoredNumbers& gauges() const { return gauges_; }

  // Returns how large a share of the turns the world's phase should get.
  float weight_of(const World& world) const;

 private:
  std::map<std::string, std::set<int>> values_;
  IgnoredNumbers gauges_;
};

// False for a level with no switch and nothing that reads the buttons, which needs no phases.
bool needs_phases(const Stage& level);

// Returns true if the level has a goal, or an entity which might call World::finish().
bool might_end(const Stage& stage);
