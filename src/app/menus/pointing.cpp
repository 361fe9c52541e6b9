// The part of ScreenStack that answers the mouse, or a finger. A press only takes hold of
// something. It is used when the pointer lets go, unless the pointer has dragged a list or a bar.
#include "app/menus/screen_stack.hpp"

namespace {

constexpr float drag_points = 10;    // a press that moves less than this is still a click
constexpr int most_bar_steps = 200;  // in one move, in case a bar never reaches its end

}  // namespace

std::string_view ScreenStack::point(const PointerEvent& event, const Page& page,
                                    const ButtonLabels& labels) {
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
  const MenuLayout layout(large, menu, state_of(menu, large), labels);
  const Vec2 at = pointer_at_ / large.points_per_dot();
  std::optional<Grip>& grip = open_.back().grip;
  mouse_in_use_ = !event.finger;

  switch (event.kind) {
    case Kind::press: for_finger_ = event.finger; return take_hold(menu, layout, at);
    case Kind::release: return let_go(menu, layout, at);
    case Kind::wheel: return turn_wheel(menu, layout, at, event.notches);
    case Kind::move: break;
  }
  if (!event.held && !event.finger) grip.reset();  // It was let go outside the window.
  if (grip) return drag(layout, at, drag_points / large.points_per_dot());
  return event.finger ? "" : hover(menu, layout, layout.hotspot_at(at));
}

// Puts the cursor on the row under the pointer. The list stays still, or the row would slide away.
std::string_view ScreenStack::hover(const Menu& menu, const MenuLayout& layout,
                                    const std::optional<Hotspot>& spot) {
  if (!spot || !spot->row) return "";
  open_.back().top_row = layout.top_row;
  return put_cursor(menu, *spot->row);
}

std::string_view ScreenStack::take_hold(const Menu& menu, const MenuLayout& layout, Vec2 at) {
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
  open_.back().grip = Grip{.spot = spot, .from = at, .top_row = layout.top_row};
  const std::string_view effect = hover(menu, layout, spot);
  // A finger on a bar may be about to scroll the list, so it has to wait.
  if (for_finger_ || !spot || spot->kind != Hotspot::Kind::bar) return effect;
  open_.back().grip->mode = Grip::Mode::sliding;
  return slide(layout, *spot->row, at);
}

std::string_view ScreenStack::drag(const MenuLayout& layout, Vec2 at, Dots least) {
  Grip& grip = *open_.back().grip;
  const Vec2 moved = at - grip.from;
  if (grip.mode == Grip::Mode::clicking && length(moved) >= least) {
    const bool on_bar = grip.spot && grip.spot->kind == Hotspot::Kind::bar;
    const bool sideways = std::abs(moved.x) > std::abs(moved.y);
    if (on_bar && sideways) grip.mode = Grip::Mode::sliding;
    if (!sideways && layout.hidden_rows > 0) grip.mode = Grip::Mode::scrolling;
  }
  if (grip.mode == Grip::Mode::sliding) return slide(layout, *grip.spot->row, at);
  if (grip.mode == Grip::Mode::clicking) return "";
  return scroll_to(layout,
                   grip.top_row - static_cast<int>(std::round(moved.y / layout.row_height)));
}

std::string_view ScreenStack::let_go(const Menu& menu, const MenuLayout& layout, Vec2 at) {
  const std::optional<Grip> grip = std::exchange(open_.back().grip, std::nullopt);
  if (!grip || grip->mode != Grip::Mode::clicking) return "";
  if (menu.capture) {
    // A finger cannot be bound, so it cancels wherever it lands.
    const bool cancels = grip->spot || for_finger_;
    menu.capture(cancels ? Button::key(SDL_SCANCODE_ESCAPE) : Button::mouse(SDL_BUTTON_LEFT));
    return "";
  }
  // This goes by where the thing was when it was pressed, because a first touch enlarges the rows.
  if (!grip->spot || !Hotspot{.box = grip->spot->box.grown(2)}.contains(at)) return "";
  const Hotspot& spot = *grip->spot;
  switch (spot.kind) {
    case Hotspot::Kind::row: {
      const bool only_adjusts = cursor() < std::ssize(menu.rows) && menu.rows[cursor()].adjust &&
                                !menu.rows[cursor()].choose;
      return only_adjusts ? "" : handle_intent(menu, Intent::choose);
    }
    case Hotspot::Kind::choose: return handle_intent(menu, Intent::choose);
    case Hotspot::Kind::back: return handle_intent(menu, Intent::back);
    case Hotspot::Kind::adjust:
      return handle_intent(menu, spot.step < 0 ? Intent::left : Intent::right);
    case Hotspot::Kind::bar: return slide(layout, *spot.row, at);
    case Hotspot::Kind::scroll: return scroll_to(layout, layout.top_row + spot.step);
    case Hotspot::Kind::turn:
      if (menu.turn) menu.turn(spot.step);
      break;
  }
  return "menu_move";
}

// The wheel scrolls a long list. In a short one it changes the bar that it is over, or else moves
// the cursor.
std::string_view ScreenStack::turn_wheel(const Menu& menu, const MenuLayout& layout, Vec2 at,
                                         int notches) {
  if (menu.rows.empty() || open_.back().grip) return "";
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
std::string_view ScreenStack::slide(const MenuLayout& layout, int index, Vec2 at) {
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
    if (std::abs(new_gap) >= std::abs(gap) && next.adjust) next.adjust(-step);
    break;
  }
  return current().share == before ? "" : "menu_move";
}
