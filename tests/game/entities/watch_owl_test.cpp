// The boss, fought by a player who goes only by the pictures, and sees them late.
#include <deque>

#include "support/play.hpp"

namespace {

// A walled floor at y = 15, from x = 1 to 25. The owl is object 3, and opens the gate.
Sketch owl_yard() {
  return Sketch::floor(32, 16)
      .spawn({2.5F, 15})
      .shape("path", {{{1, 15}, {25, 15}}, false})
      .box("watch_owl", Box::standing_at({21, 15}, {1.75F, 1.875F}), "path=2 text=Who&#10;Oof")
      .box("gate", cell_box(25, 0, 1, 15), "switch=3")
      .box("solid", cell_box(0, 0, 1, 15))
      .box("goal", cell_box(29, 13, 2, 2));
}

struct OwlFight {
  static constexpr Ticks reaction = 15;  // a quarter of a second
  Session session;
  std::deque<Looks> seen;
  std::map<std::string, int> events;
  Ticks jump_left = 0;

  explicit OwlFight(int seed)
      : session(owl_yard().stage(), test_tuning(), script_of(fmt::format("seed {}; 1", seed))) {}

  const World& world() const { return session.world(); }

  void step(Input input = {}) {
    session.step(input);
    for (const Event& event : world().events()) ++events[event.type];
    seen.emplace_back();
    for (const auto& entity : world().state().entities) entity->show(world(), seen.back());
    if (seen.size() > reaction) seen.pop_front();
  }

  static Look owl_in(const Looks& looks) {
    return *std::ranges::find(looks, "watch_owl", &Look::sprite);
  }

  std::optional<float> bar() const {
    HudItems hud;
    for (const auto& entity : world().state().entities) entity->show_hud(world(), hud);
    return hud.panels.empty() ? std::nullopt : std::optional(hud.panels[0].share);
  }

  // Steps off marks, jumps what comes along the ground, and goes for the owl when she is dazed.
  void react() {
    if (seen.empty()) return step();
    const Tiles x = world().player().feet.x;
    Tiles target = bar() ? x : 30;
    bool jumps = false;
    for (const Look& look : seen.front()) {
      const Tiles at = look.box.center().x + look.moved.x * reaction;
      const bool is_coming = (x - at) * look.moved.x > 0;
      if (look.sprite == "owl_mark") {
        const Tiles room = owl_in(seen.front()).animation == "fly" ? 1.3F : 2.5F;
        const float side = at < 4 || (at < 22 && x > at) ? 1 : -1;
        if (std::abs(x - at) < room) target = at + side * (room + 1);
      } else if (look.animation == "dazed") {
        target = at;
        jumps = jumps || std::abs(x - at) < 4;
      } else if (look.animation == "swoop" || look.sprite == "owl_dust") {
        jumps = jumps || (is_coming && std::abs(x - at) < std::abs(look.moved.x) * 22);
      }
    }
    if (jumps && jump_left <= 0 && world().player().ground) jump_left = 26;
    Input input;
    if (jump_left-- > 1) input.hold(Action::jump);
    if (std::abs(target - x) > 0.4F) input.hold(target < x ? Action::left : Action::right);
    step(input);
  }

  void fight_until(const std::function<bool()>& done) {
    while (!done() && world().tick() < to_ticks(120)) react();
    REQUIRE(done());
  }
};

}  // namespace

TEST_CASE(
    "a player who reacts a quarter of a second late beats the owl unhurt, whatever the seed") {
  std::set<Ticks> lengths;
  for (int seed = 0; seed < 8; ++seed) {
    CAPTURE(seed);
    OwlFight fight(seed);
    fight.fight_until([&] { return fight.world().finished() || fight.world().dead(); });
    CAPTURE(fight.events["owl_hurt"]);
    CHECK(fight.events["death"] == 0);
    CHECK(fight.events["owl_hurt"] == 5);
    CHECK(fight.events["owl_beaten"] == 1);
    CHECK(!fight.bar());
    lengths.insert(fight.world().tick());
  }
  CHECK(lengths.size() > 4);
}

TEST_CASE("the owl hoots and marks the place over half a second before her dive lands") {
  OwlFight fight(0);
  while (fight.events["hoot"] == 0) fight.step();
  const Ticks hooted = fight.world().tick();
  const Looks& looks = fight.seen.back();
  const auto mark = std::ranges::find(looks, "owl_mark", &Look::sprite);
  REQUIRE(mark != looks.end());
  CHECK(mark->box.center().x == About{fight.world().player().feet.x, 0.1});
  while (!fight.world().dead() && fight.world().tick() < hooted + 120) fight.step();
  CHECK(fight.world().dead());
  CHECK(fight.world().tick() - hooted > 30);
}

TEST_CASE("each of the owl's phases adds an attack") {
  OwlFight fight(1);
  std::map<std::string, float> first_seen_at;  // how full her bar was
  fight.fight_until([&] {
    for (const Look& look : fight.seen.empty() ? Looks{} : fight.seen.back()) {
      first_seen_at.try_emplace(look.sprite, fight.bar().value_or(0));
      first_seen_at.try_emplace(look.animation, fight.bar().value_or(0));
    }
    return fight.world().finished();
  });
  CHECK(first_seen_at.at("dive") == About{1});
  CHECK(first_seen_at.at("swoop") == About{2.0 / 3});
  CHECK(first_seen_at.at("owl_dust") == About{2.0 / 3});
  CHECK(first_seen_at.at("owl_feather") == About{1.0 / 3});
}

TEST_CASE("a retry goes back to the start of the owl's phase, and she stays beaten") {
  OwlFight fight(2);
  fight.fight_until([&] { return fight.events["owl_hurt"] == 3; });
  CHECK(fight.bar().value() == About{0.5});
  fight.session.retry();
  fight.step();
  CHECK(fight.bar().value() == About{2.0 / 3});
  CHECK(OwlFight::owl_in(fight.seen.back()).text == "Oof");
  for (int i = 0; i < ticks_per_second; ++i) fight.step();
  CHECK(OwlFight::owl_in(fight.seen.back()).animation == "warn");

  fight.fight_until([&] { return fight.events["owl_beaten"] == 1; });
  fight.session.retry();
  const int hoots = fight.events["hoot"];
  fight.fight_until([&] { return fight.world().finished(); });
  CHECK(fight.events["hoot"] == hoots);
}

TEST_CASE("the owl's health stays in range, whatever a script or a save puts in her counter") {
  OwlFight fight(0);
  const Stage& stage = *fight.session.stage();
  const auto owl = std::ranges::find(stage.entities, "watch_owl", &Entity::class_name);
  const std::string counter = stage.unique_name(*stage.object_of((*owl)->id));

  fight.session.restart({.counters = {{counter, -4}}});
  fight.fight_until([&] { return fight.events["hoot"] > 0; });
  CHECK(fight.bar().value() == About{1});

  fight.session.restart({.counters = {{counter, 99}}});
  fight.step();
  CHECK(!fight.bar());
}

TEST_CASE("the owl's gate stays shut until she is beaten") {
  CHECK(play(owl_yard(), "160 right").last().feet.x == About{24.6, 0.1});
}
