#include "tools/solver/distances.hpp"

#include <queue>

namespace {

constexpr float max_grid_cells = 500'000;
constexpr Tiles sky_height = 6;  // the player can jump above the top of a level

// The cost of crossing a cell, where air costs 1. Solid cells are expensive but not impassable,
// because a real gap may be too narrow to show in the grid.
constexpr float solid_cost = 60;
constexpr float hazard_cost = 5;
constexpr float climbing_cost = 1;  // added for each cell that the player must go up

}  // namespace

std::vector<Landmark> landmarks_of(const Stage& level, std::string_view class_name) {
  std::vector<Landmark> found;
  for (int room = 0; room < level.room_count(); ++room) {
    for (const auto& entity : level.room(room).entities) {
      if (entity->class_name == class_name) found.push_back({room, entity->id});
    }
  }
  return found;
}

Distances::Distances(const Stage& stage) : Distances(stage, landmarks_of(stage, "goal")) {}

Distances::Distances(const Stage& stage, const std::vector<Landmark>& targets) {
  if (targets.empty()) return;
  const float cells_each = max_grid_cells / static_cast<float>(stage.room_count());
  for (int room = 0; room < stage.room_count(); ++room)
    grids_.emplace_back(stage.room(room).terrain, cells_each);
  aim_at(stage, targets);
}

Distances::RoomGrid::RoomGrid(const Terrain& terrain, float most_cells)
    : origin(terrain.bounds.min - Vec2{0, sky_height}) {
  const Vec2 size = terrain.bounds.max - origin;
  cell_size = std::ceil(std::sqrt(size.x * size.y / most_cells));
  columns = static_cast<int>(std::ceil(size.x / cell_size));
  rows = static_cast<int>(std::ceil(size.y / cell_size));
  distances.assign(static_cast<std::size_t>(columns) * rows, FLT_MAX);
  costs = find_costs(terrain);
}

std::vector<int> Distances::RoomGrid::cells_in(const Box& box) const {
  std::vector<int> cells{index_of(box.center())};
  const int first = index_of(box.grown(-0.01F).min);
  const int last = index_of(box.grown(-0.01F).max);
  for (int row = first / columns; row <= last / columns; ++row) {
    for (int column = first % columns; column <= last % columns; ++column)
      cells.push_back(row * columns + column);
  }
  return cells;
}

int Distances::RoomGrid::index_of(Vec2 point) const {
  const auto step = [&](Tiles offset, int count) {
    return static_cast<int>(std::clamp(offset / cell_size, 0.0F, static_cast<float>(count - 1)));
  };
  return step(point.y - origin.y, rows) * columns + step(point.x - origin.x, columns);
}

Vec2 Distances::RoomGrid::center_of(int index) const {
  return origin + cell_box(index % columns, index / columns).center() * cell_size;
}

// Returns the cost of crossing each cell. It finds the solid cells with a scanline: the terrain's
// outlines are closed, so each edge that a row crosses switches between air and solid.
std::vector<float> Distances::RoomGrid::find_costs(const Terrain& terrain) const {
  std::vector<bool> crossed(distances.size());
  for (const Edge& edge : terrain.edges) {
    if (edge.surface.one_way) continue;
    const int a = index_of(edge.segment.from) / columns;
    const int b = index_of(edge.segment.to) / columns;
    for (int row = std::min(a, b); row <= std::max(a, b); ++row) {
      const Vec2 last = center_of(row * columns + columns - 1);
      const auto x = edge.segment.x_at(last.y);
      if (x && *x < last.x) crossed[index_of({*x + cell_size / 2, last.y})].flip();
    }
  }
  std::vector<float> found(distances.size());
  bool in_solid = false;
  for (int index = 0; index < std::ssize(found); ++index) {
    in_solid = (in_solid && index % columns != 0) != crossed[index];
    const Box middle = Box{center_of(index), center_of(index)}.grown(cell_size / 4);
    if (in_solid) {
      found[index] = solid_cost;
    } else {
      found[index] = terrain.hazards.touched_by(middle, {}) ? hazard_cost : 1;
    }
  }
  return found;
}

// Dijkstra's algorithm, outward from the cells of the targets, and backward through each passage.
void Distances::aim_at(const Stage& stage, const std::vector<Landmark>& targets) {
  using Reached = std::tuple<Tiles, int, int>;  // a distance, a room and a cell
  std::priority_queue<Reached, std::vector<Reached>, std::greater<>> open;
  const auto reach = [&](Tiles distance, int room, int index) {
    if (distance >= grids_[room].distances[index]) return;
    grids_[room].distances[index] = distance;
    open.emplace(distance, room, index);
  };

  for (RoomGrid& grid : grids_) std::ranges::fill(grid.distances, FLT_MAX);
  for (const auto [room, id] : targets) {
    const Box& box = stage.room(room).entities.find(id)->box;
    for (const int index : grids_[room].cells_in(box)) reach(0, room, index);
  }
  std::multimap<std::pair<int, int>, std::pair<int, Box>> passages;  // by where they come out
  for (int room = 0; room < stage.room_count(); ++room) {
    for (const RoomLink& link : stage.room(room).links) {
      if (!link.to) continue;
      const int arrival = grids_[link.to->room].index_of(link.to->feet - Vec2{0, 0.4F});
      passages.insert({{link.to->room, arrival}, {room, link.box}});
    }
  }

  while (!open.empty()) {
    const auto [distance, room, index] = open.top();
    open.pop();
    const RoomGrid& grid = grids_[room];
    if (distance > grid.distances[index]) continue;
    for (const auto& [across, down] : {std::pair{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
      const int column = std::clamp(index % grid.columns + across, 0, grid.columns - 1);
      const int row = std::clamp(index / grid.columns + down, 0, grid.rows - 1);
      const int next = row * grid.columns + column;
      const float cost = grid.costs[next] + (down > 0 ? climbing_cost : 0);
      reach(distance + grid.cell_size * cost, room, next);
    }
    for (auto [at, end] = passages.equal_range({room, index}); at != end; ++at) {
      const auto [entrance_room, entrance] = at->second;
      for (const int cell : grids_[entrance_room].cells_in(entrance))
        reach(distance + 1, entrance_room, cell);
    }
  }
}

Tiles Distances::from(Vec2 point, int room) const {
  if (grids_.empty()) return 0;
  const RoomGrid& grid = grids_[room];
  Tiles least = FLT_MAX;
  for (const Vec2 direction : {Vec2{}, Vec2{1, 0}, Vec2{-1, 0}, Vec2{0, 1}, Vec2{0, -1}}) {
    const int index = grid.index_of(point + direction * grid.cell_size);
    least = std::min(least, grid.distances[index] + length(grid.center_of(index) - point));
  }
  return least;
}
