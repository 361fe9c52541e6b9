// Draws the HUD and the menus. Positions and sizes are in dots, from the top left of the window. A
// dot is one pixel of the font, and covers a whole number of the window's pixels. A page is at
// least 290 x 180 dots in any window, so a layout of that size always fits.
#pragma once

#include "engine/graphics/font.hpp"

using Dots = float;

// The style of text for Page::write().
struct Lettering {
  enum class Align { left, middle, right };
  Color color = colors::cream;
  Align align = Align::left;  // which part of the text is at the x that you give
  float zoom = 1;             // whole numbers keep the pixels even
  bool outlined = false;      // adds a dark outline, for text with no panel behind it
};

// An icon followed by text, such as a coin and "3/10".
struct Stat {
  std::string_view icon;  // an animation tag in assets/sprites/icons.json, or "" for no icon
  std::string text;
  Color color = colors::cream;
};

class Page {
 public:
  static constexpr Dots line = 12;  // the distance from one line of text to the next

  // `area` is the size to cover, in the window's pixels. A Page is cheap, so make one each frame.
  Page(Art& art, const Font& font, Vec2 area, float pixels_per_point = 1);

  // The same area with larger dots, if these are too small to read, as they are on a phone. In an
  // upright window that page may be as narrow as 180 dots, so wrap what you write on it.
  Page readable() const;

  // The size of a dot in the window's points, which the mouse's position is in. On a high-DPI
  // display a point is more than one pixel.
  float points_per_dot() const { return scale_ / pixels_per_point_; }

  // A page that covers only `area` of the window, in pixels, with `scale` pixels for each dot. It
  // may be smaller than 290 x 180 dots.
  Page part(const Box& area, float scale) const;

  // The window's pixels for each dot.
  float scale() const { return scale_; }

  // The canvas underneath, for drawing sprites. One of its tiles is 16 dots.
  const Canvas& canvas() const { return canvas_; }

  // The page's size in dots. Use it to place things at the right, the bottom or the middle.
  Vec2 size() const { return canvas_.size / scale_; }

  // Fills a rectangle. A colour with an alpha under 255 blends with what is already there.
  void fill(const Box& box, Color color) const;

  // Fills a rectangle, leaving out the dot at each corner.
  void rounded(const Box& box, Color color) const;

  // Draws a dark panel to put text on. Its frame adds 2 dots all round `box`, with a shadow below.
  void panel(const Box& box) const;

  // Draws an arrowhead, 4 dots long, that points along an axis: a `way` of {1, 0} is right.
  void arrow(Vec2 tip, Vec2 way, Color color) const;

  // Draws one line of text with its top at `at.y`, and returns its width.
  Dots write(std::string_view text, Vec2 at, const Lettering& style = {}) const;

  // Draws an icon and its text with their top left at `at`, and returns their width.
  Dots stat(const Stat& stat, Vec2 at) const;

  // Draws a key cap with its top left at `at`, and returns its width. The labels "Left", "Right",
  // "Up" and "Down" are drawn as arrows.
  Dots key(std::string_view label, Vec2 at) const;

  // Draws text as a title: bold, outlined and striped, at `zoom` times the font's size.
  void logo(std::string_view text, Vec2 top_middle, float zoom) const;

  // Draws the first frame of a tag in assets/sprites/icons.json. An unknown tag draws nothing.
  void icon(std::string_view tag, Vec2 center) const;

  // Draws the first frame of any sprite's animation, with its top left at `at`. A sprite that has
  // no art is a pink square. The second function returns the size that the first would cover.
  void sprite(const std::string& name, std::string_view animation, Vec2 at) const;
  Vec2 sprite_size(const std::string& name, std::string_view animation) const;

  // Covers the page with assets/screens/NAME.png. Returns false, and draws nothing, if it is
  // missing. If its sides are cropped, `focus` says which part to keep: 0 is left, and 1 right.
  bool picture(std::string_view name, float focus = 0.5F) const;

  // The widths that write(), stat() and key() would return, for laying things out before drawing.
  Dots width(std::string_view text, float zoom = 1) const;
  Dots width(const Stat& stat) const;
  Dots key_width(std::string_view label) const;

  // Breaks text into lines that are at most `widest` dots wide. Draw them Page::line apart.
  std::vector<std::string> wrap(std::string_view text, Dots widest) const;

  // Returns the text as it is if it fits in `widest` dots, or else cut short and ending in "...".
  std::string shortened(std::string text, Dots widest) const;

 private:
  Art& art_;
  const Font& font_;
  float pixels_per_point_;
  float scale_;
  Canvas canvas_;
};
