#include "core/route.hpp"

#include "support/basics.hpp"

namespace {

Route corner(bool closed = false) { return Route({{{1, 1}, {4, 1}, {4, 1}, {4, 5}}, closed}); }

}  // namespace

TEST_CASE("a route has a back and a front, works vertically, and holds at its ends") {
  CHECK(corner().length() == 7);
  CHECK(corner().point(-2) == Vec2{1, 1});
  CHECK(corner().point(1.5F) == Vec2{2.5F, 1});
  CHECK(corner().point(5) == Vec2{4, 3});
  CHECK(corner().direction(5) == Vec2{0, 1});
  CHECK(corner().point(99) == Vec2{4, 5});
  CHECK(corner().nearest({9, 3}) == 5);
}

TEST_CASE("a cycle goes round both ways") {
  CHECK(corner(true).length() == 12);
  CHECK(corner(true).point(13) == Vec2{2, 1});
  CHECK(corner(true).point(-7) == Vec2{4, 3});
}

TEST_CASE("a step over several waypoints counts them all") {
  const Route zigzag({{{0, 0}, {0.1F, 0}, {0.1F, 0.1F}, {0.2F, 0.1F}, {0.2F, 9}}, false});
  CHECK(Patrol{zigzag, 60}.offset(1).y == About{0.8});
  CHECK(zigzag.waypoints_at(0.25F) == About{2.5});
  CHECK(zigzag.distance_at(2.5F) == About{0.25});
}

TEST_CASE("a patrol goes there and back, waits at each end, and has not drifted a day later") {
  const Patrol patrol{corner(), 7, 0.5F};
  for (const Ticks day : {0, 24 * 60 * 60 * 60}) {
    CHECK(patrol.offset(day + 30).y == About{0.5});
    CHECK(patrol.offset(day + 60) == Vec2{3, 4});
    CHECK(patrol.offset(day + 90) == Vec2{3, 4});
    CHECK(patrol.offset(day + 120).y == About{0.5});
    CHECK(patrol.offset(day + 170) == Vec2{});
  }
}

TEST_CASE("a route with no length is refused") {
  CHECK(error_of([] { Route({{{1, 1}, {1, 1}}}); }) == Mentions{"two or more points"});
}
