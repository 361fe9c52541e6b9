// `grants` one more air_jump, or the dash, for the rest of the level. It leaves the tuning alone.
#include "core/text.hpp"
#include "game/world.hpp"

namespace {

struct PowerUp : Entity {
  Powers granted;

  explicit PowerUp(const Placement& from) : Entity(from) {
    const std::string word = lower_case(trimmed(from.properties().text("grants", "air_jump")));
    if (word != "air_jump" && word != "dash")
      fail("the property grants is '{}', but must be air_jump or dash", word);
    granted = {.air_jumps = word == "air_jump" ? 1 : 0, .dash = word == "dash"};
  }

  void touch(World& world, Vec2 /*feet*/) override {
    Powers& powers = world.progress().powers;
    powers = {powers.air_jumps + granted.air_jumps, powers.dash || granted.dash};
    world.collect(*this);
    world.report({"power_up", box.center()});
  }
};

}  // namespace

EntityKind power_up_entity() { return kind_of<PowerUp>(); }
