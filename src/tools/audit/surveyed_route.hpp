// A winning route, cut into legs from one foothold to the next.
#pragma once

#include "tools/audit/windows.hpp"

// The route's stay on one foothold. Whatever it did between its first and last times there is left
// out, since the player could have walked. Times are the number of ticks played.
struct Stay {
  FootholdId foothold = 0;
  Ticks arrives = 0;
  Ticks lands_last = 0;           // when it came on to the foothold for the last time
  Ticks leaves = 0;               // its last tick there
  Ticks leg_ends = 0;             // when it comes to the next foothold
  bool is_near_movement = false;  // something moves near its take-off or its landing
};

class SurveyedRoute {
 public:
  SurveyedRoute(const Guide& route, Runner& runner) : route_(route), runner_(runner) {}

  // Plays the route, and adds its footholds.
  Sliced<> survey(const AuditSubject& subject, Footholds& footholds);

  const std::vector<Stay>& stays() const { return stays_; }
  const GuideTick& at(Ticks tick) const;

  // Returns the route's own approach to a tick. It begins early enough for a buffered press.
  Approach arrival_at(Ticks tick) const;

  // Returns the path of the last fall in a leg.
  std::vector<Vec2> descent_from(const Stay& stay) const;

  // Returns the route's own way off a foothold. Its trial's `reached` is empty.
  Crossing leg_from(const Stay& stay) const;

 private:
  void cut_into_stays(const std::vector<std::optional<FootholdId>>& under,
                      const std::vector<bool>& near_movement);
  Approach approach_between(Ticks earliest, Ticks end) const;

  const Guide& route_;
  Runner& runner_;
  std::map<Ticks, std::shared_ptr<const Moment>> moments_;
  std::map<Ticks, TakeOff> take_offs_;  // by the tick of the jump; a press is a tick of the route
  std::vector<Stay> stays_;
};
