// Looking round the level while paused: panning, zooming, a tile grid, coordinates and a ruler.
#include "tools/workbench/panels/panels.hpp"

namespace {

// Returns the heights of the view, in tiles, that the wheel steps through, from the closest. Each
// gives a whole number of pixels to a tile.
std::vector<Tiles> zoom_steps(const Workbench& workbench) {
  const Level& level = workbench.world().stage().level;
  const Vec2 area = workbench.app.game_area();
  const Vec2 whole = level.bounds().size();
  std::vector<Tiles> heights;
  const auto add = [&](float pixels_per_tile) { heights.push_back(area.y / pixels_per_tile); };
  for (const float scale : {8.0F, 6.0F, 4.0F, 3.0F, 2.0F, 1.0F}) add(level.tile_pixels.y * scale);
  const float aspect = level.tile_pixels.x / level.tile_pixels.y;
  const float fitting =
      std::max(std::floor(std::min(area.x / whole.x / aspect, area.y / whole.y)), 1.0F);
  for (float pixels = level.tile_pixels.y; pixels > fitting;) {
    pixels = std::max(std::floor(pixels * 0.75F), fitting);
    add(pixels);
  }
  return heights;
}

void show_whole_level(Workbench& workbench) {
  const Box bounds = workbench.world().stage().level.bounds();
  const Vec2 area = workbench.app.game_area();
  const std::vector<Tiles> heights = zoom_steps(workbench);
  const auto fits = std::ranges::find_if(heights, [&](Tiles height) {
    return height >= bounds.size().y && height * area.x / area.y >= bounds.size().x;
  });
  workbench.app.scene().free_view = {bounds.center(),
                                     fits == heights.end() ? heights.back() : *fits};
}

// The wheel zooms about the pointer, and the right or middle button drags the level.
void pan_and_zoom(Workbench& workbench, const LevelPen& pen) {
  const ImGuiIO& io = ImGui::GetIO();
  std::optional<Scene::FreeView>& free_view = workbench.app.scene().free_view;
  Scene::FreeView view = free_view.value_or(Scene::FreeView{pen.view.center(), pen.view.size().y});
  const bool pans = ImGui::IsMouseDragging(ImGuiMouseButton_Right, 0) ||
                    ImGui::IsMouseDragging(ImGuiMouseButton_Middle, 0);
  if (!pans && io.MouseWheel == 0) return;
  if (pans) view.center += -from_gui(io.MouseDelta) / pen.size * pen.view.size();

  const std::vector<Tiles> heights = zoom_steps(workbench);
  Tiles height = view.height;
  const auto further = std::ranges::upper_bound(heights, height * 1.01F);
  const auto not_closer = std::ranges::lower_bound(heights, height * 0.99F);
  if (io.MouseWheel < 0 && further != heights.end()) height = *further;
  if (io.MouseWheel > 0 && not_closer != heights.begin()) height = *std::prev(not_closer);
  const Vec2 pointer = pen.to_level(from_gui(io.MousePos));
  view = {pointer + (view.center - pointer) * (height / view.height), height};

  const Box bounds = workbench.world().stage().level.bounds();
  view.center = {std::clamp(view.center.x, bounds.min.x, bounds.max.x),
                 std::clamp(view.center.y, bounds.min.y, bounds.max.y)};
  free_view = view;
}

// Moves a place on to a line of the grid, if one is within a few points of it.
Vec2 snapped_to_grid(const LevelPen& pen, Vec2 place) {
  const Tiles reach = std::min(em() / 2 * pen.view.size().y / pen.size.y, 0.5F);
  const auto snap = [&](float at) {
    return std::abs(at - std::round(at)) <= reach ? std::round(at) : at;
  };
  return {snap(place.x), snap(place.y)};
}

void draw_ruler(const LevelPen& pen, const Segment& ruler) {
  const auto [from, to] = ruler;
  pen.path({from, {to.x, from.y}, to}, colors::faint, 1);
  for (const bool outline : {true, false})
    pen.line(pen.at(from), pen.at(to), outline ? colors::ink : colors::gold, outline ? 4 : 2);
  pen.dot(pen.at(from), 3, colors::gold);
  pen.dot(pen.at(to), 3, colors::gold);
  const Vec2 span = to - from;
  pen.tag(fmt::format("{:.2f} tiles across, {:.2f} {}", std::abs(span.x), std::abs(span.y),
                      span.y > 0 ? "down" : "up"),
          (from + to) / 2, colors::gold);
}

void draw_view_tools(Workbench& workbench, const LevelPen& pen, std::optional<Vec2> pointer) {
  const float height = ImGui::GetFrameHeight() + ImGui::GetStyle().WindowPadding.y;
  ImGui::SetNextWindowPos({0, pen.size.y - height});
  ImGui::SetNextWindowSize({pen.size.x, height});
  ImGui::SetNextWindowBgAlpha(0.95F);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding,
                      to_gui(from_gui(ImGui::GetStyle().WindowPadding) * Vec2{1, 0.5F}));
  ImGui::PushStyleVar(ImGuiStyleVar_WindowMinSize, ImVec2{1, 1});
  ImGui::Begin("View", nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove |
                   ImGuiWindowFlags_NoScrollWithMouse | ImGuiWindowFlags_NoFocusOnAppearing);
  ImGui::PopStyleVar(2);
  if (ImGui::Button("Whole level")) show_whole_level(workbench);
  tooltip_and_stay("Zoom out to the whole level.");
  ImGui::BeginDisabled(!workbench.app.scene().free_view);
  if (ImGui::Button("Player's view")) workbench.app.scene().free_view.reset();
  ImGui::EndDisabled();
  tooltip_and_stay("Go back to what the player saw on this tick.");
  ImGui::Checkbox("Grid", &workbench.show_grid);
  ImGui::SameLine(0, em());
  ImGui::TextColored(to_gui(colors::faint), "Wheel zooms, right drag pans, left drag measures");
  if (pointer) {
    const Vec2 pixels = *pointer * workbench.world().stage().level.tile_pixels;
    const std::string text = fmt::format("{:.2f}, {:.2f} ({:.0f}, {:.0f} px)", pointer->x,
                                         pointer->y, pixels.x, pixels.y);
    const Box box = Pen::box_of(text, {pen.size.x - em(), pen.size.y - height / 2}, {1, 0.5F});
    Pen().fill(box.grown(em() / 3), colors::ink);
    Pen().text(text, box.min, colors::cream);
  }
  ImGui::End();
}

}  // namespace

// Where tiles are small, only every fifth, or 25th, line is drawn.
void mark_grid(const Workbench& workbench, const LevelPen& pen) {
  if (!workbench.show_grid) return;
  const Box level = workbench.world().stage().level.bounds();
  const Box seen{{std::max(level.min.x, pen.view.min.x), std::max(level.min.y, pen.view.min.y)},
                 {std::min(level.max.x, pen.view.max.x), std::min(level.max.y, pen.view.max.y)}};
  const Box area = pen.at(seen);
  int step = 1;
  while (static_cast<float>(step) * pen.size.y / pen.view.size().y < em() * 0.75F) step *= 5;
  const auto each_line = [&](Tiles from, Tiles to, const auto& box_at) {
    const int first = static_cast<int>(std::ceil(from / static_cast<float>(step))) * step;
    for (int line = first; static_cast<float>(line) <= to; line += step)
      pen.fill(box_at(static_cast<float>(line)),
               faded(colors::ink, line % (5 * step) == 0 ? 0.4F : 0.16F));
  };
  each_line(seen.min.x, seen.max.x, [&](Tiles x) {
    return Box{{pen.at(Vec2{x, 0}).x, area.min.y}, {pen.at(Vec2{x, 0}).x + 1, area.max.y}};
  });
  each_line(seen.min.y, seen.max.y, [&](Tiles y) {
    return Box{{area.min.x, pen.at(Vec2{0, y}).y}, {area.max.x, pen.at(Vec2{0, y}).y + 1}};
  });
}

void use_paused_view(Workbench& workbench, const LevelPen& pen) {
  const ImGuiIO& io = ImGui::GetIO();
  std::optional<Vec2> pointer;
  if (!io.WantCaptureMouse && ImGui::IsMousePosValid()) {
    pointer = snapped_to_grid(pen, pen.to_level(from_gui(io.MousePos)));
    pan_and_zoom(workbench, pen);
    if (ImGui::IsMouseDragging(ImGuiMouseButton_Left)) {
      const Vec2 start = pen.to_level(from_gui(io.MouseClickedPos[ImGuiMouseButton_Left]));
      workbench.ruler = Segment{snapped_to_grid(pen, start), *pointer};
    }
  }
  if (workbench.ruler) draw_ruler(pen, *workbench.ruler);
  draw_view_tools(workbench, pen, pointer);
}
