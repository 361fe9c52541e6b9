// The search's heuristic: grids of rough distances to the nearest goal, going around the walls and
// through passages. It only decides what is tried first. The World decides where the player can go.
#pragma once

#include "game/world.hpp"

// An entity that was placed in one of a level's rooms.
struct Landmark {
  int room = 0;
  EntityId id = 0;
  auto operator<=>(const Landmark&) const = default;
};

// Returns the level's entities of one class, room by room.
std::vector<Landmark> landmarks_of(const Stage& level, std::string_view class_name);

class Distances {
 public:
  explicit Distances(const Stage& stage);

  // Measures to the nearest of `targets`, in place of the goals.
  Distances(const Stage& stage, const std::vector<Landmark>& targets);

  // Changes the targets, which is quicker than starting again. There must have been some before.
  void aim_at(const Stage& stage, const std::vector<Landmark>& targets);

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
    std::vector<float> find_costs(const Terrain& terrain) const;

    Vec2 origin;
    Tiles cell_size;
    int columns;
    int rows;
    std::vector<Tiles> distances;
    std::vector<float> costs;  // of crossing each cell
  };

  std::vector<RoomGrid> grids_;  // one for each room, or none if the level has no goal
};
