// What an entity puts on the HUD. Its show_hud() calls these functions, and the view draws them.
// In any text, {jump} and the like become the player's own buttons.
#pragma once

#include <string>
#include <vector>

#include "core/color.hpp"

struct HudItems {
  // These three add to the entity's own row, from left to right. The rows are under the coins.

  // Adds `count` copies of the first frame of a sprite's animation, as in ("icons", "heart", 3).
  void icons(const std::string& sprite, const std::string& animation = "idle", int count = 1) {
    for (int i = 0; i < count && i < 100; ++i) row.push_back({Kind::icon, animation, sprite});
  }
  void text(const std::string& words) { row.push_back({Kind::text, words}); }

  // `share` is how full the bar is, from 0 to 1.
  void bar(float share, Color color) { row.push_back({Kind::bar, "", "", share, color}); }

  // Shows a wide bar at the bottom of the screen, with a name over it.
  void boss_bar(const std::string& name, float share, Color color = {255, 110, 110}) {
    panels.push_back({Kind::boss_bar, "", name, share, color});
  }

  // Shows a dialogue box. The first `share` of its text is visible, so that it can be typed out.
  // Once all of it is, the box shows the jump button. The text wraps, and "\n" starts a new line.
  void dialogue(const std::string& speaker, const std::string& words, float share = 1) {
    panels.push_back({Kind::dialogue, words, speaker, share});
  }

  // The rest is for the view.
  enum class Kind { icon, text, bar, boss_bar, dialogue };
  struct Item {
    Kind kind;
    std::string text;  // or an icon's animation
    std::string name;  // of the sprite, the boss or the speaker
    float share = 1;
    Color color;
  };
  std::vector<Item> row;
  std::vector<Item> panels;
};
