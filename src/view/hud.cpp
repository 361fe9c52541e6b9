#include "view/hud.hpp"

namespace {

constexpr Tiles padding = 0.25F;
constexpr Color backing{colors::ink.r, colors::ink.g, colors::ink.b, 215};

// A band across the picture. `level` places it: 0 is the top, and 1 the bottom.
void draw_band(const Canvas& canvas, const Font& font, std::string_view title,
               std::string_view text, float level, Color color) {
  if (title.empty() && text.empty()) return;
  const Vec2 view = canvas.view().size();
  const auto lines = font.wrap(text, view.x - 4 * padding);
  const Tiles heading = title.empty() ? 0 : 2 * font.line_height() + padding;
  const Tiles height =
      heading + static_cast<float>(lines.size()) * font.line_height() + 2 * padding;
  Vec2 pen{view.x / 2, (view.y - height) * level};
  canvas.fill({{0, pen.y}, {view.x, pen.y + height}}, backing);
  pen.y += padding;
  font.draw(canvas, title, pen, colors::gold, 2);
  pen.y += heading;
  for (const std::string& line : lines) {
    font.draw(canvas, line, pen, color);
    pen.y += font.line_height();
  }
}

}  // namespace

std::string Hud::with_buttons(std::string_view text) const {
  std::string words(text);
  for (const auto& [name, label] : buttons) {
    for (auto at = words.find(name); at != std::string::npos;
         at = words.find(name, at + label.size())) {
      words.replace(at, name.size(), label);
    }
  }
  return words;
}

void draw_hud(const Canvas& canvas, const Font& font, const Hud& hud) {
  draw_band(canvas, font, hud.title, hud.details, 0.2F, colors::cream);
  draw_band(canvas, font, "", hud.with_buttons(hud.hint), 1, colors::cream);
  draw_band(canvas, font, "", hud.problem, 0, colors::alarm);
}
