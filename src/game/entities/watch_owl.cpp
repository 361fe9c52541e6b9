// The boss. She guards the flat floor that her `path` runs along, or else the one that she stands
// on. Each dive leaves her dazed, and six stomps beat her. Every second stomp begins a phase, which
// a death does not undo. Her `text` has a line for each of the three phases, and one for the end.
// She is a switch that is on once she is beaten.
#include "game/entities/watch_owl_shots.hpp"

namespace {

struct WatchOwl : Entity {
  enum class Act { perch, take_aim, warn, dive, dazed, hurt, line_up, swoop, shed };

  // What she does before she dives, for each number of wounds: s is a swoop, and f is feathers.
  static constexpr std::array<std::string_view, 6> rounds{"", "", "s", "ss", "f", "fs"};
  static constexpr int full_health = rounds.size();
  static constexpr Tiles hover_height = 7;

  // These set how hard she is.
  static constexpr Ticks dive_warning = 42;  // less 3 for each wound
  static constexpr Ticks swoop_warning = 36;
  static constexpr Ticks daze_time = 170;  // less 20 for each phase
  static constexpr TilesPerSecond dive_speed = 28;
  static constexpr TilesPerSecond swoop_speed = 16;

  std::shared_ptr<const std::vector<std::string>> lines;  // shared, so snapshots do not copy it
  std::string name;
  std::string wounds;  // the name of a counter
  Box perch;
  Box yard;
  Act act = Act::perch;
  Ticks time = 0;  // since the act began
  Ticks patience = 0;
  std::size_t attacks = 0;  // made in this round
  float facing = -1;

  explicit WatchOwl(const Placement& from)
      : Entity(from), name(from.object.name), wounds(from.unique_name()), perch(box) {
    const std::optional<Route> floor = from.path();
    yard = floor ? Box::around(floor->shape().points) : Box::standing_at(box.feet(), {24, 0});
    if (yard.size().x < 12)
      fail("its path is {:g} tiles wide, but must be 12 or more", yard.size().x);
    yard.min.y = yard.max.y - 2 * hover_height;
    const std::string text = from.properties().text("text");
    std::vector<std::string> read;
    for (const std::string_view line : split_lines(text)) read.emplace_back(trimmed(line));
    read.resize(4);
    lines = std::make_shared<std::vector<std::string>>(read);
  }

  int phase(const World& world) const { return std::min(world.counter(wounds), full_health) / 2; }
  bool is_on(const World& world) const override { return world.counter(wounds) >= full_health; }
  bool has_visitor(const World& world) const { return yard.overlaps(world.player().box()); }
  bool is_fighting(const World& world) const { return has_visitor(world) && !is_on(world); }

  void begin(Act next) {
    act = next;
    time = 0;
    const Tiles height = act == Act::swoop ? 1 : perch.size().y;
    box = Box::standing_at(box.feet(), {perch.size().x, height});
  }

  // Moves her feet toward a place, and returns true once they are there.
  bool fly_to(Vec2 feet, TilesPerSecond speed) {
    const Vec2 way = feet - box.feet();
    box = box.moved(normalized(way) * std::min(length(way), speed * tick_time));
    return length(way) <= speed * tick_time;
  }

  // Returns the place in the yard that is nearest to `x`, and `height` tiles above its floor.
  Vec2 place(Tiles x, Tiles height) const {
    return {std::clamp(x, yard.min.x + 1, yard.max.x - 1), yard.max.y - height};
  }

  Vec2 end_of_yard(float side) const { return place(side < 0 ? yard.min.x : yard.max.x, 0.1F); }

  void choose_attack(World& world) {
    if (!is_fighting(world)) return begin(Act::perch);
    const std::string_view round = rounds[world.counter(wounds)];
    patience = world.random_int(45, 80);
    if (attacks >= round.size()) return begin(Act::take_aim);
    // A swoop starts at the end that is further from the player, so they have time to see it.
    facing = world.player().feet.x < yard.center().x ? -1 : 1;
    begin(round[attacks++] == 's' ? Act::line_up : Act::shed);
  }

  void think(World& world) override {
    if (age == 1) world.counter(wounds) = phase(world) * 2;
    ++time;
    const Tiles to_player = world.player().feet.x - box.center().x;
    const bool is_crossing = act == Act::line_up || act == Act::swoop;
    if (!is_crossing && std::abs(to_player) > 1) facing = sign(to_player);
    switch (act) {
      case Act::perch:
        fly_to(perch.feet(), 9);
        if (!is_fighting(world)) time = 0;
        // She is quicker to begin after a respawn, when the player is there from the first tick.
        if (time > (age == time ? 50 : 150)) choose_attack(world);
        break;
      case Act::take_aim: return take_aim(world);
      case Act::warn:
        fly_to(box.feet() + upward, 1.5F);
        if (time > dive_warning - 3 * world.counter(wounds)) begin(Act::dive);
        break;
      case Act::dive:
        if (fly_to(place(box.center().x, 0), dive_speed)) crash(world);
        break;
      case Act::dazed:
        if (time > daze_time - 20 * phase(world)) choose_attack(world);
        break;
      case Act::hurt:
        if (time > (world.counter(wounds) % 2 == 0 ? 100 : 30)) choose_attack(world);
        break;
      case Act::line_up: return line_up(world);
      case Act::swoop:
        if (fly_to(end_of_yard(facing), swoop_speed)) choose_attack(world);
        break;
      case Act::shed: return shed(world);
    }
  }

  // She follows the player from above, for a random time.
  void take_aim(World& world) {
    const bool is_overhead = fly_to(place(world.player().feet.x, hover_height), 14);
    if (time % 20 == 1) world.report({"flap", box.center()});
    if (!is_overhead || time < patience) return;
    world.report({"hoot", box.center()});
    begin(Act::warn);
  }

  void crash(World& world) {
    world.report({"crash", box.feet()});
    begin(Act::dazed);
    if (phase(world) == 0) return;
    for (const float way : {-1.0F, 1.0F}) {
      owl_shots::Dust dust;
      dust.box = Box::standing_at(box.feet() + Vec2{way * 0.5F, 0}, {0.7F, 0.6F});
      dust.way = way;
      world.spawn("owl_dust", dust);
    }
  }

  // The warning's time counts only once she is in place.
  void line_up(World& world) {
    if (!fly_to(end_of_yard(-facing), 22)) time = 0;
    if (time == 1) world.report({"hoot", box.center()});
    if (time < swoop_warning) return;
    world.report({"flap", box.center()});
    begin(Act::swoop);
  }

  // She drops three rows of feathers, each at a random offset, with room to stand between them.
  void shed(World& world) {
    constexpr Tiles spacing = 4;
    fly_to(place(yard.center().x, hover_height + 1), 16);
    if (time > 230) return choose_attack(world);
    if (time % 70 != 20 || time > 160) return;
    world.report({"flap", box.center()});
    owl_shots::Feather feather;
    feather.floor = yard.max.y;
    feather.delay = 30;
    const Tiles first = yard.min.x + world.random(0.3F, spacing);
    for (int i = 0; i <= static_cast<int>((yard.max.x - first) / spacing); ++i) {
      const Vec2 tip{first + spacing * static_cast<float>(i), yard.max.y - hover_height - 1};
      feather.box = Box::standing_at(tip, {0.3F, 0.8F});
      world.spawn("owl_feather", feather);
    }
  }

  // Only a dive or a swoop hurts, and a swoop can be bounced off.
  void touch(World& world, Vec2 feet) override {
    const Vec2 move = world.player().moved;
    const bool from_above = world.player().feet.y - move.y <= box.center().y;
    if (act == Act::dive || (act == Act::swoop && !from_above)) return hurt_player(world, *this);
    if (!from_above || move.y <= 0 || (act != Act::dazed && act != Act::swoop)) return;
    world.controller().bounce(feet);
    world.controller().refill_air_moves();
    struck(world);
  }

  bool struck(World& world) override {
    if (act != Act::dazed) return false;
    const int count = ++world.counter(wounds);
    world.report({is_on(world) ? "owl_beaten" : "owl_hurt", box.center()});
    if (count % 2 == 0) world.report({"checkpoint", box.center()});
    attacks = 0;
    begin(Act::hurt);
    return true;
  }

  void fields(Fields& field) const override {
    field("act", act);
    field("time", time);
    field("patience", patience);
    field("attacks", attacks);
    field("facing", facing);
  }

  // Her attacks take time, so the solver must tell a later moment from an earlier one.
  int solver_state(const World& /*world*/) const override {
    return (static_cast<int>(attacks) * 10 + static_cast<int>(act)) * 10 + time / 30;
  }

  std::optional<Vec2> aim_camera(Vec2 feet) const override {
    if (!yard.grown(skin).overlaps({feet, feet})) return std::nullopt;
    return place(yard.center().x, 4.5F);
  }

  void show(const World& world, Looks& looks) const override {
    constexpr std::array tags{"idle", "fly",  "warn",  "dive", "dazed",
                              "hurt", "warn", "swoop", "fly"};
    Look self = look(tags[static_cast<int>(act)]);
    if ((act == Act::perch || act == Act::line_up) && moved != Vec2{}) self.animation = "fly";
    self.mirrored = facing < 0;
    const bool has_news = act == Act::perch || (act == Act::hurt && world.counter(wounds) % 2 == 0);
    if (has_news && has_visitor(world)) self.text = (*lines)[phase(world)];
    if (self.animation == "idle" && !self.text.empty()) self.animation = "talk";
    if (act == Act::warn || act == Act::dive)
      looks.push_back(owl_shots::mark(place(box.center().x, 0), age));
    looks.push_back(self);
  }

  void show_hud(const World& world, HudItems& hud) const override {
    const float lost = static_cast<float>(world.counter(wounds)) / full_health;
    if (is_fighting(world)) hud.boss_bar(name, 1 - lost);
  }
};

}  // namespace

EntityKind watch_owl_entity() { return kind_of<WatchOwl>(); }
