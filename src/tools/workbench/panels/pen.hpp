// Draws shapes and text on an ImGui draw list, using the game's own types and colors.
#pragma once

#include "engine/graphics/pixels.hpp"
#include "player/player.hpp"
#include "tools/workbench/panels/widgets.hpp"

// Returns the color that the panels use for a kind of jump.
Color color_of(JumpTiming timing);

// Draws in the current ImGui window, unless given another list. Positions are in screen points.
struct Pen {
  ImDrawList& list = *ImGui::GetWindowDrawList();

  void fill(const Box& box, Color color) const;   // a solid rectangle
  void frame(const Box& box, Color color) const;  // its outline
  void line(Vec2 from, Vec2 to, Color color, float weight = 1) const;
  void dot(Vec2 at, float radius, Color color) const;  // with a dark outline
  void cross(Vec2 at, Color color) const;
  void arrow(Vec2 from, Vec2 to, Color color) const;

  // Returns the box that text() would fill.
  static Box box_of(const std::string& words, Vec2 at, Vec2 anchor);

  // Draws text with its `anchor` at `at`. {0, 0} is its top left, and {1, 1} its bottom right.
  void text(const std::string& words, Vec2 at, Color color, Vec2 anchor = {}) const;
};

// A Pen for drawing over the level. The level is shown in an area of `size` points, and `view` is
// the part that is visible, in tiles.
struct LevelPen : Pen {
  Box view;
  Vec2 size;

  // at() converts from tiles to screen points, and to_level() converts back.
  Vec2 at(Vec2 tiles) const { return (tiles - view.min) / view.size() * size; }
  Box at(const Box& tiles) const { return {at(tiles.min), at(tiles.max)}; }
  Vec2 to_level(Vec2 point) const { return view.min + point / size * view.size(); }

  // Returns whether a position is in view, or within a tile of it.
  bool sees(Vec2 tiles) const { return view.grown(1).overlaps({tiles, tiles}); }

  // Draws a line through these positions, with a dark outline.
  void path(const std::vector<Vec2>& tiles, Color color, float weight) const;

  // Draws a label near a position. It moves the label clear of the boxes in `taken`, and then adds
  // the label's own box to them.
  void tag(const std::string& words, Vec2 tiles, Color color) const;
  mutable std::vector<Box> taken;
  ImDrawList* label_list = &list;  // where tag() puts its labels, so that no line crosses them
};
