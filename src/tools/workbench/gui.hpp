// Runs Dear ImGui in the game's window. Code that depends on ImGui's version belongs in gui.cpp.
#pragma once

#include <imgui.h>

#include <deque>

#include "engine/graphics/art.hpp"
#include "engine/platform/window.hpp"

namespace colors {
inline constexpr Color well{66, 45, 72};  // the background of fields and charts
inline constexpr Color lit{92, 63, 98};   // buttons, borders and hovered fields
inline constexpr Color violet{200, 150, 255};
inline constexpr Color leaf{150, 222, 96};
}  // namespace colors

class Gui {
 public:
  explicit Gui(Window& window);
  Gui(const Gui&) = delete;
  ~Gui();

  // Passes an SDL event to ImGui.
  void handle_event(const SDL_Event& event);

  // Releases every key and button. Call it when the workbench closes, because ImGui will not get
  // the release events.
  void release_all();

  // Closes any open list or colour picker, as Escape should. Returns false if none was open.
  static bool close_popups();

  // Make all ImGui calls between these two. end_frame() draws the result.
  void begin_frame();
  void end_frame();

  // Returns the pixels per point, which is above 1 on a high-DPI display. ImGui measures in points.
  float pixels_per_point() const;

  // Returns how much the panels are enlarged in a large window: 1, 1.5, 2 and so on.
  float zoom() const;

#include "old_names/Gui.inc"  // for forks of earlier releases

 private:
  struct Pointer {
    ImVec2 at;
    Uint32 buttons = 0;  // a mask of SDL_BUTTON()
    bool ctrl = false;   // as the last button went down
  };

  void make_font();
  void queue_pointer(const SDL_Event& event);
  void replay_queued_input();

  Window& window_;
  std::deque<Pointer> pointer_;  // the mouse's state in this frame, then its queued states
  std::deque<SDL_Event> keys_;   // the keys and text that ImGui has not been given yet
  bool latest_ctrl_ = false;     // after all of `keys_`
  bool ctrl_ = false;            // before them
  Sdl<SDL_Texture> font_;
  float styled_zoom_ = 0;
};

// These convert between the game's types and ImGui's.
inline ImVec4 to_gui(Color color, float alpha = 1) {
  const auto share = [](std::uint8_t part) { return static_cast<float>(part) / 255; };
  return {share(color.r), share(color.g), share(color.b), alpha};
}

inline ImVec2 to_gui(Vec2 at) { return {at.x, at.y}; }
inline Vec2 from_gui(ImVec2 at) { return {at.x, at.y}; }
