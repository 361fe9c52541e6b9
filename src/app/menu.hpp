// Every screen is a Menu: a panel with a heading and a list of rows. The screens are in screens/.
// Keys, a pad, the mouse and a finger all work in any menu, with no code from its screen.
// Sizes are in dots, which are the pixels of the font.
#pragma once

#include <functional>

#include "app/settings.hpp"
#include "engine/graphics/page.hpp"
#include "engine/platform/button_labels.hpp"

// One line of a menu. It is greyed out unless it has `choose` or `adjust`.
struct Row {
  std::string label;
  std::function<void()> choose;     // called for Enter, jump or a click
  std::function<bool(int)> adjust;  // gets -1 for left or 1 for right; returns false at its limit
  std::string help;                 // shown under the menu while the cursor is on this row
  std::function<void()> visit;      // called when the cursor moves to this row
  std::string_view icon;            // a tag of assets/sprites/icons.json, drawn before the label
  std::string value;                // text at the right of the row
  std::optional<float> share;       // a bar at the right, from 0 to 1; `adjust` lets it be dragged
  std::vector<std::string> keys;    // key caps at the right
  std::vector<Stat> stats;          // icons with text at the right, one for each of Menu::columns

  // These make a row that shows a variable and changes it. The variable must outlive the screen.
  static Row toggle(std::string label, bool& flag, std::string help = "");
  static Row slider(std::string label, Amount& amount, std::string_view unit,
                    std::string help = "");
};

struct Menu {
  std::string title;
  std::string text;         // under the title
  std::vector<Stat> facts;  // side by side, under the text
  std::string remark;       // under the facts, in gold
  std::vector<Row> rows;
  int first_row = 0;  // where the cursor starts

  // Each of these is optional.
  std::function<void()> back;           // called for Esc
  std::function<void()> retry;          // called for R
  std::function<void(int)> turn;        // turns the page: gets -1 for left or 1 for right
  std::function<void(Button)> capture;  // gets every press instead of the menu, for rebinding

  Vec2 place{0.5F, 0.5F};     // of the panel: 0 is the left or top, and 1 the right or bottom
  Dots width = 0;             // the panel's minimum width
  std::vector<Dots> columns;  // the widths of the rows' stats
  float dim = 0.55F;          // how much to darken what is behind the menu, from 0 to 1
  std::function<void(const Page&)> paint;  // draws anything else, behind the panel

  // When screens are open on top of each other, these come from the one at the bottom.
  std::string picture;   // shows assets/screens/NAME.png instead of the level
  std::string ambience;  // particles from effects.toml, drawn over the picture
  std::string tune;      // plays instead of the level's music
  bool live = false;     // if true, the level keeps running behind the menu

  std::function<void()> click;  // optional: called for a click or a tap that hits no row or prompt

  // These are for a screen that plays by itself, such as the opening.
  std::function<void(Seconds)> update;  // called on every frame, with the time since the last
  std::function<void()> skip;           // called for any button, click or tap, instead of the menu

  float focus = 0.5F;  // the part of `picture` in the middle of the window: 0 is left, and 1 right
};

// A screen is a function that builds its Menu. It is called again on every frame, so the menu
// always shows current values.
class App;
using Screen = std::function<Menu(App&)>;

// Draws a menu with the cursor on that row. `age` is the time since it opened, for animation.
void draw_menu(const Page& page, const Menu& menu, int cursor, Seconds age,
               const ButtonLabels& labels);
