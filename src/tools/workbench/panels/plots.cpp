// The plots beside the sliders: the jump's arc and the run's speed. Both show what the real World
// does, as reach.cpp measures it.
#include "tools/workbench/panels/panels.hpp"

namespace {

struct PlotLine {
  std::string_view name;
  std::vector<Vec2> points;  // y runs up
};

// Returns the distance between an axis's marks, so that at most `most` of them cover `extent`.
float mark_spacing(float extent, float most) {
  for (float power = 0.01F;; power *= 10) {
    for (const float step : {power, 2 * power, 5 * power}) {
      if (step * most >= extent) return step;
    }
  }
}

// The axes start at 0, and reach at least `least`, so that a small change of a slider moves the
// lines and not the axes.
void draw_line_plot(float height, const std::vector<PlotLine>& lines, Vec2 least,
                    const char* x_unit, const char* y_unit) {
  constexpr std::array line_colors{colors::hero, colors::cream, colors::gold};
  const Pen pen;
  const Box room = take_room(height);
  const Box area{room.min + Vec2{2, 1.3F} * em(), room.max - Vec2{1, 1.1F} * em()};
  if (area.size().x <= 0) return;
  Vec2 extent = least;
  for (const PlotLine& line : lines) {
    for (const Vec2 point : line.points)
      extent = {std::max(extent.x, point.x), std::max(extent.y, point.y)};
  }
  const Vec2 step{mark_spacing(extent.x, 6), mark_spacing(extent.y, area.size().y / em() / 1.2F)};
  const Vec2 marks{std::ceil(extent.x / step.x - 0.01F), std::ceil(extent.y / step.y - 0.01F)};
  const auto at = [&](Vec2 point) {
    const Vec2 share = point / (marks * step);
    return Vec2{area.min.x + share.x * area.size().x, area.max.y - share.y * area.size().y};
  };

  pen.fill(area, colors::well);
  for (int mark = 0; mark <= static_cast<int>(marks.x); ++mark) {
    const float value = static_cast<float>(mark) * step.x;
    const Vec2 foot = at({value, 0});
    pen.fill({{foot.x, area.min.y}, foot + Vec2{1, 0}}, colors::lit);
    if (mark == static_cast<int>(marks.x)) {
      pen.text(fmt::format("{:.3g} {}", value, x_unit), {room.max.x, foot.y}, colors::faint,
               {1, 0});
    } else {
      pen.text(fmt::format("{:.3g}", value), foot, colors::faint, {0.5F, 0});
    }
  }
  for (int mark = 1; mark <= static_cast<int>(marks.y); ++mark) {
    const float value = static_cast<float>(mark) * step.y;
    const Vec2 side = at({0, value});
    pen.fill({side, {area.max.x, side.y + 1}}, colors::lit);
    pen.text(fmt::format("{:.3g}", value), side - Vec2{em() / 3, 0}, colors::faint, {1, 0.4F});
  }
  pen.text(y_unit, room.min, colors::faint);

  float legend_x = room.max.x;
  for (std::size_t i = lines.size(); i-- > 0;) {
    const std::vector<Vec2>& points = lines[i].points;
    for (std::size_t n = 1; n < points.size(); ++n)
      pen.line(at(points[n - 1]), at(points[n]), line_colors[i], 2);
    const std::string name(lines[i].name);
    pen.text(name, {legend_x, room.min.y}, line_colors[i], {1, 0});
    legend_x -= ImGui::CalcTextSize(name.c_str()).x + em();
  }
}

// Returns a jump's path with y running up, as far as its landing.
PlotLine arc_of(const Reach& reach) {
  PlotLine line{reach.name};
  for (const Vec2 point : reach.path) {
    if (point.y > 0) break;
    line.points.push_back({point.x, -point.y});
  }
  line.points.push_back({reach.end.x, -reach.end.y});
  return line;
}

}  // namespace

void draw_arc_plot(Workbench& workbench, float height) {
  std::vector<PlotLine> lines;
  for (const std::string_view name : {"Full jump", "Tap", "Sprint jump"}) {
    const auto found = std::ranges::find(workbench.reach(), name, &Reach::name);
    if (found != workbench.reach().end()) lines.push_back(arc_of(*found));
  }
  draw_line_plot(height, lines, {10, 4}, "tiles", "tiles up");

  const Tuning& tuning = workbench.world().tuning();
  const Arc arc(tuning);
  draw_text(fmt::format("Take-off {:.1f} tiles/s, gravity {:.0f} tiles/s²",
                        arc.launch_speed(tuning.jump_height), arc.rise_gravity()),
            colors::faint);
  tooltip(
      fmt::format("These follow from the height and the time to the top. In a fall, gravity is "
                  "{:.0f} tiles/s².",
                  arc.fall_gravity()));
}

void draw_speed_plot(Workbench& workbench, float height) {
  std::vector<PlotLine> lines;
  for (const SpeedCurve& curve : workbench.speed_curves()) {
    PlotLine& line = lines.emplace_back(PlotLine{curve.name});
    for (Ticks tick = 0; tick < std::ssize(curve.speeds); ++tick)
      line.points.push_back({to_seconds(tick), curve.speeds[tick]});
  }
  draw_line_plot(height, lines, {0.5F, 12}, "s", "tiles/s");
  draw_text(
      fmt::format("The player runs for {:.3g} s, and then lets go.", lines[0].points.back().x / 2),
      colors::faint);
}
