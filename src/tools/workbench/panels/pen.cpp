#include "tools/workbench/panels/pen.hpp"

namespace {

ImU32 packed_color(Color color) { return IM_COL32(color.r, color.g, color.b, color.a); }
float line_unit() { return em() / 13; }  // one point, times the zoom
Vec2 snap_to_point(Vec2 at) { return {std::round(at.x), std::round(at.y)}; }

}  // namespace

Color color_of(JumpTiming timing) {
  switch (timing) {
    case JumpTiming::buffered: return colors::gold;
    case JumpTiming::coyote: return colors::hero;
    case JumpTiming::extra: return colors::violet;
    case JumpTiming::forced: return colors::leaf;
    case JumpTiming::immediate: break;
  }
  return colors::cream;
}

void Pen::fill(const Box& box, Color color) const {
  list.AddRectFilled(to_gui(snap_to_point(box.min)), to_gui(snap_to_point(box.max)),
                     packed_color(color));
}

void Pen::frame(const Box& box, Color color) const {
  list.AddRect(to_gui(snap_to_point(box.min)), to_gui(snap_to_point(box.max)), packed_color(color),
               0, 0, line_unit());
}

void Pen::line(Vec2 from, Vec2 to, Color color, float weight) const {
  list.AddLine(to_gui(from), to_gui(to), packed_color(color), weight * line_unit());
}

void Pen::dot(Vec2 at, float radius, Color color) const {
  list.AddCircleFilled(to_gui(at), (radius + 1.5F) * line_unit(), packed_color(colors::ink), 12);
  list.AddCircleFilled(to_gui(at), radius * line_unit(), packed_color(color), 12);
}

void Pen::cross(Vec2 at, Color color) const {
  for (const bool outline : {true, false}) {
    for (const Vec2 arm : {Vec2{1, 1}, Vec2{1, -1}}) {
      const Vec2 reach = arm * (outline ? 5.0F : 4.0F) * line_unit();
      line(at - reach, at + reach, outline ? colors::ink : color, outline ? 5 : 2);
    }
  }
}

void Pen::arrow(Vec2 from, Vec2 to, Color color) const {
  line(from, to, color, 2);
  const Vec2 back = normalized(from - to) * 7 * line_unit();
  for (const float degrees : {-30.0F, 30.0F}) line(to, to + rotated(back, degrees), color, 2);
}

Box Pen::box_of(const std::string& words, Vec2 at, Vec2 anchor) {
  const Vec2 size = from_gui(ImGui::CalcTextSize(words.c_str()));
  const Vec2 corner = snap_to_point(at - size * anchor);
  return {corner, corner + size};
}

void Pen::text(const std::string& words, Vec2 at, Color color, Vec2 anchor) const {
  list.AddText(to_gui(box_of(words, at, anchor).min), packed_color(color), words.c_str());
}

// A point is left out if the line hardly bends there, since most of a long trail is straight.
void LevelPen::path(const std::vector<Vec2>& tiles, Color color, float weight) const {
  std::vector<Segment> lines;
  for (std::size_t i = 1; i < tiles.size(); ++i) {
    if (tiles[i] == tiles[i - 1] || (!sees(tiles[i]) && !sees(tiles[i - 1]))) continue;
    const Segment step{at(tiles[i - 1]), at(tiles[i])};
    const Vec2 way = lines.empty() ? Vec2{} : normalized(lines.back().to - lines.back().from);
    const bool goes_straight_on = !lines.empty() && lines.back().to == step.from &&
                                  ::dot(way, step.to - step.from) > 0 &&
                                  std::abs(::cross(way, step.to - step.from)) < 0.3F;
    if (goes_straight_on) {
      lines.back().to = step.to;
    } else {
      lines.push_back(step);
    }
  }
  for (const Segment& one : lines) line(one.from, one.to, colors::ink, weight + 2);
  for (const Segment& one : lines) line(one.from, one.to, color, weight);
}

void LevelPen::tag(const std::string& words, Vec2 tiles, Color color) const {
  if (!sees(tiles)) return;
  const Box first = box_of(words, at(tiles) - Vec2{0, em()}, {0.5F, 1}).grown(3 * line_unit());
  const float shift = std::max(-first.min.x, std::min(size.x - first.max.x, 0.0F));
  Box label = first.moved({shift, std::max(-first.min.y, 0.0F)});
  // Stack labels upward, or downward near the top of the view.
  const float step =
      (label.size().y + line_unit()) * (tiles.y < view.center().y - 4 ? 1.0F : -1.0F);
  const auto in_the_way = [&](const Box& other) { return other.overlaps(label); };
  while (std::ranges::any_of(taken, in_the_way)) {
    label = label.moved({0, step});
    if (label.max.y < 0 || label.min.y > size.y) return;  // There is no room left on the screen.
  }
  taken.push_back(label);
  if (label.min.y < first.min.y) line({at(tiles).x, label.max.y}, at(tiles), faded(color, 0.6F));
  const Pen on_top{*label_list};
  on_top.fill(label, faded(colors::ink, 0.9F));
  on_top.text(words, label.center(), color, {0.5F, 0.5F});
}
