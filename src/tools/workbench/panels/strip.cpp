// The timeline strip. It shows the last five seconds in lanes: jumps, the jump button, the buffer,
// coyote time and footing. While paused, the part right of the cursor shows the trail, so it
// changes with the sliders.
#include "tools/workbench/panels/panels.hpp"

namespace {

enum Lane { label_lane, button_lane, buffer_lane, coyote_lane, footing_lane, lane_count };

struct Strip {
  Pen pen;
  Box box;
  float tick_width = 0;
  float left_tick = 0;
  const Leeways& leeways;

  // These are drawn last, so that no line crosses them.
  std::vector<std::pair<Box, HelpLine>> labels;

  float x_of(Ticks tick) const {
    return box.min.x + (static_cast<float>(tick) - left_tick) * tick_width;
  }

  // Returns the area of a lane. The label lane is two lines high, and the others one.
  Box lane(Lane which) const {
    const float line = box.size().y / (lane_count + 1);
    const float bottom = box.min.y + line * static_cast<float>(which + 2);
    const float top = which == label_lane ? box.min.y : bottom - line;
    return {{box.min.x, top + 1}, {box.max.x, bottom - 1}};
  }

  void fill(Lane which, Ticks tick, Color color) const {
    pen.fill({{x_of(tick), lane(which).min.y}, {x_of(tick + 1), lane(which).max.y}}, color);
  }

  // Draws a vertical line at a tick, with a label if there is room for it.
  void draw_marker(Ticks tick, const std::string& text, Color color, int line) {
    const float x = x_of(tick);
    if (x < box.min.x || x > box.max.x) return;
    const float top = box.min.y + static_cast<float>(line) * lane(label_lane).size().y / 2;
    pen.fill({{x, top}, {x + em() / 6, lane(button_lane).max.y}}, color);
    Box label = Pen::box_of(text, {x + em() / 2, top}, {});
    if (label.max.x > box.max.x) label = Pen::box_of(text, {x - em() / 4, top}, {1, 0});
    const auto is_in_the_way = [&](const auto& other) {
      return other.first.grown(-1).overlaps(label);
    };
    const bool moves_up = line == 1 && std::ranges::any_of(labels, is_in_the_way);
    if (moves_up) label = label.moved({0, box.min.y - top});
    if (std::ranges::none_of(labels, is_in_the_way))
      labels.emplace_back(label, HelpLine{text, color});
  }

  // Draws a bar over the ticks on which the press behind a jump would also have worked. Returns the
  // numbers for its label, or "" if they are not known.
  std::string draw_leeway(const Timeline& timeline, Ticks jump) const {
    const auto later = std::ranges::upper_bound(timeline.presses(), jump, {}, &Press::tick);
    if (later == timeline.presses().begin()) return "";
    const Ticks press = std::prev(later)->tick;
    const auto found = leeways.known().find(press);
    if (found == leeways.known().end() || !found->second) return "";
    const auto [earlier, after] = *found->second;
    const Box button = lane(button_lane);
    const Box bar{{std::max(x_of(press - earlier), box.min.x), button.max.y - em() / 3},
                  {std::min(x_of(press + after + 1), box.max.x), button.max.y}};
    pen.fill(bar, colors::leaf);
    const auto or_more = [](Ticks ticks) { return ticks == most_leeway ? " or more" : ""; };
    if (ImGui::IsMouseHoveringRect({bar.min.x, box.min.y}, {bar.max.x, box.max.y})) {
      add_help(fmt::format(
                   "Pressed {}{} ticks earlier, or {}{} later, this jump would still have landed "
                   "on the same ground. The green bar covers those ticks.",
                   earlier, or_more(earlier), after, or_more(after)),
               colors::leaf);
    }
    return fmt::format(" -{} +{}", earlier, after);
  }

  void draw(const Timeline& timeline, Ticks from, Ticks to) {
    for (Ticks tick = from; tick <= to; ++tick) {
      const TickNote* note = timeline.at(tick);
      if (note == nullptr) continue;
      if (note->input.holds(Action::jump)) fill(button_lane, tick, colors::faint);
      if (note->buffered) fill(buffer_lane, tick, color_of(JumpTiming::buffered));
      if (note->coyote) fill(coyote_lane, tick, color_of(JumpTiming::coyote));
      if (note->dead) fill(footing_lane, tick, faded(colors::alarm, 0.45F));
      if (!note->footing) continue;
      fill(footing_lane, tick,
           note->footing == JumpSource::Kind::wall ? colors::violet : colors::sand);
    }
    for (const Press& press : timeline.presses()) {
      if (press.fate != Press::Fate::lost || press.tick < from || press.tick > to) continue;
      draw_marker(press.tick, press.why_lost(), colors::alarm, 0);
    }
    for (Ticks tick = from; tick <= to; ++tick) {
      const TickNote* note = timeline.at(tick);
      if (note == nullptr || !note->jump) continue;
      std::string text(name_of(note->jump->timing));
      if (note->jump->timing != JumpTiming::forced) text += draw_leeway(timeline, tick);
      draw_marker(tick, text, color_of(note->jump->timing), 1);
    }
  }
};

}  // namespace

void draw_strip(Workbench& workbench) {
  constexpr Ticks shown = 5 * ticks_per_second;
  const Rewinder& rewinder = workbench.rewinder;
  const Vec2 corner = from_gui(ImGui::GetCursorScreenPos());
  const Vec2 room = from_gui(ImGui::GetContentRegionAvail());
  if (room.x < em() * 6 || room.y < em()) return;
  Strip strip{.box = {corner + Vec2{em() * 4.8F, 0}, corner + room}, .leeways = workbench.leeways};
  strip.tick_width = strip.box.size().x / shown;

  // The lanes scroll to follow the cursor, except during a drag, when they stay still.
  ImGui::InvisibleButton("##strip", to_gui(room));
  const Ticks end = rewinder.frozen() ? rewinder.last() + ticks_per_second : rewinder.now();
  if (!ImGui::IsItemActive())
    workbench.strip_from = std::min(end - shown, rewinder.now() - shown / 4);
  strip.left_tick = static_cast<float>(workbench.strip_from + 1);
  if (ImGui::IsItemActive()) {
    const float across = (ImGui::GetMousePos().x - strip.box.min.x) / strip.tick_width;
    workbench.seek(workbench.strip_from + static_cast<Ticks>(std::clamp<float>(across, 0, shown)));
  }

  const char* names[] = {"jumps", "button", "buffer", "coyote", "footing"};
  for (const Lane lane : {label_lane, button_lane, buffer_lane, coyote_lane, footing_lane}) {
    const Box box = strip.lane(lane);
    if (lane != label_lane) strip.pen.fill(box, colors::well);
    strip.pen.text(names[lane], {corner.x, box.max.y}, colors::faint, {0, 1});
  }
  const Ticks now = rewinder.now();
  const Ticks to = workbench.strip_from + shown;
  const Timeline* trail = rewinder.trail();
  workbench.leeways.update(rewinder, workbench.world(), workbench.strip_from, to);
  strip.draw(rewinder.played(), workbench.strip_from + 1, trail != nullptr ? now : to);
  if (trail != nullptr) strip.draw(*trail, now + 1, to);
  for (const auto& [box, label] : strip.labels) {
    strip.pen.fill(box, colors::ink);
    strip.pen.text(label.text, box.min, label.color);
  }
  if (!rewinder.frozen()) return;
  const float x = strip.x_of(now + 1);
  strip.pen.line({x, strip.lane(button_lane).min.y}, {x, strip.box.max.y}, colors::cream, 2);
  strip.pen.dot({x, strip.box.max.y}, 4, colors::cream);
}
