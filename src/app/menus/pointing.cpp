// The part of ScreenStack that handles the mouse, or a finger. A click takes effect at its release,
// and only if the pointer has not dragged a list or a bar since the press.
#include "app/menus/screen_stack.hpp"

namespace {

constexpr float drag_points = 10;    // a press that moves less than this is still a click
constexpr int most_bar_steps = 200;  // in one move, in case a bar never reaches its end

}  // namespace

std::string_view ScreenStack::handle_pointer(const PointerEvent& event, const Page& page,
                                             const Devices& devices) {
  using Kind = PointerEvent::Kind;
  // Systems send a move when a window appears under a resting mouse. That must not move the cursor.
  if (event.kind == Kind::move && event.at == pointer_at_) return "";
  if (event.kind != Kind::wheel) pointer_at_ = event.at;
  if (empty()) {
    if (event.kind == Kind::press) for_finger_ = event.finger;
    return "";
  }
  const Page large = page.readable();
  const Menu menu = top();
  const MenuLayout layout(large, menu, state_of(menu, large), devices.labels());
  const Vec2 at = pointer_at_ / large.points_per_dot();
  std::optional<Gesture>& gesture = open_.back().gesture;
  mouse_in_use_ = !event.finger;
  if (event.kind == Kind::press) for_finger_ = event.finger;

  switch (event.kind) {
    case Kind::press: return on_press(menu, layout, at);
    case Kind::release: return on_release(menu, layout, at);
    case Kind::wheel: return on_wheel(menu, layout, at, event.notches);
    case Kind::move: break;
  }
  if (!event.held && !event.finger) gesture.reset();  // It was let go outside the window.
  if (gesture) return on_drag(layout, at, drag_points / large.points_per_dot());
  return event.finger ? "" : hover(menu, layout, layout.hotspot_at(at));
}

// Puts the cursor on the row under the pointer. The list stays still, or the row would slide away.
std::string_view ScreenStack::hover(const Menu& menu, const MenuLayout& layout,
                                    const std::optional<Hotspot>& spot) {
  if (!spot || !spot->row) return "";
  open_.back().top_row = layout.top_row;
  return put_cursor(menu, *spot->row);
}

std::string_view ScreenStack::on_press(const Menu& menu, const MenuLayout& layout, Vec2 at) {
  const std::optional<Hotspot> spot = layout.hotspot_at(at);
  if (menu.skip) {
    menu.skip();
    return "menu_choose";
  }
  if (!spot && menu.click) {
    menu.click();
    return "menu_choose";
  }
  held_direction_.reset();
  open_.back().gesture = Gesture{.spot = spot, .from = at, .top_row = layout.top_row};
  const std::string_view effect = hover(menu, layout, spot);
  // A finger on a bar may be about to scroll the list, so it has to wait.
  if (for_finger_ || !spot || spot->kind != Hotspot::Kind::bar) return effect;
  open_.back().gesture->mode = Gesture::Mode::sliding;
  return drag_bar(layout, *spot->row, at);
}

std::string_view ScreenStack::on_drag(const MenuLayout& layout, Vec2 at, Dots threshold) {
  Gesture& gesture = *open_.back().gesture;
  const Vec2 moved = at - gesture.from;
  if (gesture.mode == Gesture::Mode::clicking && length(moved) >= threshold) {
    const bool on_bar = gesture.spot && gesture.spot->kind == Hotspot::Kind::bar;
    const bool sideways = std::abs(moved.x) > std::abs(moved.y);
    if (on_bar && sideways) gesture.mode = Gesture::Mode::sliding;
    if (!sideways && layout.hidden_rows > 0) gesture.mode = Gesture::Mode::scrolling;
  }
  if (gesture.mode == Gesture::Mode::sliding) return drag_bar(layout, *gesture.spot->row, at);
  if (gesture.mode == Gesture::Mode::clicking) return "";
  return scroll_to(layout,
                   gesture.top_row - static_cast<int>(std::round(moved.y / layout.row_height)));
}

std::string_view ScreenStack::on_release(const Menu& menu, const MenuLayout& layout, Vec2 at) {
  const std::optional<Gesture> gesture = std::exchange(open_.back().gesture, std::nullopt);
  if (!gesture || gesture->mode != Gesture::Mode::clicking) return "";
  if (menu.capture) {
    // A finger cannot be bound, so it cancels wherever it lands.
    const bool cancels = gesture->spot || for_finger_;
    menu.capture(cancels ? Button::key(SDL_SCANCODE_ESCAPE) : Button::mouse(SDL_BUTTON_LEFT));
    return "";
  }
  // This goes by where the thing was when it was pressed, because a first touch enlarges the rows.
  if (!gesture->spot || !Hotspot{.box = gesture->spot->box.grown(2)}.contains(at)) return "";
  const Hotspot& spot = *gesture->spot;
  switch (spot.kind) {
    case Hotspot::Kind::row: {
      const Row row = cursor() < std::ssize(menu.rows) ? menu.rows[cursor()] : Row{};
      return row.adjust && !row.choose ? "" : handle_intent(menu, Intent::choose);
    }
    case Hotspot::Kind::choose: return handle_intent(menu, Intent::choose);
    case Hotspot::Kind::back: return handle_intent(menu, Intent::back);
    case Hotspot::Kind::adjust:
      return handle_intent(menu, spot.step < 0 ? Intent::left : Intent::right);
    case Hotspot::Kind::bar: return drag_bar(layout, *spot.row, at);
    case Hotspot::Kind::scroll: return scroll_to(layout, layout.top_row + spot.step);
    case Hotspot::Kind::turn:
      if (menu.turn) menu.turn(spot.step);
      break;
  }
  return "menu_move";
}

// The wheel scrolls a long list. In a short one it adjusts the bar under it, or moves the cursor.
std::string_view ScreenStack::on_wheel(const Menu& menu, const MenuLayout& layout, Vec2 at,
                                       int notches) {
  if (menu.rows.empty() || open_.back().gesture) return "";
  const std::optional<Hotspot> spot = layout.hotspot_at(at);
  if (layout.hidden_rows > 0) {
    const int top_row = std::clamp(layout.top_row + notches, 0, layout.hidden_rows);
    if (!spot || !spot->row) return scroll_to(layout, top_row);
    open_.back().top_row = top_row;
    return put_cursor(menu, *spot->row + top_row - layout.top_row);
  }
  if (spot && spot->kind == Hotspot::Kind::bar) {
    const bool changed = menu.rows[*spot->row].adjust(notches < 0 ? 1 : -1);
    return changed ? "menu_move" : "";
  }
  return put_cursor(menu, cursor() + notches);
}

// Scrolls a long list, and takes the cursor along so that it stays in view.
std::string_view ScreenStack::scroll_to(const MenuLayout& layout, int top_row) {
  if (layout.rows.empty()) return "";
  top_row = std::clamp(top_row, 0, layout.hidden_rows);
  open_.back().top_row = top_row;
  const int last_row = top_row + static_cast<int>(layout.rows.size()) - 1;
  return put_cursor(top(), std::clamp(cursor(), top_row, last_row));
}

// Brings a bar to the step that is nearest to the pointer. It uses Row::adjust, as the keys do, so
// any row that has a bar can be dragged.
std::string_view ScreenStack::drag_bar(const MenuLayout& layout, int index, Vec2 at) {
  const auto place = std::ranges::find(layout.rows, index, &RowLayout::index);
  if (place == layout.rows.end()) return "";
  const float wanted = std::clamp((at.x - place->bar.min.x) / place->bar.size().x, 0.0F, 1.0F);
  const std::size_t depth = open_.size();
  const auto current = [&] {  // A step may change the menu in any way, or even close it.
    const Menu menu = open_.size() == depth ? top() : Menu{};
    return index < std::ssize(menu.rows) ? menu.rows[index] : Row{};
  };
  const std::optional<float> before = current().share;
  for (int steps = 0; steps < most_bar_steps; ++steps) {
    const Row row = current();
    if (!row.share || !row.adjust || *row.share == wanted) break;
    const float gap = wanted - *row.share;
    const int step = gap < 0 ? -1 : 1;
    row.adjust(step);
    const Row next = current();
    const float new_gap = wanted - next.share.value_or(wanted);
    if (new_gap == gap) break;  // The bar is at its limit.
    if (sign(new_gap) == sign(gap)) continue;
    // This step has passed the pointer. Take it back unless it came nearer.
    if (std::abs(new_gap) >= std::abs(gap) && next.adjust) next.adjust(-step);
    break;
  }
  return current().share == before ? "" : "menu_move";
}
