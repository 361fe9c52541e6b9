// Functions that several screens use.
#include "app/screens/screens.hpp"

#include "view/hud.hpp"

Row leave_row(App& app) {
  if (app.campaign().levels().size() < 2) return {"Quit to title", goes_to(app, title_screen)};
  const Path current = app.session().stage()->level.file;
  return {"Levels", wipes(app, [&app, current] { show_levels(app, current); })};
}

float focus_toward(const App& app, float subject) {
  const Vec2 area = app.game_area();
  const float narrowness = std::clamp(1.5F - area.x / area.y, 0.0F, 1.0F);
  return std::lerp(0.5F, subject, narrowness);
}

std::shared_ptr<const Stage> try_loading(const Path& level) {
  try {
    return load_stage(level);
  } catch (const Error&) {
    return nullptr;
  }
}

std::vector<Stat> stats_of(const Record& record, int all_coins) {
  std::vector<Stat> stats{{"clock", clock_text(record.time) + (record.marks.any() ? "*" : "")},
                          {"skull", std::to_string(record.deaths)}};
  if (all_coins > 0) {
    stats.push_back({"coin", fmt::format("{}/{}", std::min(record.coins, all_coins), all_coins),
                     record.coins >= all_coins ? colors::gold : colors::cream});
  }
  return stats;
}
