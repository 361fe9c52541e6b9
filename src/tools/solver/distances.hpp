// Roughly how far each place is from a goal, going round the rock. It only steers the search:
// whether the player can get anywhere is for the World to say.
#pragma once

#include "game/stage.hpp"

class Distances {
 public:
  explicit Distances(const Stage& stage);

  Tiles from(Vec2 point) const;

 private:
  int index_of(Vec2 point) const;
  Vec2 center_of(int index) const;
  std::vector<float> costs(const Terrain& terrain) const;
  void flood(const std::vector<float>& costs);

  Vec2 corner_;
  Tiles cell_;
  int columns_;
  int rows_;
  std::vector<Tiles> distances_;
  bool has_goal_ = false;
};
