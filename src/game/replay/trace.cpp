#include "game/replay/session.hpp"

#include "core/text.hpp"

namespace {

std::string to_json(const Event& event, const World& world) {
  std::string json = R"({"type":)" + json_string(event.type);
  if (const auto* jump = std::get_if<Jump>(&event.detail)) {
    json += fmt::format(R"(,"timing":"{}","source":"{}","air_jumps":{})", name_of(jump->timing),
                        name_of(jump->source.kind), jump->air_jumps);
    const std::string& tag = jump->source.surface.tag;
    if (!tag.empty()) json += R"(,"surface":)" + json_string(tag);
  }
  if (const auto* cause = std::get_if<Cause>(&event.detail)) {
    json += fmt::format(R"(,"cause":"{}")", name_of(*cause));
  }
  if (event.type == "room") json += R"(,"map":)" + json_string(to_text(world.stage().level.file));
  return json + "}";
}

}  // namespace

std::string trace_line(const World& world) {
  std::string events;
  for (const Event& event : world.events())
    events += (events.empty() ? "" : ",") + to_json(event, world);
  const Player& player = world.player();
  const Vec2 velocity = world.dead() ? Vec2{} : player.world_velocity() + Vec2{};  // -0 becomes 0
  return fmt::format(R"({{"tick":{},"x":{:.6f},"y":{:.6f},"vx":{:.6f},"vy":{:.6f},)"
                     R"("grounded":{},"hash":"{:016x}","events":[{}]}})",
                     world.tick(), player.feet.x, player.feet.y, velocity.x, velocity.y,
                     player.ground && !world.dead(), world.hash(), events);
}
