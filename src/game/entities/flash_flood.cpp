// Deadly water that chases the player across its box at `speed`: to the right, or upward if it
// `rises`. It sets off once they are `lead` tiles into the box, from that far behind them. So every
// checkpoint gives the same head start. Copy it for anything that gives chase.
#include "game/world.hpp"

namespace {

struct FlashFlood : Entity {
  TilesPerSecond speed;
  Tiles lead;
  bool rises;
  std::optional<Tiles> front;  // how far into the box it has come
  bool running = false;
  Tiles step = 0;    // how far it came during the last tick
  Tiles foot_y = 0;  // Above this height, which follows the player, the wave leans back.

  explicit FlashFlood(const Placement& from)
      : Entity(from),
        speed(from.properties().number("speed", 5, 0.1F, 60)),
        lead(from.properties().number("lead", 9, 2, 100)),
        rises(from.properties().flag("rises", false)) {}

  Tiles depth_of(Vec2 point) const { return rises ? box.max.y - point.y : point.x - box.min.x; }

  Tiles front_at(Tiles y) const {
    const Tiles above = rises ? 0 : std::max(foot_y - y, 0.0F);
    return *front - 0.05F * above * above;
  }

  void think(World& world) override {
    const Vec2 middle = world.player().box().center();
    const bool is_inside = box.overlaps(world.player().box());
    if (!front && is_inside && depth_of(middle) >= lead) {
      front = depth_of(middle) - lead;
      foot_y = middle.y;
    }
    if (!front) return;

    // After a respawn, it waits for the player to move.
    if (world.controls().x != 0 || world.controls().y != 0 || !world.player().ground)
      running = true;
    // It hurries when it is left behind, so that it stays in sight.
    const TilesPerSecond hurry = std::max(depth_of(middle) - *front - lead, 0.0F) * 2;
    const Tiles room_left = (rises ? box.size().y : box.size().x) - *front;
    step = running ? std::min((speed + hurry) * tick_time, room_left) : 0;
    *front += step;
    foot_y = approach(foot_y, middle.y, 4 * tick_time);

    if (step > 0 && age % 48 == 0) world.report({"flood", middle});
    if (is_inside && depth_of(middle) < front_at(middle.y) - 0.5F) world.kill(Cause::hazard);
  }

  void fields(Fields& field) const override {
    field("front", front.value_or(-1));
    field("running", running);
    field("foot_y", foot_y);
  }

  void show(const World& /*world*/, Looks& looks) const override {
    if (!front) return;
    const auto add = [&](const char* animation, const Box& area) {
      Look water = look(animation);
      water.box = area;
      water.moved = rises ? Vec2{0, -step} : Vec2{step, 0};
      water.fit = Look::Fit::repeat;
      water.in_front = true;
      looks.push_back(water);
    };
    if (rises) {
      const Tiles top = box.max.y - *front;
      add("top", {{box.min.x, top}, {box.max.x, top + 1}});
      return add("idle", {{box.min.x, top + 1}, box.max + Vec2{0, 1}});
    }
    for (int row = 0; row < static_cast<int>(box.size().y); ++row) {
      const Tiles y = box.min.y + static_cast<float>(row);
      const Tiles reach = front_at(y + 0.5F);
      if (reach <= 0) continue;
      const Tiles foam = box.min.x + reach - 1;
      add("idle", {{foam - std::floor(reach), y}, {foam, y + 1}});
      add("front", {{foam, y}, {foam + 1, y + 1}});
    }
  }
};

}  // namespace

EntityKind flash_flood_entity() { return kind_of<FlashFlood>(); }
