// A level of two rooms, each with a floor at y = 7 and a coin. Holding right goes from the hall,
// through the cave, and back into the hall beyond its wall, where the goal is.
#pragma once

#include "support/play.hpp"

inline Sketch hall_room() {
  return Sketch::floor(30, 8)
      .spawn({2, 7})
      .box("coin", cell_box(4, 6))
      .box("passage", cell_box(8, 5, 1, 2), "map=cave.tmx spawn=West")
      .spawn({6.5F, 7}, "door")
      .box("solid", {{10, -300}, {12, 7}}, "footing=false")
      .spawn({14, 7}, "beyond")
      .box("goal", cell_box(20, 6));
}

inline Sketch cave_room() {
  return Sketch::floor(20, 8)
      .spawn({3.5F, 7}, "west")
      .box("passage", cell_box(1, 5, 1, 2), "map=hall.tmx spawn=door")
      .box("coin", cell_box(6, 6))
      .box("lever", cell_box(3, 6))
      .box("passage", cell_box(15, 5, 1, 2), "map=hall.tmx spawn=beyond");
}

struct TwoRooms : Scratch {
  explicit TwoRooms(const Sketch& hall = hall_room(), const Sketch& cave = cave_room()) {
    write("hall.tmx", hall.tmx());
    write("cave.tmx", cave.tmx());
  }

  std::shared_ptr<const Stage> load() const { return load_stage(*this / "hall.tmx"); }
};
