// Plays the entities of docs/recipes.md. The sword and the hook use the dash's button here.
#include "support/rooms.hpp"
#include "tools/solver/search.hpp"

#define RECIPE(name) EntityKind name##_recipe();
#include "recipe_list.inc"
#undef RECIPE

namespace {

constexpr const char* no_dash = "dash.enabled=false jump.air_jumps=0 wall.enabled=false";

// Adds the recipes with those names to the game, for as long as it exists.
class Recipes {
 public:
  explicit Recipes(std::string_view names) : before_(entity_kinds()) {
    const std::vector<std::string_view> wanted = split_words(names);
#define RECIPE(class_name)                         \
  if (std::ranges::count(wanted, #class_name) > 0) \
    kinds().emplace_back(class_name##_recipe()).name = #class_name;
#include "recipe_list.inc"
#undef RECIPE
    REQUIRE(kinds().size() == before_.size() + wanted.size());
  }
  Recipes(const Recipes&) = delete;
  ~Recipes() { kinds() = before_; }

 private:
  static std::vector<EntityKind>& kinds() {
    return const_cast<std::vector<EntityKind>&>(entity_kinds());
  }
  std::vector<EntityKind> before_;
};

Sketch arena() { return Sketch::floor(30, 12).spawn({2, 11}); }

// Returns the solver's route, played as a recording.
Run solved_run(const Course& course) {
  Search search(course.stage, test_tuning(no_dash).in_force());
  REQUIRE(search.advance(600'000) == Search::Status::solved);
  Run run = play(course, search.route().text());
  CHECK(run.count("goal") == 1);
  return run;
}

}  // namespace

TEST_CASE("hearts knock the player back, and a heart piece adds one for good") {
  const Recipes recipes("hearts heart_piece");
  const auto hurts_before_death = [](const Course& course, const std::string& start) {
    const Run run = play(course, start + "600 right");
    CHECK(run[run.first("hurt") + 8].feet.x < run[run.first("hurt")].feet.x - 1);
    const auto before_death = [&](Ticks tick) { return tick <= run.first("death"); };
    return std::ranges::count_if(run.ticks_of("hurt"), before_death);
  };
  Sketch level =
      arena().box("cactus", cell_box(8, 7, 1, 4), "period=600").box("solid", cell_box(9, 0, 1, 11));
  CHECK(hurts_before_death(level, "") == 3);
  level.box("heart_piece", cell_box(4, 10));
  CHECK(hurts_before_death(level, "") == 4);
  CHECK(hurts_before_death(level, "give extra_hearts=1; give 4@sketch.tmx=1; ") == 4);
}

TEST_CASE("boots raise the jump, also in a later level that has none") {
  const Recipes recipes("boots");
  const Tiles usual = play(arena(), "60 jump").climb();
  CHECK(play(arena().box("boots", cell_box(2, 10)), "2; 60 jump").climb() ==
        About{usual + 2, 0.05});
  CHECK(play(arena(), "give boots=1; 60 jump").climb() == About{usual + 2, 0.05});
}

TEST_CASE("the hook pulls the player toward the aim, and the solver uses it") {
  const Recipes recipes("hook");
  const Sketch gap = Sketch::empty(26, 14)
                         .box("solid", {{0, 12}, {4, 14}})
                         .box("solid", {{22, 12}, {26, 14}})
                         .box("solid", {{0, -300}, {26, 5}})
                         .spawn({2, 12})
                         .box("goal", cell_box(24, 11));
  const Frame hanging = play(gap, "aim 1 -2; 60 dash", no_dash).last();
  CHECK(hanging.feet.y < 6.5F);
  CHECK(hanging.feet.x == About{5, 0.5});
  solved_run(gap);
}

TEST_CASE("the solver beats the boss with the sword, in another room, and its gate opens") {
  const Recipes recipes("hearts sword boss");
  const Sketch lair = Sketch::floor(26, 8)
                          .spawn({2, 7}, "west")
                          .box("boss", cell_box(10, 5, 2, 2))
                          .box("gate", {{20, -300}, {21, 7}}, "switch=2")
                          .box("passage", cell_box(24, 5, 1, 2), "map=hall.tmx spawn=beyond");
  const auto stage = TwoRooms(hall_room(), lair).load();
  const Run run = solved_run(stage);
  CHECK(run.count("defeat") == 3);
  CHECK(run.first("gate_open") >= run.ticks_of("defeat").back());
  CHECK(play(stage, "seed 1; enter west; 200").ticks_of("hurt") !=
        play(stage, "seed 2; enter west; 200").ticks_of("hurt"));
}

TEST_CASE("a keg bursts where it lands, and takes the blocks near it") {
  const Recipes recipes("keg");
  const Sketch ledge = Sketch::floor(30, 12)
                           .box("solid", {{0, 5}, {6, 11}})
                           .spawn({1, 5})
                           .box("keg", cell_box(4, 4))
                           .box("crumble", cell_box(9, 10))
                           .box("crumble", cell_box(20, 10));
  Session session(ledge.stage(), test_tuning(), script_of("60; 45 right; 60"));
  while (session.world().tick() < 60) session.step();
  CHECK(session.world().state().entities.size() == 3);
  while (session.advance_script()) session.step();
  CHECK(session.world().state().entities.size() == 1);
}
