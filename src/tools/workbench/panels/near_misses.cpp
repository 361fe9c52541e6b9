// A histogram of jump presses: how early they came before a landing, and how late after a ledge.
#include "tools/workbench/panels/panels.hpp"

namespace {

struct ChartSide {
  std::string_view key;
  Need need;
  float direction;  // -1 for the left half of the chart, 1 for the right
  Color color;
  const char* name;
};

constexpr ChartSide early_side{"jump.buffer_time", &Press::buffer_needed, -1, colors::gold,
                               "A buffer"};
constexpr ChartSide late_side{"jump.coyote_time", &Press::coyote_needed, 1, colors::hero,
                              "Coyote time"};

Ticks window_of(const Workbench& workbench, const ChartSide& side) {
  return to_ticks(tunable(side.key).get(workbench.world().tuning()));
}

// One bin for each length of window. It holds the color of each press that needed that length.
using Histogram = std::array<std::vector<Color>, widest_window + 1>;

Histogram histogram_of(const std::vector<Press>& presses, const ChartSide& side) {
  Histogram bins;
  for (const Press& press : presses) {
    const auto ticks = need_of(press, side.need);
    if (!ticks || *ticks > widest_window || press.fate == Press::Fate::waiting) continue;
    Color color = side.color;
    if (press.fate == Press::Fate::lost) color = colors::alarm;
    if (press.fate == Press::Fate::air_jump) color = colors::violet;
    bins[*ticks].push_back(color);
  }
  return bins;
}

void draw_chart(const Workbench& workbench, const std::vector<Press>& presses) {
  const Pen pen;
  const Box chart = take_room(em() * 4.5F);
  const Histogram bins[] = {histogram_of(presses, early_side), histogram_of(presses, late_side)};
  std::size_t tallest = 6;
  for (const Histogram& side : bins) {
    for (const auto& bin : side) tallest = std::max(tallest, bin.size());
  }
  const Vec2 block{chart.size().x / 2 / widest_window,
                   chart.size().y / static_cast<float>(tallest)};
  const Vec2 origin = chart.feet();
  const auto span = [&](const ChartSide& side, Ticks from, Ticks to, float bottom, float top) {
    const auto at = [&](Ticks ticks, float level) {
      return origin + Vec2{side.direction * static_cast<float>(ticks), -level} * block;
    };
    return Box::around(std::array{at(from, bottom), at(to, top)});
  };

  pen.fill(chart, colors::well);
  for (const ChartSide* side : {&early_side, &late_side}) {
    pen.fill(span(*side, 0, window_of(workbench, *side), 0, static_cast<float>(tallest)),
             faded(side->color, 0.2F));
    for (Ticks ticks = 1; ticks <= widest_window; ++ticks) {
      float level = 0;
      for (const Color color : bins[side->direction < 0 ? 0 : 1][ticks]) {
        const Box box = span(*side, ticks - 1, ticks, level, level + 1);
        pen.fill({box.min + Vec2{1, block.y > 4 ? 1.0F : 0}, box.max}, color);
        ++level;
      }
    }
  }
  pen.line({origin.x, chart.min.y}, origin, colors::faint);
  const Box axis = take_room(em());
  pen.text(in_milliseconds(widest_window) + " early", axis.min, colors::faint);
  pen.text("on time", {origin.x, axis.min.y}, colors::faint, {0.5F, 0});
  pen.text(in_milliseconds(widest_window) + " late", {axis.max.x, axis.min.y}, colors::faint,
           {1, 0});
}

void draw_legend(Workbench& workbench) {
  for (const auto& [name, color] : {std::pair{"buffered", colors::gold},
                                    {"coyote", colors::hero},
                                    {"air jump", colors::violet},
                                    {"lost", colors::alarm}}) {
    draw_text(name, color);
    ImGui::SameLine(0, em());
  }
  ImGui::SameLine(ImGui::GetContentRegionMax().x - em() * 4);
  const bool cleared = ImGui::SmallButton("Clear");
  tooltip("Forget these presses, and any dropped recordings");
  if (!cleared) return;
  workbench.rewinder.forget_presses();
  workbench.playtests = {};
}

// Suggests a longer window, with a button that applies it. Returns false if none is needed.
bool draw_advice(Workbench& workbench, const std::vector<Press>& presses, const ChartSide& side) {
  const auto advice = advise(presses, side.need, window_of(workbench, side));
  if (!advice) return false;
  const Seconds time = std::round(to_seconds(advice->window) * 1000) / 1000;
  if (ImGui::Button(fmt::format("Apply##{}", side.key).c_str(), {0, em() * 2})) {
    workbench.edits.set(tunable(side.key), time);
  }
  ImGui::SameLine();
  ImGui::BeginGroup();
  const std::string which =
      advice->lost == 1 ? "the lost press"
                        : fmt::format("{} of the {} lost presses", advice->caught, advice->lost);
  draw_text(fmt::format("{} of {} s would have caught {}.", side.name, time, which), side.color);
  ImGui::EndGroup();
  return true;
}

}  // namespace

void draw_near_misses(Workbench& workbench) {
  std::vector<Press> presses = workbench.rewinder.all_presses();
  workbench.playtests.append_presses(presses);
  draw_chart(workbench, presses);
  draw_legend(workbench);
  const bool early = draw_advice(workbench, presses, early_side);
  const bool late = draw_advice(workbench, presses, late_side);
  if (!early && !late) {
    draw_text("No lost press so far needs a wider window.", colors::faint);
  }
}
