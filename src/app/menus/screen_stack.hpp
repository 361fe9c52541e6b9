// The screens that are open, one on top of another. The top one is drawn, and gets the player's
// presses and clicks. When there are none, the level is being played.
#pragma once

#include "app/menus/menu_layout.hpp"
#include "engine/platform/devices.hpp"
#include "engine/platform/pointer.hpp"
#include "engine/platform/shortcuts.hpp"
#include "view/effects/effects.hpp"

class ScreenStack {
 public:
  // The stack never calls `app`. It only passes it to each Screen, which needs it as an argument.
  explicit ScreenStack(App& app) : app_(app) {}

  void open(Screen screen);           // on top of the others
  void show(Screen screen);           // instead of the others
  void close() { open_.pop_back(); }  // the top one
  void close_all() { open_.clear(); }

  bool empty() const { return open_.empty(); }

  // Handles the mouse or a finger, and returns an effect's name as press() does. `page` is the one
  // that the menus are drawn on. Call it during play too, so that the next menu suits the device.
  std::string_view handle_pointer(const PointerEvent& event, const Page& page,
                                  const Devices& devices);

  // Call the rest only while a screen is open.
  Menu top() const;
  Menu lowest() const;
  int cursor() const { return open_.back().cursor; }

  // press() handles a button, and advance() animates the menu and repeats a held direction. Both
  // return the name of the effect that the caller should play, such as "menu_move", or "".
  std::string_view press(Button button, const Devices& devices);
  std::string_view advance(Seconds elapsed, const Devices& devices);

  // Draws the lowest screen's background picture. Returns false if it has none.
  bool draw_picture(const Page& page, const Effects& effects) const;

  // Draws the top screen's menu.
  void draw(const Page& page, const ButtonLabels& labels) const;

  // Returns where draw() puts things, in the dots of `page.readable()`.
  MenuLayout layout(const Page& page, const ButtonLabels& labels) const;

#include "old_names/ScreenStack.inc"  // for forks of earlier releases

 private:
  // A click or a drag, from the press until the release.
  struct Gesture {
    enum class Mode { clicking, sliding, scrolling };
    Mode mode = Mode::clicking;
    std::optional<Hotspot> spot;  // what was pressed
    Vec2 from;
    int top_row = 0;  // as it was at the press
  };

  struct OpenScreen {
    Screen screen;
    int cursor = 0;
    Seconds age = 0;
    std::optional<int> top_row;
    std::optional<Gesture> gesture;
  };

  MenuState state_of(const Menu& menu, const Page& page) const;

  // These return an effect's name too.
  std::string_view handle_intent(const Menu& menu, Intent intent);
  std::string_view repeat_direction(const Menu& menu, Intent direction);
  std::string_view move_cursor(const Menu& menu, int step);
  std::string_view put_cursor(const Menu& menu, int row);

  // So do these, which are in pointing.cpp. Positions are in dots.
  std::string_view hover(const Menu& menu, const MenuLayout& layout,
                         const std::optional<Hotspot>& spot);
  std::string_view on_press(const Menu& menu, const MenuLayout& layout, Vec2 at);
  std::string_view on_drag(const MenuLayout& layout, Vec2 at, Dots threshold);
  std::string_view on_release(const Menu& menu, const MenuLayout& layout, Vec2 at);
  std::string_view on_wheel(const Menu& menu, const MenuLayout& layout, Vec2 at, int notches);
  std::string_view scroll_to(const MenuLayout& layout, int top_row);
  std::string_view drag_bar(const MenuLayout& layout, int index, Vec2 at);

  App& app_;
  std::vector<OpenScreen> open_;
  std::optional<Button> held_direction_;
  Seconds until_repeat_ = 0;
  Vec2 pointer_at_{-1, -1};  // in the window's points
  bool mouse_in_use_ = false;
  bool for_finger_ = pointer_is_a_finger();
};
