// The Ground page. It compares simple ground tests with the game's, logs contact events, and plots
// the player's motion.
#include "tools/workbench/panels/panels.hpp"

namespace {

constexpr Ticks ticks_plotted = 3 * ticks_per_second;

struct GroundMethod {
  const char* name;
  bool GroundTests::*on_ground;
  const char* flaw;
};

constexpr GroundMethod ground_methods[] = {
    {"Speed is 0", &GroundTests::speed,
     "Vertical speed is zero. It is fooled by the top of a jump, a slope or a lift."},
    {"Any contact", &GroundTests::contacts, "Something is touching. It is fooled by a wall."},
    {"One ray", &GroundTests::ray,
     "A ray goes down from the middle. It is fooled by a crack, a ledge or a slope."},
    {"The verdict", &GroundTests::verdict,
     "A contact whose normal points up, backed by a downward cast of the whole body."},
};

// Calls `draw` with each plotted tick's note, and its column of `box`.
template <class Draw>
void for_each_column(const Workbench& workbench, const Box& box, Draw draw) {
  const float width = box.size().x / ticks_plotted;
  for (Ticks column = 0; column < ticks_plotted; ++column) {
    const TickNote* note =
        workbench.rewinder.played().at(workbench.rewinder.now() - ticks_plotted + column + 1);
    const float x = box.min.x + static_cast<float>(column) * width;
    if (note != nullptr) draw(*note, Box{{x, box.min.y}, {x + width, box.max.y}});
  }
}

void draw_method(const Workbench& workbench, const GroundMethod& method, const GroundTests& now) {
  const Pen pen;
  Box lane = take_room(em());
  tooltip(method.flaw);
  const bool correct = now.*method.on_ground == now.verdict;
  pen.text(method.name, lane.min, colors::cream);
  pen.text(now.*method.on_ground ? "ground" : "air", lane.min + Vec2{em() * 6.8F, 0},
           correct ? colors::leaf : colors::alarm);
  lane.min.x += label_width();
  pen.fill(lane, colors::well);
  for_each_column(workbench, lane, [&](const TickNote& note, const Box& column) {
    const bool on_ground = note.ground.*method.on_ground;
    if (on_ground != note.ground.verdict) {
      pen.fill(column, colors::alarm);
    } else if (on_ground) {
      pen.fill(column, faded(colors::leaf, 0.65F));
    }
  });
}

std::string part_name(const World& world, Part part) {
  if (part.owner == terrain_owner) return fmt::format("terrain edge {}", part.index);
  const Entity* entity = world.stage().entities.find(part.owner);
  if (entity == nullptr) entity = world.find(part.owner);
  return fmt::format("{} {}", entity != nullptr ? entity->class_name : "entity", part.owner);
}

void draw_contact_log(const Workbench& workbench) {
  constexpr int lines = 8;
  int line = 0;
  const Box room = take_room(em() * lines);
  for (const auto& [tick, event] : workbench.rewinder.played().contacts() | std::views::reverse) {
    if (tick > workbench.rewinder.now()) continue;
    if (line == lines) break;
    const bool begin = event.change == ContactEvent::Change::begin;
    Pen().text(fmt::format("tick {:<6} {:5} {}", tick, begin ? "begin" : "end",
                           part_name(workbench.world(), event.part)),
               room.min + Vec2{0, em() * static_cast<float>(line)},
               begin ? colors::leaf : colors::faint);
    ++line;
  }
}

void draw_plot(const char* name, const std::vector<float>& values, const char* unit,
               float least_span) {
  const Pen pen;
  Box box = take_room(em() * 3.2F);
  if (values.empty()) return;
  pen.text(name, box.min, colors::faint);
  pen.text(fmt::format("{:.1f} {}", values.back(), unit), box.min + Vec2{0, em()}, colors::cream);
  box.min.x += label_width();
  pen.fill(box, colors::well);
  box = box.grown(-2);
  const auto [low, high] = std::ranges::minmax(values);
  const auto at = [&](int index) {
    const auto back = static_cast<float>(std::ssize(values) - 1 - index) / ticks_plotted;
    const float up = (values[index] - low) / std::max(high - low, least_span);
    return box.max - box.size() * Vec2{back, up};
  };
  for (int i = 1; i < std::ssize(values); ++i) pen.line(at(i - 1), at(i), colors::hero);
}

}  // namespace

void draw_ground_tab(Workbench& workbench) {
  draw_text(
      "Four tests for being on the ground, over the last 3 s. Red is where one is wrong: try the "
      "playground's crack, ledge and slope.",
      colors::faint);
  const GroundTests now = test_ground(workbench.world());
  for (const GroundMethod& method : ground_methods) draw_method(workbench, method, now);

  draw_heading("Contact events");
  draw_contact_log(workbench);

  draw_heading("Plots");
  std::vector<float> across;
  std::vector<float> up;
  std::vector<float> height;
  for_each_column(workbench, {}, [&](const TickNote& note, const Box& /*column*/) {
    across.push_back(note.velocity.x);
    up.push_back(0 - note.velocity.y);  // Plain negation would print 0 as -0.0.
    height.push_back(workbench.world().stage().terrain.bounds.max.y - note.middle.y);
  });
  draw_plot("Speed across", across, "tiles/s", 10);
  draw_plot("Speed up", up, "tiles/s", 10);
  draw_plot("Height", height, "tiles", 2);
  draw_plot("Frame time", {workbench.frame_times.begin(), workbench.frame_times.end()}, "ms", 10);

  draw_heading("Show in the level");
  for (const auto& [name, shown] : {std::pair{"Shapes", &workbench.show_shapes},
                                    {"Contacts", &workbench.show_contacts},
                                    {"Routes", &workbench.show_routes},
                                    {"Camera", &workbench.show_camera}}) {
    ImGui::Checkbox(name, shown);
    ImGui::SameLine();
  }
  ImGui::NewLine();
}
