// The places between jumps. A foothold is a stretch of ground that the player can walk along, a
// moving platform, or something that holds them, such as a ladder. The same ground is another
// foothold once they have a key or have pulled a lever.
#pragma once

#include <unordered_map>

#include "tools/audit/runner.hpp"
#include "tools/solver/resolution.hpp"

using FootholdId = int;

struct Foothold {
  int room = 0;
  Box extent;              // round the places where the feet can be
  EntityId platform = 0;   // the moving platform that it is, if any
  bool holds = false;      // it is a ladder, water or the like
  bool has_enemy = false;  // an enemy cut the walk along it short

  // How hard the rest of the way is: about 1 for each easy jump. It is empty until that is known.
  std::optional<float> cost;
};

class Footholds {
 public:
  static constexpr FootholdId goal = 0;

  // `finish` is where the route ends.
  Footholds(IgnoredNumbers gauges, const GuideTick& finish);

  // Returns the foothold that the player is on, if it is a known one.
  std::optional<FootholdId> under(const World& world) const;

  // Adds the foothold that the player is on, and walks along it to find its ends.
  Sliced<FootholdId> add(Runner& runner);

  // Makes the place where the player stands a part of a foothold, unless it has one already.
  void extend(FootholdId id, const World& world);

  // Returns where a foothold is now.
  Box extent_now(FootholdId id, const World& world) const;

  // Returns a hash of what the player has done and stands on. Walking on leaves it the same.
  Bucket kind_under(const World& world) const;

  Foothold& operator[](FootholdId id) { return footholds_[id]; }
  const Foothold& operator[](FootholdId id) const { return footholds_[id]; }

 private:
  Sliced<> walk(Runner& runner, FootholdId id, Input input);
  Sliced<> ride(Runner& runner, FootholdId id);
  void claim(FootholdId id, Bucket kind, Vec2 place);

  IgnoredNumbers gauges_;
  std::vector<Foothold> footholds_;
  std::unordered_map<Bucket, FootholdId> cells_;  // by a hash of the kind and of half a tile
};

// True if the player is on the ground, or is held by something.
bool is_supported(const World& world);

// True if something such as a ladder or water holds the player off the ground.
bool is_held(const World& world);
