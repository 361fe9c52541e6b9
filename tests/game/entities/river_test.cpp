// The flood, the water wheel, ivy, pearls, and talkers with a sprite of their own.
#include "support/play.hpp"

namespace {

// A floor at y = 15. The spawn is object 1.
Sketch river_bank(Tiles spawn_x = 2.5F) { return Sketch::floor(200, 16).spawn({spawn_x, 15}); }

// Returns what the entities of that class show at the end of a script.
Looks looks_after(const Course& course, const std::string& script, std::string_view class_name) {
  Session session(course.stage, test_tuning(), script_of(script));
  while (session.advance_script()) session.step();
  Looks looks;
  for (const auto& entity : session.world().state().entities) {
    if (entity->class_name == class_name) entity->show(session.world(), looks);
  }
  return looks;
}

// Returns how far to the right any picture reaches.
Tiles right_edge_of(const Looks& looks) {
  Tiles edge = 0;
  for (const Look& look : looks) edge = std::max(edge, look.box.max.x);
  return edge;
}

}  // namespace

TEST_CASE("a flood sets off behind the player, stays in sight, and catches only one who stops") {
  const Sketch gorge = river_bank().box("flash_flood", cell_box(5, 0, 190, 16));
  CHECK(looks_after(gorge, "50 right; 600", "flash_flood").empty());

  const Run runner = play(gorge, "600 right");
  CHECK(!runner.death());
  const Tiles front = right_edge_of(looks_after(gorge, "600 right", "flash_flood"));
  CHECK(runner.last().feet.x - front == About{11, 2});

  CHECK(!play(gorge, "300 right; 90; 200 right; 90; 100 right").death());
  CHECK(play(gorge, "300 right; 180").death() == Cause::hazard);
  const Run caught = play(gorge, "300 right; 180");
  const std::string until_then = fmt::format("300 right; {}", caught.first("death") - 300);
  CHECK(right_edge_of(looks_after(gorge, until_then, "flash_flood")) > caught[400].feet.x);
}

TEST_CASE("after a death, a flood waits behind the checkpoint until the player moves") {
  const Sketch gorge = river_bank()
                           .box("flash_flood", cell_box(5, 0, 190, 16))
                           .box("checkpoint", cell_box(40, 0, 1, 15));
  const std::string rest = "300 right; 900";
  CHECK(play(gorge, rest).count("death") == 1);
  CHECK(right_edge_of(looks_after(gorge, rest, "flash_flood")) == About{40.5 - 9, 0.1});
  CHECK(play(gorge, rest + "; 2 right; 200").count("death") == 2);
}

TEST_CASE("a flood that rises is escaped by climbing, and stops at the top of its box") {
  const Sketch shaft = Sketch::floor(20, 41)
                           .spawn({5.5F, 40})
                           .box("ladder", cell_box(5, 5, 1, 35))
                           .box("flash_flood", cell_box(0, 10, 20, 31), "rises=true speed=2");
  CHECK(play(shaft, "150 up; 400").death() == Cause::hazard);
  CHECK(!play(shaft, "400 up; 900").death());
  CHECK(looks_after(shaft, "400 up; 900", "flash_flood").at(0).box.min.y == About{10});
}

TEST_CASE("a water wheel carries the player round, and only while its switch is on") {
  const auto mill = [](std::string_view properties) {
    return river_bank()
        .box("lever", cell_box(2, 14))
        .box("water_wheel", cell_box(10, 2, 10, 10), properties);
  };
  const std::string ride = "place 10 7; 157";  // a quarter turn, from the left to the top
  const Frame top = play(mill("speed=3"), ride).last();
  CHECK(top.grounded);
  CHECK(top.feet.x == About{15, 0.3});
  CHECK(top.feet.y == About{2, 0.1});
  CHECK(play(mill("speed=-3"), ride).last().feet.y == About{12, 0.1});
  CHECK(play(mill("switch=2"), ride).last().feet.y == About{7, 0.05});
  CHECK(play(mill("switch=2"), "1 up; " + ride).last().feet.y == About{2, 0.1});
}

TEST_CASE("ivy hides what is behind it, until the player is there too") {
  const Sketch nook = river_bank().box("ivy", cell_box(6, 11, 4, 4));
  const Look closed = looks_after(nook, "10", "ivy").at(0);
  CHECK(closed.in_front);
  CHECK(closed.tint.a == 255);
  CHECK(looks_after(nook, "35 right; 30", "ivy").at(0).tint.a < 60);
  CHECK(looks_after(nook, "120 right", "ivy").at(0).tint.a == 255);
  CHECK(play(nook, "120 right").count("rustle") == 1);
}

TEST_CASE("a clam counts the coins that are left, opens for the last, and gives one pearl") {
  const Sketch shore = river_bank(10)
                           .box("coin", cell_box(4, 14))
                           .box("coin", cell_box(12, 14))
                           .box("pearl_clam", cell_box(16, 14, 2));
  const Look shut = looks_after(shore, "45 right", "pearl_clam").at(0);
  CHECK(shut.animation == "idle");
  CHECK(shut.text == Mentions{"1 more coin!"});
  CHECK(play(shore, "90 right").count("pearl") == 0);

  const std::string both = "40 left; 55 right";
  CHECK(looks_after(shore, both, "pearl_clam").at(0).animation == "open");
  const std::string twice = "give pearls=2; " + both + "; 30 right; retry; 45 right";
  CHECK(play(shore, twice).count("pearl") == 1);
  const Look empty = looks_after(shore, twice, "pearl_clam").at(0);
  CHECK(empty.animation == "empty");
  CHECK(empty.text == Mentions{"3"});
}

TEST_CASE("a pearl lock shows the pearls that have been found, and opens its gate for them all") {
  const Sketch garden = river_bank()
                            .box("pearl_lock", cell_box(4, 12, 3), "pearls=3")
                            .box("gate", cell_box(8, 0, 1, 15), "switch=2");
  const Looks sockets = looks_after(garden, "give pearls=2; 1", "pearl_lock");
  CHECK(std::ranges::count(sockets, "idle", &Look::animation) == 2);
  CHECK(std::ranges::count(sockets, "missing", &Look::animation) == 1);
  CHECK(play(garden, "give pearls=2; 90 right").last().feet.x < 8);
  CHECK(play(garden, "give pearls=3; 90 right").last().feet.x > 9);
}

TEST_CASE("a talker is drawn as its `sprite`") {
  const Sketch friends = river_bank()
                             .box("talker", cell_box(6, 14), "text=Hello")
                             .box("talker", cell_box(9, 14), "text=Hello sprite=otter");
  const Looks looks = looks_after(friends, "1", "talker");
  CHECK(looks.at(0).sprite == "talker");
  CHECK(looks.at(1).sprite == "otter");
}
