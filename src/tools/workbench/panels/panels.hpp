// The workbench's panels. Each is a function that draws with ImGui, and is called once a frame.
// draw_NAME is in NAME.cpp.
#pragma once

#include <ranges>

#include "core/text.hpp"
#include "tools/workbench/panels/pen.hpp"
#include "tools/workbench/panels/widgets.hpp"
#include "tools/workbench/workbench.hpp"

// These draw the tabs of the side panel.
void draw_jump_tab(Workbench& workbench);
void draw_reach_tab(Workbench& workbench);
void draw_levels_tab(Workbench& workbench);
void draw_tuning_tab(Workbench& workbench);
void draw_ground_tab(Workbench& workbench);
void draw_entities_tab(Workbench& workbench);

// Selects the entity at a place in the level, for the Entities tab.
void select_entity_at(Workbench& workbench, Vec2 place);

// These draw two parts of the Jump tab: the chart of early and late presses, and the presets.
void draw_near_misses(Workbench& workbench);
void draw_presets(Workbench& workbench);

// Draws the status and the buttons under every tab. It takes footer_height() points.
void draw_footer(Workbench& workbench);
float footer_height(const Workbench& workbench);

// These draw the bottom panel: the playback controls, and the timeline strip under them.
void draw_transport(Workbench& workbench);
void draw_strip(Workbench& workbench);

// Draws the slider or checkbox for the tunable `key`, such as "jump.height".
void draw_slider(Workbench& workbench, std::string_view key, const std::string& label);

// These draw over the level: the trail and lost presses (paths.cpp), each move's arc
// (reach_tab.cpp), the collision shapes and contacts (ground_marks.cpp), and the entities' boxes
// (entities_tab.cpp).
void mark_paths(Workbench& workbench, const LevelPen& pen);
void mark_reach(Workbench& workbench, const LevelPen& pen);
void mark_ground(Workbench& workbench, const LevelPen& pen);
void mark_entities(Workbench& workbench, const LevelPen& pen);

// These are in runs_tab.cpp. The last goes to the moment of the mark at a point on the screen, and
// returns false if there is no mark there.
void draw_runs_tab(Workbench& workbench);
void mark_runs(Workbench& workbench, const LevelPen& pen);
bool click_run_mark(Workbench& workbench, const LevelPen& pen, Vec2 point);
