// Opens once the player has every coin of the level, and gives its pearl once in a game. The pearls
// are the saved value `pearls`. Copy it for a prize that lasts from level to level.
#include "game/world.hpp"

namespace {

struct PearlClam : Entity {
  std::string saved_name;  // of the saved value that is 1 once this pearl has been taken

  explicit PearlClam(const Placement& from) : Entity(from), saved_name(from.unique_name()) {}

  bool is_empty(const World& world) const { return world.saved(saved_name) != 0; }

  static int coins_left(const World& world) {
    return world.first_stage().count_in_all_rooms("coin") - world.progress().coins;
  }

  void touch(World& world, Vec2 /*feet*/) override {
    if (is_empty(world) || coins_left(world) > 0) return;
    world.saved(saved_name) = 1;
    ++world.saved("pearls");
    world.report({"pearl", box.center()});
  }

  void show(const World& world, Looks& looks) const override {
    const int left = coins_left(world);
    Look self = look("open");
    if (is_empty(world)) {
      self.animation = "empty";
      self.text = fmt::format("Pearls found: {}", world.saved("pearls"));
    } else if (left > 0) {
      self.animation = "idle";
      self.text = fmt::format("Shut tight. {}!", counted(left, "more coin"));
    }
    if (!box.grown(2).overlaps(world.player().box())) self.text.clear();
    looks.push_back(self);
  }
};

}  // namespace

EntityKind pearl_clam_entity() { return kind_of<PearlClam>(); }
