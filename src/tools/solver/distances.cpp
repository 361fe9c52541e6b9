#include "tools/solver/distances.hpp"

#include <queue>

namespace {

constexpr float most_field_cells = 500'000;
constexpr Tiles sky_height = 6;  // a level's top is open

// Rock is dear, not closed, since a gap may be too thin for the grid to see.
constexpr float rock_cost = 60;
constexpr float hazard_cost = 5;
constexpr float climbing_cost = 1;

}  // namespace

Distances::Distances(const Stage& stage) : corner_(stage.terrain.bounds.min - Vec2{0, sky_height}) {
  const Vec2 size = stage.terrain.bounds.max - corner_;
  cell_ = std::ceil(std::sqrt(size.x * size.y / most_field_cells));
  columns_ = static_cast<int>(std::ceil(size.x / cell_));
  rows_ = static_cast<int>(std::ceil(size.y / cell_));
  has_goal_ = stage.count("goal") > 0;
  distances_.assign(static_cast<std::size_t>(columns_) * rows_, has_goal_ ? FLT_MAX : 0);
  for (const auto& entity : stage.entities) {
    if (entity->class_name != "goal") continue;
    const Box inside = entity->box.grown(-0.01F);
    const int first = index_of(inside.min);
    const int last = index_of(inside.max);
    for (int row = first / columns_; row <= last / columns_; ++row) {
      for (int column = first % columns_; column <= last % columns_; ++column) {
        distances_[row * columns_ + column] = 0;
      }
    }
    distances_[index_of(entity->box.center())] = 0;
  }
  if (has_goal_) flood(costs(stage.terrain));
}

int Distances::index_of(Vec2 point) const {
  const auto step = [&](Tiles offset, int count) {
    return static_cast<int>(std::clamp(offset / cell_, 0.0F, static_cast<float>(count - 1)));
  };
  return step(point.y - corner_.y, rows_) * columns_ + step(point.x - corner_.x, columns_);
}

Vec2 Distances::center_of(int index) const {
  return corner_ + cell_box(index % columns_, index / columns_).center() * cell_;
}

// Outlines are closed, so each one that a row crosses turns air to rock, or rock to air.
std::vector<float> Distances::costs(const Terrain& terrain) const {
  std::vector<bool> crossed(distances_.size());
  for (const Edge& edge : terrain.edges) {
    if (edge.surface.one_way) continue;
    const int a = index_of(edge.segment.from) / columns_;
    const int b = index_of(edge.segment.to) / columns_;
    for (int row = std::min(a, b); row <= std::max(a, b); ++row) {
      const Vec2 last = center_of(row * columns_ + columns_ - 1);
      const auto x = edge.segment.x_at(last.y);
      if (x && *x < last.x) crossed[index_of({*x + cell_ / 2, last.y})].flip();
    }
  }
  std::vector<float> costs(distances_.size());
  bool in_rock = false;
  for (int index = 0; index < std::ssize(costs); ++index) {
    in_rock = (in_rock && index % columns_ != 0) != crossed[index];
    const Box middle = Box{center_of(index), center_of(index)}.grown(cell_ / 4);
    costs[index] = in_rock ? rock_cost : terrain.hazards.touched_by(middle, {}) ? hazard_cost : 1;
  }
  return costs;
}

void Distances::flood(const std::vector<float>& costs) {
  using Reached = std::pair<Tiles, int>;
  std::priority_queue<Reached, std::vector<Reached>, std::greater<>> edge;
  for (int index = 0; index < std::ssize(costs); ++index) {
    if (distances_[index] == 0) edge.emplace(0.0F, index);
  }
  while (!edge.empty()) {
    const auto [distance, index] = edge.top();
    edge.pop();
    if (distance > distances_[index]) continue;
    for (const Vec2 way : {Vec2{1, 0}, Vec2{-1, 0}, Vec2{0, 1}, Vec2{0, -1}}) {
      const int next = index_of(center_of(index) + way * cell_);
      const Tiles further = distance + cell_ * (costs[next] + (way.y > 0 ? climbing_cost : 0));
      if (further < distances_[next]) edge.emplace(distances_[next] = further, next);
    }
  }
}

Tiles Distances::from(Vec2 point) const {
  if (!has_goal_) return 0;
  Tiles least = FLT_MAX;
  for (const Vec2 way : {Vec2{}, Vec2{1, 0}, Vec2{-1, 0}, Vec2{0, 1}, Vec2{0, -1}}) {
    const int index = index_of(point + way * cell_);
    least = std::min(least, distances_[index] + length(center_of(index) - point));
  }
  return least;
}
