// Words over the picture.
#pragma once

#include "view/font.hpp"

// Whatever is empty is not shown.
struct Hud {
  std::string title;                           // a card in the middle, such as "Paused"
  std::string details;                         // under the title
  std::string hint;                            // along the bottom
  std::string problem;                         // along the top
  std::map<std::string, std::string> buttons;  // what to print for "{jump}" and the like

  std::string with_buttons(std::string_view text) const;
};

// The canvas has its corner at 0, 0.
void draw_hud(const Canvas& canvas, const Font& font, const Hud& hud);
