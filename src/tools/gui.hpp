// Dear ImGui on our window. All that differs between its versions is in gui.cpp.
#pragma once

#include <imgui.h>

#include "app/window.hpp"
#include "level/level.hpp"

class Gui {
 public:
  explicit Gui(Window& window);
  Gui(const Gui&) = delete;
  ~Gui();

  void hear(const SDL_Event& event);
  void begin_frame();
  void end_frame();

  // ImGui's lengths are the window's points. A high-DPI display has several pixels to each.
  float pixels_per_point() const;

  // How much larger than usual everything is drawn, for a very large window.
  float zoom() const;

 private:
  Window& window_;
  Sdl<SDL_Texture> font_;
  float styled_zoom_ = 0;
};

inline ImVec4 to_gui(Color color, float alpha = 1) {
  const auto share = [](std::uint8_t part) { return static_cast<float>(part) / 255; };
  return {share(color.r), share(color.g), share(color.b), alpha};
}

// Wraps, and never reads `text` as a format.
void write(const std::string& text, Color color);
