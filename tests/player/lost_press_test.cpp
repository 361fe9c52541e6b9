// The event for a press of jump that did nothing.
#include "support/rooms.hpp"

namespace {

constexpr const char* no_air_jump = "jump.air_jumps=0";
using TickList = std::vector<Ticks>;

}  // namespace

TEST_CASE("a press is lost on the tick that the buffer gives it up, and only if it never jumps") {
  const Course drop = Sketch::floor(9, 20).spawn({4, 1});
  const Ticks landing = play(drop, "90").first("land");
  for (Ticks early = 1; early < 20; ++early) {
    const Run run = play(drop, fmt::format("{}; 1 jump; 40", landing - early), no_air_jump);
    CAPTURE(early);
    CHECK(run.count("jump") == (early > 9 ? 0 : 1));
    CHECK(run.ticks_of("lost_press") == (early > 9 ? TickList{landing - early + 10} : TickList{}));
  }
  CHECK(play(drop, "3; 20 jump", "jump.air_jumps=0 jump.buffer_time=0").ticks_of("lost_press") ==
        TickList{4});
  CHECK(play(drop, "3; 20 jump").count("lost_press") == 0);
}

TEST_CASE("a waiting press is lost to the next press, a death, a retry or a passage") {
  const Course drop = Sketch::floor(9, 40).spawn({4, 1});
  CHECK(play(drop, "1 jump; 1; 1 jump; 12", no_air_jump).ticks_of("lost_press") == TickList{3, 12});
  CHECK(play(drop, "1 jump; retry; 20", no_air_jump).ticks_of("lost_press") == TickList{2});

  const Course spikes = Sketch{"P", " ", " ", "^", "#"};
  const Ticks death = play(spikes, "60").first("death");
  const Run run = play(spikes, fmt::format("{}; 1 jump; 5; 1 jump; 60", death - 3), no_air_jump);
  CHECK(run.ticks_of("lost_press") == TickList{death});  // and none for the press while dead

  const TwoRooms rooms;
  const Run travel = play(rooms.load(), "place 8.5 4.9; 1 jump; 20", no_air_jump);
  CHECK(travel.ticks_of("lost_press") == TickList{travel.first("room")});
}

TEST_CASE("a press that drops through a ledge or turns a page is not lost") {
  CHECK(play(Sketch{"P", "=", " ", "#"}, "1 down jump; 30").count("lost_press") == 0);
  const Course talk = Sketch::floor(9, 5).spawn({4, 4}).box("talker", cell_box(4, 3), "text=Hi");
  const Run run = play(talk, "1 up; 5; 1 jump; 30");
  CHECK(run.count("talk") == 1);
  CHECK(run.count("lost_press") + run.count("jump") == 0);
}
