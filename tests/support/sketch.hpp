// A level in a few lines of text, written as a Tiled file and read by the game's own reader.
//
//   #  solid     =  one-way     ^  hazard     / and \  slopes
//   I  ice       M  mud, which halves a jump  S  sand, which gives none
//   P  the spawn, G  a goal and C  a checkpoint, each standing in its cell
#pragma once

#include "game/stage.hpp"
#include "support/basics.hpp"

class Sketch {
 public:
  Sketch(std::initializer_list<std::string> rows) : Sketch(std::vector(rows)) {}
  explicit Sketch(std::vector<std::string> rows);

  // Empty, for adding to. With a floor, its top is at y = height - 1.
  static Sketch empty(int width, int height);
  static Sketch floor(int width, int height);

  // `properties` are words such as "speed=4 one_way=true". Ids count from 1 in the order added.
  Sketch& spawn(Vec2 feet, std::string_view name = "");
  Sketch& box(std::string_view class_name, Box box, std::string_view properties = "");
  Sketch& shape(std::string_view class_name, const Shape& shape, std::string_view properties = "");
  Sketch& map_properties(std::string_view properties);

  std::string tmx() const;
  std::shared_ptr<const Stage> stage() const;

 private:
  void add(std::string_view class_name, const std::string& geometry, const std::string& inner);

  std::vector<std::string> rows_;
  std::string objects_;
  std::string properties_;
  int next_id_ = 1;
};
