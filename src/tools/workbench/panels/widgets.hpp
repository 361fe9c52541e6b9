// Small ImGui helpers that several panels use. None treats its text as a format string.
#pragma once

#include "tools/workbench/gui.hpp"

// Returns the height of a line of text. Give sizes in this unit, so that they scale with the zoom.
inline float em() { return ImGui::GetFontSize(); }

// Returns the width of the column of labels to the left of the sliders.
inline float label_width() { return em() * 11.2F; }

// Reserves a full-width area of the panel for custom drawing, and returns it.
Box take_room(float height);

// Returns the area of the last widget.
Box last_item_box();

// These draw text that wraps at the edge of the panel. A heading has a line after it.
void draw_text(const std::string& text, Color color);
void draw_heading(const std::string& text);

// Draws a label in the column left of the sliders, cut short if it is too long. The next widget
// goes on the same line.
void draw_label(const std::string& text, Color color);

// Draws a row of text that wraps, and returns whether it was clicked. Each needs its own PushID().
bool clickable_text(const std::string& text, Color color, bool is_selected = false);

// Draws a button that is lit while it is `chosen`. Its text may be anything, such as a file's name.
bool text_button(const std::string& text, float width, bool chosen = false);

// Explains the last widget in the help box while the mouse is on it, unless `text` is empty. The
// box has a place of its own above the footer, so that help never covers anything.
void tooltip(const std::string& text);

// Does the same, and puts the next widget close by on the same line.
void tooltip_and_stay(const std::string& text);

struct HelpLine {
  std::string text;
  Color color;
};

// add_help() adds a line for the help box. take_help() returns the lines since it was last called.
void add_help(const std::string& text, Color color);
std::vector<HelpLine> take_help();

// Returns whether the mouse has hovered over a widget for long enough to mean it.
bool has_lingered();
