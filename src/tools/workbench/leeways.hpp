// Works out, for the jumps on the strip, how much earlier or later each could have been pressed.
#pragma once

#include "tools/audit/leeway.hpp"
#include "tools/workbench/rewinder.hpp"

class Leeways {
 public:
  // Measures at most one more jump between those ticks, because each takes some milliseconds. For
  // the same reason it works only while paused. Call it once a frame, with the world that is shown.
  void update(const Rewinder& rewinder, const World& world, Ticks from, Ticks to);

  // The results, by the tick of the press. After the tick that is shown they are the trail's jumps.
  // A result is empty if that jump did not land safely.
  const std::map<Ticks, std::optional<Leeway>>& known() const { return known_; }

 private:
  std::map<Ticks, std::optional<Leeway>> known_;
  int trail_number_ = 0;
};
