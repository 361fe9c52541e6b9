#include "tools/audit/leeway.hpp"

#include "tools/audit/footholds.hpp"

namespace {

constexpr Ticks longest_airtime = 5 * ticks_per_second;

// Where a jump came down.
struct Touchdown {
  Ticks tick = 0;
  Vec2 feet;
  int room = 0;
  EntityId owner = terrain_owner;
  bool wins = false;
};

// True if there is unbroken, harmless ground all the way from the player's feet to `to`.
bool ground_leads_to(const World& world, Vec2 to) {
  constexpr Tiles stride = 0.25F;
  constexpr Tiles clearance = 0.3F;  // enough for the slope of one stride
  Box box = world.player().box();
  while (std::abs(to.x - box.feet().x) > stride) {
    const Vec2 across{sign(to.x - box.feet().x) * stride, 0};
    box = box.moved({0, -clearance});
    if (world.physics().cast(box, across)) return false;
    box = box.moved(across);
    const auto floor = world.physics().cast(box, {0, 2 * clearance});
    if (!floor) return false;
    box = box.moved({0, 2 * clearance * floor->fraction});
    if (world.stage().terrain.hazards.touched_by(world.controller().hurt_box(box), {}))
      return false;
  }
  return std::abs(to.y - box.feet().y) < 2 * clearance;
}

// Replays some inputs again and again, with one press of jump moved to other ticks.
class PressMover {
 public:
  PressMover(World& world, std::span<const Input> inputs, Ticks press)
      : world_(world), inputs_(inputs), press_(press), release_(press) {
    while (release_ < std::ssize(inputs) && inputs[release_].holds(Action::jump)) ++release_;
    next_press_ = release_;
    while (next_press_ < std::ssize(inputs) && !inputs[next_press_].holds(Action::jump))
      ++next_press_;
    // If the inputs end first, jump stays held and there is no next press.
    if (release_ == std::ssize(inputs)) release_ += longest_airtime;
    if (next_press_ == std::ssize(inputs)) next_press_ += 2 * longest_airtime;

    first_ = std::max(press - most_leeway - 1, 0);
    for (Ticks tick = 0; tick < first_; ++tick) world.step(inputs[tick]);
    start_ = world.snapshot();
    near_ = std::max(press - 3, first_);
    for (Ticks tick = first_; tick < near_; ++tick) world.step(inputs[tick]);
    near_press_ = world.snapshot();
  }

  // Plays with the press moved by `shift`, until the player lands after its jump.
  std::optional<Touchdown> fly(Ticks shift) {
    const Ticks press = press_ + shift;
    const bool is_held_already = press == 0 && start_.state.input.holds(Action::jump);
    if (press < 0 || is_held_already || press >= next_press_ - 1) return std::nullopt;
    const bool is_near = press > near_;
    world_.restore(is_near ? near_press_ : start_);
    bool has_jumped = false;
    for (tick_ = is_near ? near_ : first_; tick_ < press + longest_airtime;) {
      step(shift);
      has_jumped = has_jumped || (tick_ > press && pressed_jump(world_) != nullptr);
      const bool is_lost = tick_ > press && !has_jumped &&
                           !world_.player().jump.buffered(world_.controller().jump_rules());
      if (world_.dead() || is_lost) return std::nullopt;
      if (!has_jumped || !(is_supported(world_) || world_.finished())) continue;
      const std::optional<Ground>& ground = world_.player().ground;
      return Touchdown{tick_, world_.player().feet, world_.state().visit.room,
                       ground ? ground->touch.part.owner : terrain_owner, world_.finished()};
    }
    return std::nullopt;
  }

  // Returns how far the press can move one way, up to `most`. The nearest ticks are tried one by
  // one, and the rest by binary search.
  Ticks furthest(Ticks way, Ticks most, const Touchdown& real) {
    Ticks good = 0;
    for (Ticks bad = most + 1; bad - good > 1;) {
      const Ticks next = good < 2 ? good + 1 : (good + bad) / 2;
      if (works(way * next, real)) {
        good = next;
      } else {
        bad = next;
      }
    }
    return good;
  }

 private:
  // True if the moved press lands where the real one did, or on ground that joins it, or wins.
  bool works(Ticks shift, const Touchdown& real) {
    const std::optional<Touchdown> moved = fly(shift);
    if (!moved || moved->wins) return moved.has_value();
    if (moved->room != real.room) return false;
    if (is_entity(real.owner) && moved->owner == real.owner) return true;
    if (!ground_leads_to(world_, real.feet)) return false;

    // An early landing may still be on the near side of an enemy, so play on to the real one.
    while (tick_ < real.tick && !world_.dead()) step(shift);
    return !world_.dead();
  }

  // Plays one tick with the press moved. It keeps its length, but lets go in time for the next one.
  void step(Ticks shift) {
    Input input = inputs_[std::min<std::size_t>(tick_, inputs_.size() - 1)];
    const Ticks press = press_ + shift;
    if (tick_ >= std::min(press - 1, press_) && tick_ < next_press_)
      input = without(input, Action::jump);
    if (tick_ >= press && tick_ < std::min(release_ + shift, next_press_ - 1))
      input.hold(Action::jump);
    world_.step(input);
    ++tick_;
  }

  World& world_;
  std::span<const Input> inputs_;
  Ticks press_;
  Ticks release_;
  Ticks next_press_;
  Ticks first_;  // the ticks of the two snapshots
  Ticks near_;
  Ticks tick_ = 0;
  World::Snapshot start_;
  World::Snapshot near_press_;
};

}  // namespace

std::optional<Leeway> measure_leeway(World& world, std::span<const Input> inputs, Ticks press) {
  if (press < 0 || press >= std::ssize(inputs) || !inputs[press].holds(Action::jump))
    return std::nullopt;
  const World::Snapshot before = world.snapshot();
  const bool logs = std::exchange(world.logs, false);
  PressMover mover(world, inputs, press);
  std::optional<Leeway> leeway;
  if (const std::optional<Touchdown> real = mover.fly(0)) {
    // A press cannot move back on to the one before it.
    Ticks room_before = 0;
    const auto is_earlier_press = [&](Ticks tick) {
      return tick > 0 && inputs[tick].holds(Action::jump) && !inputs[tick - 1].holds(Action::jump);
    };
    while (room_before < most_leeway && !is_earlier_press(press - room_before - 2)) ++room_before;
    leeway = {mover.furthest(-1, room_before, *real), mover.furthest(1, most_leeway, *real)};
  }
  world.restore(before);
  world.logs = logs;
  return leeway;
}
