// The camera. It looks ahead of a running player, and by default follows the height of the
// ground instead of each jump. Its settings are the camera.* tunables. Lengths are in tiles.
#pragma once

#include "game/world.hpp"

class Camera {
 public:
  // Call it after every tick. `view` is the size of the visible area. After a respawn, the camera
  // cuts to the player instead of gliding there.
  void update(const World& world, Vec2 view);

  // False if the player has been put somewhere new since the last update().
  bool is_up_to_date(const World& world) const { return attempt_ == world.state().attempt; }

  // Returns the point to put in the middle of the view. `blend` runs from 0 at the previous tick to
  // 1 at the latest. `shake` is added, as far as the view stays inside the level.
  Vec2 center(const World& world, Vec2 view, float blend, Vec2 shake = {}) const;
  Vec2 center() const { return center_; }  // at the latest tick

  // The area in which the player's feet can move without moving the camera.
  Box dead_zone() const { return dead_zone_; }

#include "old_names/Camera.inc"  // for forks of earlier releases

 private:
  void drag_anchor(const World& world, Vec2 view);
  Tiles look_up_or_down(const World& world);
  void update_rail(const World& world, Vec2 target, bool cut);

  int attempt_ = 0;
  Vec2 anchor_;  // the point that the camera follows; the feet drag it at the dead zone's edge
  Box dead_zone_;
  Tiles look_ahead_ = 0;
  Ticks look_time_ = 0;    // how long the player has stood holding up or down
  Vec2 rail_offset_;       // from the usual target to where a camera rail wants the camera
  float rail_weight_ = 0;  // how much of that offset applies, from 0 to 1
  Vec2 center_;
  Vec2 previous_center_;
};
