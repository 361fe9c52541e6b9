#include "app/menus/screen_stack.hpp"

#include "engine/effects/particles.hpp"

namespace {

constexpr Seconds first_repeat = 0.4F;
constexpr Seconds later_repeats = 0.1F;

// A menu is rebuilt on every frame, and may have fewer rows than when the cursor last moved.
int clamp_cursor(const Menu& menu, int cursor) {
  return std::max(std::min(cursor, static_cast<int>(menu.rows.size()) - 1), 0);
}

Row row_at(const Menu& menu, int cursor) {
  return menu.rows.empty() ? Row{} : menu.rows[clamp_cursor(menu, cursor)];
}

int step_of(Intent direction) {
  return direction == Intent::up || direction == Intent::left ? -1 : 1;
}

// Left and right change the row's value if it has one, and otherwise turn the page.
std::string_view adjust_or_turn(const Menu& menu, const Row& row, int step) {
  if (row.adjust) {
    const bool changed = row.adjust(step);
    return changed ? "menu_move" : "menu_refuse";
  }
  if (!menu.turn) return "";
  menu.turn(step);
  return "menu_move";
}

}  // namespace

void ScreenStack::open(Screen screen) {
  const int first_row = screen(app_).first_row;
  if (!empty()) open_.back().gesture.reset();
  open_.push_back({std::move(screen), first_row});
  held_direction_.reset();
}

void ScreenStack::show(Screen screen) {
  open(std::move(screen));
  // Keep the old screen's age, so that turning a page does not replay the opening animation.
  open_.back().age = open_.front().age;
  open_.erase(open_.begin(), open_.end() - 1);
}

Menu ScreenStack::top() const { return open_.back().screen(app_); }
Menu ScreenStack::lowest() const { return open_.front().screen(app_); }

std::string_view ScreenStack::press(Button button, const Devices& devices) {
  if (button == Button::mouse(SDL_BUTTON_LEFT)) return "";  // It arrives through handle_pointer().
  open_.back().gesture.reset();
  for_finger_ = false;
  mouse_in_use_ = false;
  const Menu menu = top();
  if (menu.skip) {
    menu.skip();
    return "menu_choose";
  }
  if (menu.capture) {
    menu.capture(button);
    return "";
  }
  const auto intent = intent_in_menu(devices.bindings(), button);
  if (!intent) return "";
  const bool is_direction = *intent <= Intent::right;
  held_direction_ = is_direction ? std::optional(button) : std::nullopt;
  until_repeat_ = first_repeat;
  return handle_intent(menu, *intent);
}

std::string_view ScreenStack::advance(Seconds elapsed, const Devices& devices) {
  for (OpenScreen& screen : open_) screen.age += elapsed;
  if (const auto update = top().update) update(elapsed);
  if (empty()) return "";
  if (held_direction_ && !devices.is_down(*held_direction_)) held_direction_.reset();
  until_repeat_ -= elapsed;
  if (!held_direction_ || until_repeat_ > 0) return "";
  until_repeat_ = later_repeats;
  const auto direction = intent_in_menu(devices.bindings(), *held_direction_);
  if (!direction) return "";
  return repeat_direction(top(), *direction);
}

std::string_view ScreenStack::handle_intent(const Menu& menu, Intent intent) {
  const Row row = row_at(menu, cursor());
  switch (intent) {
    case Intent::up:
    case Intent::down: return move_cursor(menu, step_of(intent));
    case Intent::left:
    case Intent::right: return adjust_or_turn(menu, row, step_of(intent));
    case Intent::choose:
      if (!row.choose) return "menu_refuse";
      row.choose();
      return "menu_choose";
    case Intent::back:
      if (!menu.back) return "";
      menu.back();
      return "menu_back";
    case Intent::pause:
      // The pad's Start button closes the pause menu, and on the title it starts the game.
      return handle_intent(menu, menu.back ? Intent::back : Intent::choose);
    case Intent::retry:
      if (open_.size() == 1 && menu.retry) menu.retry();
      break;
  }
  return "";
}

// A held direction moves along a list or a bar, and stops at its end. Unlike a press, it does not
// wrap round, flip a toggle or turn a page.
std::string_view ScreenStack::repeat_direction(const Menu& menu, Intent direction) {
  const int step = step_of(direction);
  if (direction == Intent::up || direction == Intent::down) {
    const int next = clamp_cursor(menu, cursor()) + step;
    if (next != clamp_cursor(menu, next)) return "";
    return move_cursor(menu, step);
  }
  const Row row = row_at(menu, cursor());
  if (!row.share || !row.adjust) return "";
  const bool changed = row.adjust(step);
  return changed ? "menu_move" : "";
}

std::string_view ScreenStack::move_cursor(const Menu& menu, int step) {
  const auto count = static_cast<int>(menu.rows.size());
  if (count < 2) return "";
  open_.back().top_row.reset();
  return put_cursor(menu, (clamp_cursor(menu, cursor()) + step + count) % count);
}

std::string_view ScreenStack::put_cursor(const Menu& menu, int row) {
  row = clamp_cursor(menu, row);
  if (row == cursor() || menu.rows.empty()) return "";
  open_.back().cursor = row;
  if (menu.rows[row].visit) menu.rows[row].visit();
  return "menu_move";
}

bool ScreenStack::draw_picture(const Page& page, const Effects& effects) const {
  const Menu menu = lowest();
  if (menu.picture.empty()) return false;
  const bool drawn = page.picture(menu.picture, menu.focus);
  const auto ambience = effects.ambiences.find(menu.ambience);
  if (drawn && ambience != effects.ambiences.end()) {
    for (const AmbientParticles& particles : ambience->second)
      draw_ambient_particles(page.canvas(), particles, open_.front().age);
  }
  return drawn;
}

void ScreenStack::draw(const Page& page, const ButtonLabels& labels) const {
  const Menu menu = top();
  draw_menu(page, menu, state_of(menu, page.readable()), labels);
}

MenuLayout ScreenStack::layout(const Page& page, const ButtonLabels& labels) const {
  const Menu menu = top();
  const Page large = page.readable();
  return {large, menu, state_of(menu, large), labels};
}

MenuState ScreenStack::state_of(const Menu& menu, const Page& page) const {
  MenuState state{.cursor = clamp_cursor(menu, cursor()),
                  .age = open_.back().age,
                  .top_row = open_.back().top_row,
                  .for_finger = for_finger_};
  if (mouse_in_use_) state.hover = pointer_at_ / page.points_per_dot();
  return state;
}
