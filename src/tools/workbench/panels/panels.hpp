// The workbench's panels. Each is a function that draws with ImGui, and is called once a frame.
#pragma once

#include <ranges>

#include "core/text.hpp"
#include "tools/workbench/panels/pen.hpp"
#include "tools/workbench/panels/widgets.hpp"
#include "tools/workbench/wording.hpp"
#include "tools/workbench/workbench.hpp"

// These draw the pages of the side panel.
void draw_jump_tab(Workbench& workbench);
void draw_jumping_page(Workbench& workbench);  // These three are in moves_tab.cpp.
void draw_running_page(Workbench& workbench);
void draw_wall_and_dash_page(Workbench& workbench);
void draw_reach_tab(Workbench& workbench);
void draw_camera_tab(Workbench& workbench);
void draw_events_page(Workbench& workbench);  // These two are in effects_tab.cpp.
void draw_juice_page(Workbench& workbench);
void draw_levels_tab(Workbench& workbench);
void draw_tuning_tab(Workbench& workbench);
void draw_presets(Workbench& workbench);
void draw_sides_page(Workbench& workbench);
void draw_ground_tab(Workbench& workbench);
void draw_entities_tab(Workbench& workbench);

// Asks where to save each unsaved value. It replaces the page while Edits::asks_where is set.
void draw_save_page(Workbench& workbench);

// Selects the entity at a place in the level, for the Entities page.
void select_entity_at(Workbench& workbench, Vec2 place);

// Draws the Jump tab's chart of early and late presses.
void draw_near_misses(Workbench& workbench);

// These are in plots.cpp. They plot the jump's arc and the run's speed, `height` points high.
void draw_arc_plot(Workbench& workbench, float height);
void draw_speed_plot(Workbench& workbench, float height);

// Draws the help box, the status and the buttons under every tab. It takes footer_height() points.
void draw_footer(Workbench& workbench);
float footer_height(const Workbench& workbench);

// These draw the bottom panel: the playback controls, and the timeline strip under them.
void draw_transport(Workbench& workbench);
void draw_strip(Workbench& workbench);

// Draws the slider or checkbox for the tunable `key`, such as "jump.height".
void draw_slider(Workbench& workbench, std::string_view key, const std::string& label);

// Draws one for each of several keys, with spaces between them, under its usual label.
void draw_sliders(Workbench& workbench, std::string_view keys);

// One line of a page: a label, a slider or checkbox, and room for a button. It is in value_row.cpp.
struct ValueRow {
  const Tunable& about;  // gives the key, the range, the unit and the help
  std::string label;
  float value = 0;
  bool unsaved = false;
  HelpLine tag;                      // a word at the right end of the slider
  bool fine_near_zero = false;       // for a range that is far wider than the usual values
  std::optional<SolvedRange> whole;  // the values over which this level stays whole

  // What the user did on this frame.
  struct Use {
    std::optional<float> new_value;
    bool reverted = false;
    bool hovered = false;
  };
  Use draw(Workbench& workbench) const;
};

// Shades a slider from its left end, up to `share` of its width.
void draw_slider_fill(const Box& slider, float share);

// Draws the small button at the end of a row. `id` tells it apart from the other rows'.
bool row_button(const char* text, std::string_view id, const std::string& help);

// These draw over the level.
void mark_paths(Workbench& workbench, const LevelPen& pen);     // the trail and lost presses
void mark_reach(Workbench& workbench, const LevelPen& pen);     // each move's arc
void mark_ground(Workbench& workbench, const LevelPen& pen);    // collision shapes and contacts
void mark_entities(Workbench& workbench, const LevelPen& pen);  // the entities' boxes

// Draws the camera's zones and its path, for as long as one of its sliders is showing.
void mark_camera(Workbench& workbench, const LevelPen& pen);

// These are in paused_view.cpp, and apply while paused. The first draws the grid. The second lets
// the mouse pan, zoom and measure, and draws the ruler and the bar of tools under the level.
void mark_grid(const Workbench& workbench, const LevelPen& pen);
void use_paused_view(Workbench& workbench, const LevelPen& pen);

// These are in playtests_page.cpp. The last goes to the moment of the mark under the mouse, and
// returns false if there is none.
void draw_playtests_page(Workbench& workbench);
void mark_playtests(Workbench& workbench, const LevelPen& pen);
bool click_playtest_mark(Workbench& workbench, const LevelPen& pen);

// One page of the side panel. pages.cpp lists them.
struct PanelPage {
  std::string_view tab;
  std::string_view name;  // A tab with several pages has a second row of tabs for them.
  void (*draw)(Workbench&);
  void (*draw_on_level)(Workbench&, const LevelPen&) = mark_paths;
};

const PanelPage& first_page();

// Draws the tabs, and returns the chosen page. If `wanted` is a page's name, the tabs switch to it,
// which takes a few frames.
const PanelPage& choose_page(std::string_view wanted);
