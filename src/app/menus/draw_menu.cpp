// Draws a Menu. Change this file to restyle every menu at once, and menu_layout.cpp to move things.
#include "app/menus/menu_layout.hpp"

namespace {

using Align = Lettering::Align;

class MenuPainter {
 public:
  MenuPainter(const Page& page, const Menu& menu, const MenuState& state, const MenuLayout& layout)
      : page_(page), menu_(menu), state_(state), layout_(layout), pen_(layout.panel.min.y + 5) {}

  void draw() {
    const bool is_bare = menu_.skip && menu_.text.empty();  // such as an opening with no captions
    if (!is_bare) page_.panel(layout_.panel);
    draw_heading();
    for (const RowLayout& place : layout_.rows) draw_row(menu_.rows[place.index], place);
    const Box& list = layout_.list;
    if (layout_.top_row > 0) page_.arrow({list.center().x, list.min.y - 4}, {0, -1}, colors::gold);
    if (layout_.top_row < layout_.hidden_rows) {
      page_.arrow({list.center().x, list.max.y + 3}, {0, 1}, colors::gold);
    }
    if (layout_.strip) draw_strip(*layout_.strip);
  }

 private:
  void write_lines(const std::vector<std::string>& lines, Color color, float zoom = 1) {
    for (const std::string& line : lines) {
      page_.write(line, {layout_.panel.center().x, pen_}, {color, Align::middle, zoom});
      pen_ += Page::line * zoom;
    }
  }

  void draw_heading() {
    const Dots left = layout_.panel.min.x + MenuLayout::inset;
    const Dots right = layout_.panel.max.x - MenuLayout::inset;
    if (menu_.turn) {
      const Dots y = pen_ + Page::line * layout_.title_zoom / 2 - 1;
      page_.arrow({left - nudge(), y}, {-1, 0}, colors::hero);
      page_.arrow({right - 1 + nudge(), y}, {1, 0}, colors::hero);
    }
    pen_ -= 1;  // The title sits a dot higher than other text would.
    write_lines(layout_.title, colors::straw, layout_.title_zoom);
    pen_ += 1;
    write_lines(layout_.text, colors::cream);
    Dots x = layout_.panel.center().x - layout_.facts_width / 2;
    for (const Stat& fact : menu_.facts) {
      page_.stat(fact, {x, pen_ + 2});
      x += page_.width(fact) + MenuLayout::fact_gap;
    }
    if (!menu_.facts.empty()) pen_ += MenuLayout::facts_height;
    write_lines(layout_.remark, colors::gold);
    if (layout_.has_divider) page_.fill({{left, pen_ + 3}, {right, pen_ + 4}}, colors::dusk);
  }

  void draw_row(const Row& row, const RowLayout& place) const {
    const bool current = place.index == state_.cursor;
    const bool usable = row.choose || row.adjust;
    Color color = current ? colors::gold : colors::cream;
    if (!usable) color = colors::faint;
    if (current) {
      page_.rounded(place.box, colors::dusk);
      page_.arrow({place.box.min.x + 8 + nudge(), place.label.y + 6}, {1, 0}, colors::hero);
    }
    const Dots text_room = place.label_room - page_.width({row.icon, ""});
    page_.stat({row.icon, page_.shortened(row.label, text_room), color}, place.label);

    Vec2 at = place.right.min;
    Dots end = place.right.max.x;
    if (place.has_arrows) {
      page_.arrow(at + Vec2{1, 6}, {-1, 0}, color);
      page_.arrow({end - 2, at.y + 6}, {1, 0}, color);
      at.x += MenuLayout::arrow_width;
      end -= MenuLayout::arrow_width;
    }
    for (std::size_t i = 0; i < row.stats.size(); ++i) {
      page_.stat(row.stats[i], at);
      at.x += menu_.columns.at(i);
    }
    for (const std::string& key : row.keys) {
      page_.key(key, at + Vec2{4, -0.5F});
      at.x += 4 + page_.key_width(key);
    }
    if (row.share) draw_bar(*row.share, place.bar, current);
    page_.write(row.value, {end, at.y},
                {row.value == "Off" && !current ? colors::faint : color, Align::right});
  }

  void draw_bar(float share, const Box& bar, bool current) const {
    const Color full = current ? colors::gold : colors::sand;
    const Color empty = current ? colors::ink : colors::dusk;
    const Vec2 size = bar.size() / Vec2{10, 1};
    for (int notch = 0; notch < 10; ++notch) {
      const Vec2 corner = bar.min + Vec2{static_cast<Dots>(notch) * size.x, 0};
      const bool lit = static_cast<float>(notch) < std::round(share * 10);
      page_.fill({corner, corner + size - Vec2{1, 0}}, lit ? full : empty);
    }
  }

  // Draws the strip along the bottom, with the row's help and the prompts.
  void draw_strip(const Box& strip) const {
    page_.fill({strip.min, strip.max + Vec2{1, 1}}, colors::ink);
    const auto top_for = [&](std::size_t lines) {
      const Dots spare = std::floor(strip.size().y) - static_cast<Dots>(lines) * Page::line;
      return strip.min.y + std::floor(spare / 2) - 1;
    };
    Vec2 pen{MenuLayout::help_margin, top_for(layout_.help.size())};
    for (const std::string& line : layout_.help) {
      page_.write(line, pen, {colors::straw});
      pen.y += Page::line;
    }
    for (const auto& [spot, key, word] : layout_.prompts) {
      const bool hovered = state_.hover && spot.contains(*state_.hover);
      if (hovered || key.empty()) page_.rounded(spot.box.grown(-1), colors::dusk);
      Vec2 at{spot.box.min.x + 1, top_for(1)};
      at.x += key.empty() ? 11 : page_.key(key, at) + 2;
      page_.write(word, at, {hovered ? colors::gold : colors::cream});
    }
  }

  // Switches between 0 and 1, to make the arrows bob.
  Dots nudge() const { return std::fmod(state_.age, 0.8F) < 0.4F ? 0 : 1; }

  const Page& page_;
  const Menu& menu_;
  const MenuState& state_;
  const MenuLayout& layout_;
  Dots pen_;  // the y of the heading's next line
};

}  // namespace

void draw_menu(const Page& page, const Menu& menu, const MenuState& state,
               const ButtonLabels& labels) {
  if (menu.dim > 0) page.fill({{}, page.size() + Vec2{1, 1}}, faded(colors::ink, menu.dim));
  if (menu.paint) menu.paint(page);
  const Page large = page.readable();
  const MenuLayout layout(large, menu, state, labels);
  MenuPainter(large, menu, state, layout).draw();
}

void draw_menu(const Page& page, const Menu& menu, int cursor, Seconds age,
               const ButtonLabels& labels) {
  draw_menu(page, menu, MenuState{.cursor = cursor, .age = age}, labels);
}
