// Works out where each part of a Menu goes. Drawing and pointing both use it, so what the player
// sees is what they can click.
#pragma once

#include "app/menu.hpp"

// What the player has done to an open menu.
struct MenuState {
  int cursor = 0;
  Seconds age = 0;
  std::optional<int> top_row;  // of a long list, if the pointer has scrolled it
  bool for_finger = false;     // makes rows and buttons large enough for a thumb
  std::optional<Vec2> hover;   // where the mouse is, in dots
};

// A part of a menu that can be clicked.
struct Hotspot {
  enum class Kind { row, bar, adjust, turn, scroll, choose, back };
  Kind kind = Kind::row;
  Box box;
  std::optional<int> row;  // the row that it lies on
  int step = 0;            // -1 or 1, for adjust, turn and scroll

  bool contains(Vec2 at) const {
    return at.x >= box.min.x && at.x < box.max.x && at.y >= box.min.y && at.y < box.max.y;
  }
};

struct RowLayout {
  int index = 0;  // in Menu::rows
  Box box;
  Vec2 label;  // the top left of the icon and the label
  Dots label_room = 0;
  Box right;  // the stats, keys, bar and value: beside the label, or under it on a narrow page
  Box bar;
  bool has_arrows = false;  // on each side of the value, for a row that can only be adjusted
};

// A button in the strip along the bottom: a key cap, a word, or both.
struct Prompt {
  Hotspot spot;
  std::string key;
  std::string word;
};

class MenuLayout {
 public:
  static constexpr Dots inset = 8;  // from the panel's edge to its contents
  static constexpr Dots facts_height = 17;
  static constexpr Dots fact_gap = 14;
  static constexpr Dots arrow_width = 9;
  static constexpr Dots help_margin = 6;

  MenuLayout(const Page& page, const Menu& menu, const MenuState& state,
             const ButtonLabels& labels);

  std::optional<Hotspot> hotspot_at(Vec2 at) const;

  Box panel;
  float title_zoom = 1;
  std::vector<std::string> title, text, remark;  // broken into lines
  Dots facts_width = 0;
  bool has_divider = false;  // a line between the heading and the rows

  Box list;
  Dots row_height = 0;
  std::vector<RowLayout> rows;  // only those that are in view
  int top_row = 0;
  int hidden_rows = 0;  // how many do not fit

  std::optional<Box> strip;  // along the bottom of the window, for the help and the prompts
  std::vector<std::string> help;
  std::vector<Prompt> prompts;

  std::vector<Hotspot> hotspots;  // where two overlap, the first one counts

 private:
  void place_strip(const Page& page, const Menu& menu, const MenuState& state,
                   const ButtonLabels& labels);
  void place_panel(const Page& page, const Menu& menu, const MenuState& state);
  void place_row(const Page& page, const Menu& menu, int index);
  void place_arrows(const Menu& menu);

  Dots button_size_ = 0;  // the least height of a row or a prompt
};

// Draws a menu as the player has left it.
void draw_menu(const Page& page, const Menu& menu, const MenuState& state,
               const ButtonLabels& labels);
