// The search's heuristic: grids of rough distances to the nearest goal, going around the walls and
// through passages. It only decides what is tried first. The World decides where the player can go.
#pragma once

#include "game/world.hpp"

class Distances {
 public:
  explicit Distances(const Stage& stage);

  // Returns the estimated distance from `point` to a goal, or 0 if the level has no goal.
  Tiles from(Vec2 point, int room = 0) const;

  // The same from the middle of the player, moved by `offset`.
  Tiles from_player(const World& world, Vec2 offset = {}) const {
    return from(world.player().box().center() + offset, world.state().visit.room);
  }

 private:
  struct RoomGrid {
    RoomGrid(const Terrain& terrain, float most_cells);
    int index_of(Vec2 point) const;
    Vec2 center_of(int index) const;
    std::vector<int> cells_in(const Box& box) const;
    std::vector<float> costs(const Terrain& terrain) const;

    Vec2 origin;
    Tiles cell_size;
    int columns;
    int rows;
    std::vector<Tiles> distances;
  };

  void flood_fill(const Stage& stage);

  std::vector<RoomGrid> grids_;  // one for each room, or none if the level has no goal
};
