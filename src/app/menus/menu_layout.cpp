#include "app/menus/menu_layout.hpp"

#include <numeric>

namespace {

using Spot = Hotspot::Kind;

constexpr Dots plain_row_height = 15;
constexpr Dots two_line_row_height = 30;
constexpr float thumb_size = 44;    // in points: the least that a thumb can press reliably
constexpr Dots largest_thumb = 24;  // so that a tiny window still shows a few rows
constexpr Dots gutter = 12;         // to the left of each row, for the cursor
constexpr Dots least_strip_height = 18;
constexpr Dots value_width = 28;
constexpr Dots bar_width = 50;

template <class Thing>
Dots count_of(const std::vector<Thing>& things) {
  return static_cast<Dots>(things.size());
}

bool is_portrait(const Page& page) { return page.size().y > page.size().x; }
bool shows_arrows(const Row& row) { return row.adjust && !row.choose && !row.share; }

// Returns the width of what follows the label: the stats, keys, bar, arrows and value.
Dots right_width(const Page& page, const Menu& menu, const Row& row) {
  Dots width = row.stats.empty() ? 0 : std::reduce(menu.columns.begin(), menu.columns.end());
  if (!row.value.empty()) width += std::max(value_width, page.width(row.value));
  if (row.share) width += bar_width;
  if (shows_arrows(row)) width += 2 * MenuLayout::arrow_width;
  for (const std::string& key : row.keys) width += page.key_width(key) + 4;
  return width;
}

// Returns the width of a row's contents on one line.
Dots row_width(const Page& page, const Menu& menu, const Row& row) {
  return page.width({row.icon, row.label}) + right_width(page, menu, row);
}

// Returns the room for those contents in a panel of that width.
Dots row_room(Dots panel_width) { return panel_width - 2 * MenuLayout::inset - gutter - 2; }

bool needs_two_lines(const Page& page, const Menu& menu, const Row& row, Dots panel_width) {
  return right_width(page, menu, row) > 0 && row_width(page, menu, row) > row_room(panel_width);
}

Dots prompt_width(const Page& page, const Prompt& prompt) {
  const Dots word = prompt.word.empty() ? 0 : page.width(prompt.word) + 8;
  return word + (prompt.key.empty() ? 16 : page.key_width(prompt.key) + 2);
}

// Lists a menu's prompts from right to left. A finger has no keys, and presses the rows themselves,
// so it gets only a way back.
std::vector<Prompt> prompts_for(const Menu& menu, const Row& row, bool for_finger,
                                const ButtonLabels& labels) {
  if (menu.skip) return {{{Spot::choose}, for_finger ? "" : labels.fill_in("{choose}"), "Skip"}};
  std::vector<Prompt> prompts;
  if (menu.capture || menu.back) {
    const std::string key = labels.fill_in(menu.capture ? "{pause}" : "{back}");
    prompts.push_back({{Spot::back}, for_finger ? "" : key, menu.capture ? "Cancel" : "Back"});
  }
  if (for_finger) return prompts;
  if (row.choose && !row.adjust) {
    prompts.push_back({{Spot::choose}, labels.fill_in("{choose}"), "Choose"});
  }
  if (row.adjust || menu.turn) {
    const Spot kind = row.adjust ? Spot::adjust : Spot::turn;
    prompts.push_back({{.kind = kind, .step = 1}, "Right", row.adjust ? "Change" : "More"});
    prompts.push_back({{.kind = kind, .step = -1}, "Left", ""});
  }
  return prompts;
}

}  // namespace

MenuLayout::MenuLayout(const Page& page, const Menu& menu, const MenuState& state,
                       const ButtonLabels& labels) {
  const Dots thumb = std::ceil(thumb_size / page.points_per_dot());
  const bool for_thumbs = state.for_finger || is_portrait(page);
  button_size_ = for_thumbs ? std::clamp(thumb, plain_row_height, largest_thumb) : plain_row_height;
  place_strip(page, menu, state, labels);
  place_panel(page, menu, state);
  const int shown = static_cast<int>(menu.rows.size()) - hidden_rows;
  // Unless the pointer has scrolled it, a long list keeps the cursor in its middle.
  top_row = std::clamp(state.top_row.value_or(state.cursor - shown / 2), 0, hidden_rows);
  for (int index = top_row; index < top_row + shown; ++index) place_row(page, menu, index);
  place_arrows(menu);
}

std::optional<Hotspot> MenuLayout::hotspot_at(Vec2 at) const {
  for (const Hotspot& spot : hotspots) {
    if (spot.contains(at)) return spot;
  }
  return std::nullopt;
}

// The strip has the way back, the row's help, and as many other prompts as fit between them. It is
// as high as the longest help needs, so that the panel stays still while the cursor moves.
void MenuLayout::place_strip(const Page& page, const Menu& menu, const MenuState& state,
                             const ButtonLabels& labels) {
  const Row row = menu.rows.empty() ? Row{} : menu.rows[state.cursor];
  std::vector<Prompt> wanted = prompts_for(menu, row, state.for_finger, labels);
  const auto has_help = [](const Row& each) { return !each.help.empty(); };
  const bool rows_need_it =
      !menu.rows.empty() && (!state.for_finger || std::ranges::any_of(menu.rows, has_help));
  if (wanted.empty() && !rows_need_it) return;

  const Vec2 size = page.size();
  const bool has_back = menu.capture || menu.back;
  const Dots help_room = size.x - 2 * help_margin - (has_back ? prompt_width(page, wanted[0]) : 0);
  Dots height = std::max(least_strip_height, button_size_);
  for (const Row& each : menu.rows) {
    const Dots lines = count_of(page.wrap(labels.fill_in(each.help), help_room));
    height = std::max(height, lines * Page::line + 4);
  }
  strip = Box{{0, std::floor(size.y) - height}, size};
  help = page.wrap(labels.fill_in(row.help), help_room);
  Dots help_end = 0;
  for (const std::string& line : help) {
    help_end = std::max(help_end, page.width(line) + help_margin);
  }

  Dots right = std::floor(size.x);
  for (Prompt& prompt : wanted) {
    const Dots left = right - prompt_width(page, prompt);
    // The Right key is shown only if the Left key fits beside it.
    const Dots partner = prompt.spot.step > 0 ? prompt_width(page, wanted.back()) : 0;
    if (prompt.spot.kind != Spot::back && left - partner < help_end + 2) break;
    prompt.spot.box = {{left, strip->min.y}, {right, size.y}};
    prompts.push_back(prompt);
    hotspots.push_back(prompt.spot);
    right = left;
  }
}

void MenuLayout::place_panel(const Page& page, const Menu& menu, const MenuState& state) {
  const bool for_thumbs = button_size_ > plain_row_height;
  const Dots edge = for_thumbs ? 4 : 10;  // round the panel; large rows need the room
  const Dots below = strip ? page.size().y - strip->min.y : least_strip_height;
  const Vec2 room = page.size() - Vec2{2 * edge, 2 * edge + below - (for_thumbs ? 0.0F : 4.0F)};

  // It is as wide as its widest line, if there is room.
  facts_width = -fact_gap;
  for (const Stat& fact : menu.facts) facts_width += page.width(fact) + fact_gap;
  Dots width =
      std::max({page.width(menu.title, 2) + 4 * inset, facts_width, page.width(menu.remark)});
  for (const Row& row : menu.rows) width = std::max(width, 2 * gutter + row_width(page, menu, row));
  width = std::min(std::max(menu.width, width + 2 * inset), std::floor(room.x));

  title_zoom = room.y > 180 && page.width(menu.title, 2) < width - 5 * inset ? 2 : 1;
  title = page.wrap(menu.title, width - 4 * inset);
  text = page.wrap(menu.text, width - 2 * inset);
  remark = page.wrap(menu.remark, width - 2 * inset);
  has_divider = !title.empty() && !menu.rows.empty();
  const Dots lines = count_of(title) * title_zoom + count_of(text) + count_of(remark);
  const Dots above_list = 5 + lines * Page::line + (menu.facts.empty() ? 0 : facts_height) +
                          (has_divider ? 9.0F : 0.0F);

  // The list gets the height that the heading leaves, and scrolls if that is not enough.
  row_height = button_size_;
  for (const Row& row : menu.rows) {
    if (needs_two_lines(page, menu, row, width)) row_height = two_line_row_height;
  }
  const Dots fitting = std::max(std::floor((room.y - above_list - 5) / row_height), 1.0F);
  const Dots shown = std::min(count_of(menu.rows), fitting);
  hidden_rows = static_cast<int>(count_of(menu.rows) - shown);

  const Vec2 size{width, above_list + shown * row_height + 5};
  // The panel slides up into place as it opens.
  const float left_to_rise = 1 - ease(Easing::cubic_out, std::min(state.age / 0.15F, 1.0F));
  Vec2 corner = (room - size) * menu.place;
  // On an upright phone the picture is at the top, so a menu that does not dim it goes below it.
  if (state.for_finger && is_portrait(page) && menu.dim == 0) {
    corner.y = std::max(corner.y, std::min(page.size().x * 0.75F + edge, room.y - size.y));
  }
  panel.min = {std::floor(corner.x + edge), std::floor(corner.y + edge + 8 * left_to_rise)};
  panel.max = panel.min + size;
  list = {panel.min + Vec2{5, above_list}, panel.max - Vec2{5, 5}};
}

void MenuLayout::place_row(const Page& page, const Menu& menu, int index) {
  const Row& row = menu.rows[index];
  const Dots top = list.min.y + count_of(rows) * row_height;
  const Box box{{list.min.x, top}, {list.max.x, top + row_height}};
  const bool two_lines = needs_two_lines(page, menu, row, panel.size().x);
  const Dots second_line = two_lines ? Page::line + 2 : 0;
  const Dots y = top + std::floor((row_height - second_line - Page::line) / 2);
  const Dots wide = right_width(page, menu, row);
  const Vec2 right{panel.max.x - inset - 2 - wide, y + second_line};
  const Dots bar_end =
      right.x + wide - (row.value.empty() ? 0 : std::max(value_width, page.width(row.value)));
  const Box bar{{bar_end - bar_width, right.y + 3}, {bar_end, right.y + 10}};
  rows.push_back({.index = index,
                  .box = box,
                  .label = {panel.min.x + inset + gutter, y},
                  .label_room = row_room(panel.size().x) - (two_lines ? 0 : wide),
                  .right = {right, right + Vec2{wide, Page::line}},
                  .bar = bar,
                  .has_arrows = shows_arrows(row)});

  const auto add = [&](Spot kind, Dots from, Dots to, int step) {
    hotspots.push_back({kind, {{from, box.min.y}, {to, box.max.y}}, index, step});
  };
  if (row.share && row.adjust) add(Spot::bar, bar.min.x - 6, bar.max.x + 6, 0);
  if (shows_arrows(row)) {
    const Dots middle = right.x + wide / 2;
    add(Spot::adjust, right.x - 4, middle, -1);
    add(Spot::adjust, middle, box.max.x, 1);
  }
  add(Spot::row, box.min.x, box.max.x, 0);
}

// Adds the arrows that scroll a long list, and those beside the title that turn the page.
void MenuLayout::place_arrows(const Menu& menu) {
  const Dots middle = panel.center().x;
  const auto add = [&](Spot kind, Vec2 min, Vec2 max, int step) {
    hotspots.push_back({kind, {min, max}, std::nullopt, step});
  };
  if (top_row > 0) {
    add(Spot::scroll, {middle - 20, list.min.y - button_size_}, {middle + 20, list.min.y}, -1);
  }
  if (top_row < hidden_rows) {
    add(Spot::scroll, {middle - 20, list.max.y}, {middle + 20, list.max.y + button_size_}, 1);
  }
  if (!menu.turn) return;
  const Dots reach = panel.size().x / 3;
  const Dots bottom = panel.min.y + std::max(button_size_, title_zoom * Page::line) + 5;
  add(Spot::turn, panel.min, {panel.min.x + reach, bottom}, -1);
  add(Spot::turn, {panel.max.x - reach, panel.min.y}, {panel.max.x, bottom}, 1);
}
