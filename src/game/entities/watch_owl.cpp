// The boss. She hovers over the player and dives, which leaves her dazed and open to a stomp. Six
// stomps beat her. Every second one begins a new phase, and a death goes back to the start of that
// phase. Copy it for an enemy that is a state machine.
//
// Her arena is the flat floor that her `path` runs along, or else the one that she stands on. Her
// `text` has a line for each of the three phases, and one for the end. She is also a switch, which
// is on once she is beaten.
#include "game/entities/watch_owl_shots.hpp"

namespace {

struct WatchOwl : Entity {
  enum class State { perch, take_aim, warn, dive, dazed, hurt, line_up, swoop, drop_feathers };
  enum class Attack { swoop, feathers };

  static constexpr int full_health = 6;
  static constexpr int wounds_per_phase = 2;
  static constexpr Tiles hover_height = 7;

  // A round is some attacks and then a dive. There is one round for each number of wounds.
  static inline const std::vector<Attack> rounds[full_health] = {
      {},
      {},
      {Attack::swoop},
      {Attack::swoop, Attack::swoop},
      {Attack::feathers},
      {Attack::feathers, Attack::swoop},
  };

  // These set how hard she is.
  static constexpr Ticks dive_warning = 42;  // less 3 for each wound
  static constexpr Ticks swoop_warning = 36;
  static constexpr Ticks daze_time = 170;  // less 20 for each phase
  static constexpr TilesPerSecond dive_speed = 28;
  static constexpr TilesPerSecond swoop_speed = 16;

  std::shared_ptr<const std::vector<std::string>> lines;  // shared, so snapshots do not copy it
  std::string name;
  std::string counter_name;  // Her wounds are in a counter, so that they outlast a death.
  Box perch;
  Box arena;
  State state = State::perch;
  Ticks time = 0;           // since this state began
  Ticks aim_time = 0;       // how long she follows the player before her next dive
  std::size_t attacks = 0;  // how many of this round's she has made
  float facing = -1;

  explicit WatchOwl(const Placement& from)
      : Entity(from), name(from.object.name), counter_name(from.unique_name()), perch(box) {
    const std::optional<Route> floor = from.path();
    arena = floor ? Box::around(floor->shape().points) : Box::standing_at(box.feet(), {24, 0});
    if (arena.size().x < 12)
      fail("its path is {:g} tiles wide, but must be 12 or more", arena.size().x);
    arena.min.y = arena.max.y - 2 * hover_height;

    const std::string text = from.properties().text("text");
    std::vector<std::string> read;
    for (const std::string_view line : split_lines(text)) read.emplace_back(trimmed(line));
    read.resize(full_health / wounds_per_phase + 1);
    lines = std::make_shared<std::vector<std::string>>(read);
  }

  // A script or a save can put any number in the counter.
  int wounds(const World& world) const {
    return std::clamp(world.counter(counter_name), 0, full_health);
  }

  int phase(const World& world) const { return wounds(world) / wounds_per_phase; }
  bool is_start_of_phase(const World& world) const { return wounds(world) % wounds_per_phase == 0; }
  bool is_on(const World& world) const override { return wounds(world) == full_health; }
  bool has_visitor(const World& world) const { return arena.overlaps(world.player().box()); }
  bool is_fighting(const World& world) const { return has_visitor(world) && !is_on(world); }

  void think(World& world) override {
    // After a death, she gets back the health that she has lost in this phase.
    if (age == 1) world.counter(counter_name) = phase(world) * wounds_per_phase;
    ++time;
    const Tiles to_player = world.player().feet.x - box.center().x;
    const bool is_crossing = state == State::line_up || state == State::swoop;
    if (!is_crossing && std::abs(to_player) > 1) facing = sign(to_player);

    switch (state) {
      case State::perch: return wait_on_perch(world);
      case State::take_aim: return take_aim(world);
      case State::warn:
        fly_to(box.feet() + upward, 1.5F);
        if (time > dive_warning - 3 * wounds(world)) set_state(State::dive);
        break;
      case State::dive: return dive(world);
      case State::dazed:
        if (time > daze_time - 20 * phase(world)) choose_attack(world);
        break;
      case State::hurt:  // She pauses for longer when she has a line to say.
        if (time > (is_start_of_phase(world) ? 100 : 30)) choose_attack(world);
        break;
      case State::line_up: return line_up(world);
      case State::swoop: return swoop(world);
      case State::drop_feathers: return drop_feathers(world);
    }
  }

  void set_state(State next) {
    state = next;
    time = 0;
    const Tiles height = state == State::swoop ? 1 : perch.size().y;  // A swoop can be jumped.
    box = Box::standing_at(box.feet(), {perch.size().x, height});
  }

  // Starts the round's next attack, or the dive that ends it.
  void choose_attack(World& world) {
    if (!is_fighting(world)) return set_state(State::perch);
    const std::vector<Attack>& round = rounds[wounds(world)];
    aim_time = world.random_int(45, 80);
    if (attacks >= round.size()) return set_state(State::take_aim);
    // A swoop starts at the end that is further from the player, so they have time to see it.
    facing = world.player().feet.x < arena.center().x ? -1 : 1;
    set_state(round[attacks] == Attack::swoop ? State::line_up : State::drop_feathers);
    ++attacks;
  }

  // Moves her feet toward a place for one tick, and returns true once they are there.
  bool fly_to(Vec2 feet, TilesPerSecond speed) {
    const Vec2 way = feet - box.feet();
    box = box.moved(normalized(way) * std::min(length(way), speed * tick_time));
    return length(way) <= speed * tick_time;
  }

  // Returns the place in the arena that is nearest to `x`, and `height` tiles above its floor.
  Vec2 place(Tiles x, Tiles height) const {
    return {std::clamp(x, arena.min.x + 1, arena.max.x - 1), arena.max.y - height};
  }

  Vec2 end_of_arena(float side) const { return place(side < 0 ? arena.min.x : arena.max.x, 0.1F); }

  // She gives a newcomer time to read her line, and begins sooner after a respawn.
  void wait_on_perch(World& world) {
    fly_to(perch.feet(), 9);
    if (!is_fighting(world)) time = 0;
    const bool player_started_here = time == age;
    if (time > (player_started_here ? 50 : 150)) choose_attack(world);
  }

  // She follows the player from above, and then hoots to warn of her dive.
  void take_aim(World& world) {
    const bool is_overhead = fly_to(place(world.player().feet.x, hover_height), 14);
    if (time % 20 == 1) world.report({"flap", box.center()});
    if (!is_overhead || time < aim_time) return;
    world.report({"hoot", box.center()});
    set_state(State::warn);
  }

  // She drops to the floor. After the first phase, that sends a wave of dust to each side.
  void dive(World& world) {
    const bool has_crashed = fly_to(place(box.center().x, 0), dive_speed);
    if (!has_crashed) return;
    world.report({"crash", box.feet()});
    set_state(State::dazed);
    if (phase(world) == 0) return;
    for (const float side : {-1.0F, 1.0F}) {
      owl_shots::Dust dust;
      dust.box = Box::standing_at(box.feet() + Vec2{side * 0.5F, 0}, {0.7F, 0.6F});
      dust.facing = side;
      world.spawn("owl_dust", dust);
    }
  }

  // She flies to one end of the floor, and hoots there to warn of her swoop.
  void line_up(World& world) {
    const bool is_in_place = fly_to(end_of_arena(-facing), 22);
    if (!is_in_place) time = 0;
    if (time == 1) world.report({"hoot", box.center()});
    if (time < swoop_warning) return;
    world.report({"flap", box.center()});
    set_state(State::swoop);
  }

  void swoop(World& world) {
    const bool has_crossed = fly_to(end_of_arena(facing), swoop_speed);
    if (has_crossed) choose_attack(world);
  }

  // She drops three rows of feathers, each at a random offset, with room to stand between them.
  void drop_feathers(World& world) {
    constexpr Tiles spacing = 4;
    fly_to(place(arena.center().x, hover_height + 1), 16);
    if (time > 230) return choose_attack(world);
    const bool is_row_due = time == 20 || time == 90 || time == 160;
    if (!is_row_due) return;
    world.report({"flap", box.center()});
    owl_shots::Feather feather;
    feather.floor = arena.max.y;
    const Tiles first = arena.min.x + world.random(0.3F, spacing);
    for (int i = 0; i <= static_cast<int>((arena.max.x - first) / spacing); ++i) {
      const Vec2 tip{first + spacing * static_cast<float>(i), arena.max.y - hover_height - 1};
      feather.box = Box::standing_at(tip, {0.3F, 0.8F});
      world.spawn("owl_feather", feather);
    }
  }

  // Only a dive or a swoop hurts. The player can bounce off a swoop, but that does not wound her.
  void touch(World& world, Vec2 feet) override {
    const Vec2 move = world.player().moved;
    const bool from_above = world.player().feet.y - move.y <= box.center().y;
    const bool hurts = state == State::dive || (state == State::swoop && !from_above);
    if (hurts) return hurt_player(world, *this);
    const bool is_stomp = from_above && move.y > 0;
    const bool is_low = state == State::dazed || state == State::swoop;
    if (!is_stomp || !is_low) return;
    world.controller().bounce(feet);
    world.controller().refill_air_moves();
    struck(world);
  }

  bool struck(World& world) override {
    if (state != State::dazed) return false;
    ++world.counter(counter_name);
    world.report({is_on(world) ? "owl_beaten" : "owl_hurt", box.center()});
    if (is_start_of_phase(world)) world.report({"checkpoint", box.center()});
    attacks = 0;
    set_state(State::hurt);
    return true;
  }

  void fields(Fields& field) const override {
    field("state", state);
    field("time", time);
    field("aim_time", aim_time);
    field("attacks", attacks);
    field("facing", facing);
  }

  // Her attacks take time, so the solver must tell a later moment from an earlier one. The three
  // digits are her attacks, her state, and the half seconds that she has been in it.
  int solver_state(const World& /*world*/) const override {
    return static_cast<int>(attacks) * 100 + static_cast<int>(state) * 10 + time / 30;
  }

  std::optional<Vec2> aim_camera(Vec2 feet) const override {
    if (!arena.grown(skin).overlaps({feet, feet})) return std::nullopt;
    return place(arena.center().x, 4.5F);
  }

  const char* animation() const {
    const bool is_still = moved == Vec2{};
    switch (state) {
      case State::perch: return is_still ? "idle" : "fly";
      case State::line_up: return is_still ? "warn" : "fly";
      case State::warn: return "warn";
      case State::dive: return "dive";
      case State::dazed: return "dazed";
      case State::hurt: return "hurt";
      case State::swoop: return "swoop";
      default: return "fly";
    }
  }

  void show(const World& world, Looks& looks) const override {
    Look self = look(animation());
    self.mirrored = facing < 0;
    const bool speaks = state == State::perch || (state == State::hurt && is_start_of_phase(world));
    if (speaks && has_visitor(world)) self.text = (*lines)[phase(world)];
    if (self.animation == "idle" && !self.text.empty()) self.animation = "talk";
    if (state == State::warn || state == State::dive)
      looks.push_back(owl_shots::mark(place(box.center().x, 0), age));
    looks.push_back(self);
  }

  void show_hud(const World& world, HudItems& hud) const override {
    const float lost = static_cast<float>(wounds(world)) / full_health;
    if (is_fighting(world)) hud.boss_bar(name, 1 - lost);
  }
};

}  // namespace

EntityKind watch_owl_entity() { return kind_of<WatchOwl>(); }
