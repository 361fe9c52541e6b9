#include "tools/audit/audit_picture.hpp"

#include "engine/graphics/colors.hpp"
#include "game/replay/session.hpp"
#include "tools/solver/level_picture.hpp"

namespace {

constexpr Ticks tight_window = 6;  // A jump with a smaller window is marked as a warning.

// Draws the marks in one room, and keeps their labels apart.
class Marker {
 public:
  Marker(std::shared_ptr<const Stage> level, int room, const Canvas& canvas, const Font& font)
      : level_(std::move(level)), room_(room), canvas_(canvas), font_(font) {}

  // Draws where the player goes in a script, from the tick `from` on.
  void draw_path(const Script& script, Ticks from, Color color, bool is_dashed) const {
    std::vector<Vec2> dots;
    Session session(level_, {}, script);
    session.logs = false;
    while (session.advance_script()) {
      const World& world = session.world();
      const Vec2 before = world.player().box().center();
      session.step();
      const Vec2 move = world.player().box().center() - before;
      const bool is_shown = world.tick() > from && world.state().visit.room == room_ &&
                            length(move) < 2 && (!is_dashed || world.tick() % 4 < 2);
      if (is_shown) std::ranges::copy(points_along(before, move), std::back_inserter(dots));
    }
    draw_outlined_dots(canvas_, dots, 1, color);
  }

  void draw_jump(const NeededJump& jump) {
    draw_path(jump.script, jump.press_at, colors::cream, false);
    if (jump.room != room_) return;
    draw_outlined_dots(canvas_, {jump.place - Vec2{0, 0.45F}}, 3, colors::cream);
  }

  void draw_window(const NeededJump& jump) {
    if (jump.window < tight_window) {
      draw_label(jump, fmt::format("{} TIGHT", jump.window), true);
    } else {
      draw_label(jump, fmt::format("{}{}", jump.window, jump.window < longest_window ? "" : "+"),
                 false);
    }
  }

  // Draws a ring with a cross in it, the best attempt, and the words.
  void draw_fault(const Finding& finding, const std::string& words) {
    draw_path(finding.script, finding.pause_at, colors::alarm, true);
    if (finding.room != room_) return;
    std::vector<Vec2> dots = points_round(finding.place, 1);
    for (int step = -11; step <= 11; ++step) {
      const Tiles along = static_cast<float>(step) * sprite_pixel;
      dots.insert(dots.end(),
                  {finding.place + Vec2{along, along}, finding.place + Vec2{along, -along}});
    }
    draw_outlined_dots(canvas_, dots, 1, colors::alarm);
    draw_label(finding, words, true);
  }

  // Writes lines at the top left.
  void draw_caption(const std::vector<std::string>& lines) {
    Vec2 corner = canvas_.view().min + Vec2{0.5F, 0.5F};
    for (const std::string& line : lines) {
      write(line, {corner, corner + Vec2{font_.width(line), font_.line_height()}}, false);
      corner.y += font_.line_height() + 4 * sprite_pixel;
    }
  }

 private:
  // Puts words under a place, or at the nearest spot that is in the picture and free.
  void draw_label(const Finding& finding, const std::string& words, bool is_warning) {
    if (finding.room != room_) return;
    const Vec2 size{font_.width(words), font_.line_height()};
    const Box view = canvas_.view().grown(-0.25F);
    Box box;
    for (const Tiles down : {1.3F, -1.5F, 2.4F, -2.6F, 3.5F, -3.7F, 1.3F}) {
      const Vec2 corner = finding.place + Vec2{0, down * (is_warning ? 1.2F : 0.7F)} - size / 2;
      box.min = {std::max(std::min(corner.x, view.max.x - size.x), view.min.x),
                 std::max(std::min(corner.y, view.max.y - size.y), view.min.y)};
      box.max = box.min + size;
      const auto is_in_the_way = [&](const Box& other) { return other.grown(0.25F).overlaps(box); };
      if (std::ranges::none_of(labels_, is_in_the_way)) break;
    }
    write(words, box, is_warning);
  }

  // A warning is dark on light, and the rest is light on dark.
  void write(const std::string& words, const Box& box, bool is_warning) {
    canvas_.fill(box.grown(3 * sprite_pixel), colors::ink);
    if (is_warning) canvas_.fill(box.grown(2 * sprite_pixel), colors::straw);
    font_.draw(canvas_, words, {box.center().x, box.min.y},
               is_warning ? colors::ink : colors::cream);
    labels_.push_back(box);
  }

  std::shared_ptr<const Stage> level_;
  int room_;
  const Canvas& canvas_;
  const Font& font_;
  std::vector<Box> labels_;
};

std::vector<std::string> caption_for(const AuditResult& result) {
  std::vector<std::string> lines{fmt::format(
      "{}. Coins reached: {} of {}. Dead ends: {}. Needs skipped: {} of {}.",
      result.solved ? "Solved" : "No route found", result.coins - std::ssize(result.unreached),
      result.coins, result.dead_ends.size(), result.skipped.size(), result.needs.size())};
  if (!result.jumps.empty()) lines.emplace_back("Square: a take-off, with its window in ticks.");
  if (result.has_fault())
    lines.emplace_back("Crossed ring: a fault. Dashed line: the best attempt.");
  if (!result.cut_short.empty()) lines.emplace_back("The budget ran out before the audit ended.");
  return lines;
}

}  // namespace

void save_audit_picture(const std::shared_ptr<const Stage>& stage, const AuditResult& result,
                        const Path& assets, const Path& file) {
  const auto draw = [&](int room, const Canvas& canvas, const Font& font) {
    Marker marker(stage, room, canvas, font);
    for (const NeededJump& jump : result.jumps) marker.draw_jump(jump);
    if (room == 0) marker.draw_caption(caption_for(result));
    if (!result.solved && result.has_goal) marker.draw_fault(result.route, "GOT NO NEARER");
    for (const Failure& coin : result.unreached) marker.draw_fault(coin, "UNREACHED");
    for (const Failure& checkpoint : result.dead_ends) marker.draw_fault(checkpoint, "DEAD END");
    for (const SkippedNeed& need : result.skipped)
      marker.draw_fault(need, fmt::format("SKIPS {}", need.tunable->key));
    for (const NeededJump& jump : result.jumps) marker.draw_window(jump);
  };
  save_level_picture(stage, overridden({}, result.route.script.overrides), assets, file, draw);
}
