// Decides where the on-screen controls go. Everything here is measured in points from the window's
// top left. A point is the unit of the window's size, which in a browser is a CSS pixel. The web
// page keeps the whole window clear of notches, so nothing here needs to.
#pragma once

#include <vector>

#include "core/geometry.hpp"
#include "core/input.hpp"

using Points = float;

inline constexpr Points smallest_touch_button = 48;  // across

// The window that the controls must fit, and the player's options for them.
struct TouchSetup {
  Vec2 window;
  float pixels_per_point = 1;
  float size = 1;  // multiplies the usual size of the stick and the buttons
  bool left_handed = false;
  std::vector<Action> actions;  // one button each; the first is nearest to the thumb
  Input switched_off;           // these get no button, but keep their place for when they return

  bool operator==(const TouchSetup&) const = default;
};

struct Disc {
  Vec2 center;
  Points radius = 0;

  Box box() const { return Box{center, center}.grown(radius); }

  // How far a point is outside the disc. It is negative inside.
  Points distance_to(Vec2 point) const { return length(point - center) - radius; }
};

struct TouchButton {
  Action action;
  Disc disc;
};

struct TouchLayout {
  Vec2 window;
  float pixels_per_point = 1;
  Vec2 picture;    // the size of the game's picture; the controls are below it in a tall window
  Box signs;       // the part of the picture that no button covers
  Box stick_side;  // a thumb that lands here takes the stick
  Disc stick;      // where the stick is drawn while no thumb holds it
  Disc pause;
  std::vector<TouchButton> buttons;

  bool is_portrait() const { return picture.y < window.y; }
  Box in_pixels(const Box& box) const {
    return {box.min * pixels_per_point, box.max * pixels_per_point};
  }

  // The fewest window pixels for each pixel of the font that make it easy to read on a phone. A
  // line of text is then at least 16 points high.
  float text_scale() const { return std::ceil(pixels_per_point * 1.33F); }
};

TouchLayout lay_out_touch(const TouchSetup& setup);
