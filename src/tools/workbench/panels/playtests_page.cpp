// The Playtests page: dropped recordings, with their paths, deaths and lost presses.
#include "core/about.hpp"
#include "tools/workbench/panels/panels.hpp"
#include "view/hud.hpp"

namespace {

Color color_of_mishap(Mishap::Kind kind) {
  return std::array{colors::alarm, colors::gold, colors::cream}[static_cast<int>(kind)];
}

std::string describe_spot(const TroubleSpot& spot) {
  const std::string count = fmt::format(
      "{} at {:.0f}, {:.0f}", count_of(spot.mishaps.size(), spot.kind()), spot.feet.x, spot.feet.y);
  return spot.kind() == Mishap::Kind::stop ? count : count + ": " + spot.commonest_why();
}

// Returns the number of the spot's mishap that was last gone to, from 1, or 0 if there is none.
std::size_t shown_in(const TroubleSpot& spot, const Playtests& playtests) {
  const auto found = std::ranges::find(spot.mishaps, playtests.shown);
  return found == spot.mishaps.end() ? 0 : found - spot.mishaps.begin() + 1;
}

void go_to_next_in(const TroubleSpot& spot, Workbench& workbench) {
  go_to_mishap(workbench, spot.mishaps[shown_in(spot, workbench.playtests) % spot.mishaps.size()]);
}

void draw_playtested_level(Workbench& workbench, const PlaytestedLevel& level) {
  const bool is_here = &level == workbench.playtests.here();
  std::string text = with_spaces(to_text(level.file.stem())) + ": ";
  text += level.is_busy()
              ? fmt::format("replaying {} of {}", level.done + 1, level.recordings.size())
              : summary_of_runs(level.runs);
  const bool clicked = clickable_text(text, colors::cream, is_here);
  if (clicked && !is_here) workbench.open(level.file);
  if (level.other_versions > 0) {
    draw_text(
        fmt::format("Counted apart: {} from another version of this level.", level.other_versions),
        colors::gold);
  }
  if (!level.problem.empty()) draw_text(level.problem, colors::alarm);
}

void draw_trouble_spot(Workbench& workbench, const PlaytestedLevel& level,
                       const TroubleSpot& spot) {
  std::string text = describe_spot(spot);
  const std::size_t shown = shown_in(spot, workbench.playtests);
  if (shown > 0) {
    const Mishap& mishap = spot.mishaps[shown - 1];
    text += fmt::format("\n{} of {}, at {} in {}", shown, spot.mishaps.size(),
                        clock_text(mishap.at.tick), level.runs[mishap.run].name);
  }
  const bool clicked = clickable_text(text, color_of_mishap(spot.kind()), shown > 0);
  if (clicked) go_to_next_in(spot, workbench);
}

// Returns where a spot's mark is on the screen. A fall ends below the level, so it is moved up.
Vec2 mark_of_spot(const TroubleSpot& spot, const World& world, const LevelPen& pen) {
  const Tiles bottom = world.stage().terrain.bounds.max.y;
  return pen.at(Vec2{spot.feet.x, std::min(spot.feet.y, bottom) - 0.5F});
}

// Returns the spot whose mark is nearest to the mouse, or null if none is near.
const TroubleSpot* hovered_spot(const Workbench& workbench, const LevelPen& pen) {
  const Vec2 point = from_gui(ImGui::GetMousePos());
  const PlaytestedLevel* level = workbench.playtests.here();
  if (level == nullptr) return nullptr;
  const TroubleSpot* nearest = nullptr;
  float reach = em();
  for (const TroubleSpot& spot : level->spots) {
    const float distance = length(mark_of_spot(spot, workbench.world(), pen) - point);
    if (spot.room() != workbench.world().state().visit.room || distance >= reach) continue;
    nearest = &spot;
    reach = distance;
  }
  return nearest;
}

void mark_trouble_spot(const TroubleSpot& spot, Vec2 at, const LevelPen& pen) {
  const Color color = color_of_mishap(spot.kind());
  if (spot.kind() == Mishap::Kind::death) {
    pen.cross(at, color);
  } else if (spot.kind() == Mishap::Kind::lost_press) {
    pen.dot(at, 5, color);
    pen.dot(at, 1, colors::ink);
  } else {
    pen.fill(Box{at, at}.grown(em() * 0.45F), colors::ink);
    pen.fill(Box{at, at}.grown(em() * 0.3F), color);
  }
  if (spot.mishaps.size() > 1)
    pen.tag(std::to_string(spot.mishaps.size()), pen.to_level(at), color);
}

// Draws the paths as dots, which are larger where more runs passed. When zoomed out, cells that
// are close together share one dot.
void mark_traffic(const std::map<Vec2, int>& traffic, std::size_t runs, const LevelPen& pen) {
  const float spacing = em() * 0.6F;
  std::set<Vec2> drawn;
  for (const auto& [cell, passes] : traffic) {
    if (!pen.sees(cell)) continue;
    const Vec2 at = pen.at(cell);
    const bool is_new =
        drawn.insert({std::floor(at.x / spacing), std::floor(at.y / spacing)}).second;
    if (!is_new) continue;
    const float share = std::min(static_cast<float>(passes) / static_cast<float>(runs), 1.0F);
    const Box dot = Box{at, at}.grown(em() * (0.08F + 0.1F * share));
    pen.fill(dot.moved({1, 1}), faded(colors::ink, 0.8F));
    pen.fill(dot, colors::cream);
  }
}

}  // namespace

void draw_playtests_page(Workbench& workbench) {
  const Playtests& playtests = workbench.playtests;
  if (playtests.empty()) {
    return draw_text(
        fmt::format("Drop recordings on the window, or a folder of them, to see where players died "
                    "and which presses were lost. \"{} --record FOLDER\" makes them.",
                    program_name),
        colors::faint);
  }
  draw_heading("Near misses, in all levels");
  draw_near_misses(workbench);

  draw_heading("Levels");
  for (const PlaytestedLevel& level : playtests.levels()) {
    ImGui::PushID(&level);
    draw_playtested_level(workbench, level);
    ImGui::PopID();
  }
  if (playtests.without_level > 0) {
    draw_text(fmt::format("Counted apart: {} whose level has changed or is missing.",
                          playtests.without_level),
              colors::gold);
  }

  const PlaytestedLevel* here = playtests.here();
  if (here == nullptr || here->spots.empty()) return;
  draw_heading("In this level");
  draw_text("Click a row or a mark to go to that moment, and again for the next.", colors::faint);
  for (int index = 0; index < std::ssize(here->spots); ++index) {
    ImGui::PushID(index);
    draw_trouble_spot(workbench, *here, here->spots[index]);
    ImGui::PopID();
  }
}

void mark_playtests(Workbench& workbench, const LevelPen& pen) {
  const PlaytestedLevel* level = workbench.playtests.here();
  if (level == nullptr) return mark_paths(workbench, pen);
  const int room = workbench.world().state().visit.room;
  if (level->traffic.contains(room)) mark_traffic(level->traffic.at(room), level->runs.size(), pen);
  mark_paths(workbench, pen);
  const TroubleSpot* hovered = hovered_spot(workbench, pen);
  if (hovered != nullptr && !ImGui::GetIO().WantCaptureMouse) {
    const Vec2 place = pen.to_level(mark_of_spot(*hovered, workbench.world(), pen));
    pen.tag(describe_spot(*hovered), place, color_of_mishap(hovered->kind()));
  }
  for (const TroubleSpot& spot : level->spots | std::views::reverse) {
    const Vec2 at = mark_of_spot(spot, workbench.world(), pen);
    if (spot.room() == room && pen.sees(pen.to_level(at))) mark_trouble_spot(spot, at, pen);
  }
}

bool click_playtest_mark(Workbench& workbench, const LevelPen& pen) {
  const TroubleSpot* spot = hovered_spot(workbench, pen);
  if (spot != nullptr) go_to_next_in(*spot, workbench);
  return spot != nullptr;
}
