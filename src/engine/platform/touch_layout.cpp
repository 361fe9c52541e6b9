#include "engine/platform/touch_layout.hpp"

namespace {

constexpr Points usual_button = 72;  // across
constexpr Points usual_stick = 104;  // across
constexpr Points button_gap = 8;
constexpr Points thumb_margin = 16;     // between the controls and the edges of the window
constexpr float column_stagger = 0.4F;  // every other column is raised by this much of a row

// Rows of buttons that start from the bottom right corner.
struct ButtonGrid {
  Points across = 0;  // each button's diameter
  int columns = 0;
  int rows = 0;

  Points pitch() const { return across + button_gap; }

  Vec2 size() const {
    const Vec2 cells{static_cast<float>(columns), static_cast<float>(rows) + column_stagger};
    return cells * pitch() - Vec2{button_gap, button_gap};
  }

  Disc disc(int index, Vec2 corner) const {
    const int column = index % columns;
    const int row = index / columns;
    const Vec2 cell{static_cast<float>(column),
                    static_cast<float>(row) + (column % 2 == 0 ? column_stagger : 0)};
    return {corner - cell * pitch() - Vec2{across, across} / 2, across / 2};
  }
};

// Uses two columns, or more if the rows would not fit. If that is too wide, it shrinks the buttons.
// Once they are as small as they may be, the grid is left wider than `room`.
ButtonGrid fit_buttons(int count, Points wanted, Vec2 room) {
  ButtonGrid grid{std::max(std::round(wanted), smallest_touch_button)};
  while (true) {
    const auto rows_that_fit =
        static_cast<int>((room.y + button_gap) / grid.pitch() - column_stagger);
    const int most_rows = std::max(rows_that_fit, 1);
    grid.columns = std::max((count + most_rows - 1) / most_rows, 2);
    grid.rows = (count + grid.columns - 1) / grid.columns;
    const bool fits = grid.size().x <= room.x && grid.size().y <= room.y;
    if (fits || grid.across <= smallest_touch_button) return grid;
    grid.across -= 1;
  }
}

// In a tall window the picture is 4:3, as long as that leaves room for the controls.
Vec2 picture_size(const TouchSetup& setup) {
  const Vec2 window = setup.window;
  if (window.y <= window.x) return window;
  return {window.x, std::floor(std::min(window.x * 0.75F, window.y * 0.55F))};
}

// The pause button is at the right, under the HUD's clock or under the picture.
Disc pause_disc(const TouchLayout& layout) {
  const Points radius = smallest_touch_button / 2;
  const Points clock_height = std::max(layout.window.y / 10, 46.0F);
  const Points top = layout.is_portrait() ? layout.picture.y + thumb_margin : clock_height;
  const Points margin = layout.is_portrait() ? thumb_margin : button_gap;
  return {{layout.window.x - margin - radius, top + radius}, radius};
}

// Swaps the stick and the buttons, by reflecting them in the middle of the window.
void swap_hands(TouchLayout& layout) {
  const Points middle = layout.window.x / 2;
  layout.stick_side = {{middle, 0}, layout.window};
  layout.stick.center.x = 2 * middle - layout.stick.center.x;
  for (TouchButton& button : layout.buttons) {
    button.disc.center.x = 2 * middle - button.disc.center.x;
  }
}

// Returns the part of the picture that no button covers.
Box clear_of_buttons(const TouchLayout& layout, bool left_handed) {
  Box clear{{}, layout.picture};
  if (layout.is_portrait()) return clear;
  clear.max.x = layout.pause.box().min.x;
  for (const TouchButton& button : layout.buttons) {
    if (left_handed) {
      clear.min.x = std::max(clear.min.x, button.disc.box().max.x);
    } else {
      clear.max.x = std::min(clear.max.x, button.disc.box().min.x);
    }
  }
  return clear;
}

}  // namespace

TouchLayout lay_out_touch(const TouchSetup& setup) {
  TouchLayout layout{setup.window, setup.pixels_per_point, picture_size(setup)};
  layout.pause = pause_disc(layout);
  layout.stick_side = {{}, setup.window / Vec2{2, 1}};

  // The stick has the left half of the room under the pause button, and the buttons have the right.
  Box room = Box{{}, setup.window}.grown(-thumb_margin);
  room.min.y = layout.pause.box().max.y + button_gap;
  const Vec2 half = room.size() / Vec2{2, 1};
  const auto count = static_cast<int>(setup.actions.size());
  const ButtonGrid grid = fit_buttons(count, usual_button * setup.size, half);
  const Points stick_across = std::max(
      std::min({usual_stick * setup.size, half.x - thumb_margin, half.y}), smallest_touch_button);

  // Thumbs that hold a phone upright rest well above its bottom edge.
  const Points spare_height = half.y - std::max(grid.size().y, stick_across);
  if (layout.is_portrait()) room.max.y -= std::clamp(spare_height / 2, 0.0F, 120.0F);

  const Points radius = stick_across / 2;
  layout.stick = {{room.min.x + thumb_margin / 2 + radius, room.max.y - radius}, radius};
  for (int i = 0; i < count; ++i) {
    const Action action = setup.actions[i];
    if (setup.switched_off.holds(action)) continue;
    layout.buttons.push_back({action, grid.disc(i, room.max)});
  }
  if (setup.left_handed) swap_hands(layout);
  layout.signs = clear_of_buttons(layout, setup.left_handed);
  return layout;
}
