// Finds out what is in the way, and where there is room, from the shapes in the b2World.
#include <tuple>

#include "physics/box2d_internals.hpp"
#include "physics/physics.hpp"

// Calls `visit` with each solid fixture that may be in `area`.
template <class Visit>
void Physics::each_solid(const Box& area, Visit visit) const {
  const auto visit_if_solid = [&](b2Fixture& fixture) {
    const bool solid = (fixture.GetFilterData().categoryBits & solid_category) != 0;
    if (solid && !fixture.IsSensor()) visit(fixture);
  };
  each_fixture_in(world_, to_b2(area), std::ref(visit_if_solid));
  for (const Body* entry : parked_) {
    if (!entry->body->IsEnabled() || !entry->parked_bounds().overlaps(area)) continue;
    for (b2Fixture* fixture = entry->body->GetFixtureList(); fixture != nullptr;
         fixture = fixture->GetNext()) {
      visit_if_solid(*fixture);
    }
  }
}

// Calls `visit` with each side of those fixtures, and the fixture that it belongs to.
template <class Visit>
void Physics::each_side(const Box& area, Visit visit) const {
  each_solid(area, [&](b2Fixture& fixture) {
    const auto side = [&](b2Vec2 from, b2Vec2 to) {
      const b2Body& body = *fixture.GetBody();
      visit(Segment{from_b2(body.GetWorldPoint(from)), from_b2(body.GetWorldPoint(to))}, fixture);
    };
    if (fixture.GetType() == b2Shape::e_edge) {
      const auto& edge = static_cast<const b2EdgeShape&>(*fixture.GetShape());
      side(edge.m_vertex1, edge.m_vertex2);
    } else if (fixture.GetType() == b2Shape::e_polygon) {
      const auto& polygon = static_cast<const b2PolygonShape&>(*fixture.GetShape());
      for (int i = 0; i < polygon.m_count; ++i) {
        side(polygon.m_vertices[i], polygon.m_vertices[(i + 1) % polygon.m_count]);
      }
    }
  });
}

// The box is shrunk by the skin, so that it cannot catch on what it only slides along. We do not
// use b2ShapeCast, because its result is only good to 0.0025 tiles, and the player would jitter.
std::optional<Hit> Physics::cast(const Box& box, Vec2 move, CastAt at) const {
  std::optional<Hit> first;
  each_side(box.joined(box.moved(move)), [&](const Segment& side, b2Fixture& fixture) {
    if (at == CastAt::fixed_things && fixture.GetBody()->GetType() != b2_staticBody) return;
    const auto impact = sweep(box.grown(-skin), move, side, skin);
    if (!impact) return;
    const Hit hit{impact->time, impact->normal, side, part_of(fixture)};
    const bool is_top = is_floor(hit.normal) && is_floor(side.normal());
    if (surface(hit.part).one_way && (!is_top || at == CastAt::all_but_one_ways)) return;
    // A tie goes to the lower Part, because the order of Box2D's answers can change after a rewind.
    const auto rank = [](const Hit& one) { return std::tie(one.fraction, one.part); };
    if (hit.fraction < 1 && (!first || rank(hit) < rank(*first))) first = hit;
  });
  return first;
}

int Physics::sides_in(const Box& area) const {
  int count = 0;
  each_side(area, [&](const Segment& side, b2Fixture& /*fixture*/) {
    if (area.overlaps(Box{side.from, side.from}.joined({side.to, side.to}))) ++count;
  });
  return count;
}

bool Physics::is_blocked(const Box& box) const {
  const Box inner = box.grown(-skin / 2);
  bool blocked = false;
  each_side(box, [&](const Segment& side, b2Fixture& fixture) {
    if (surface(part_of(fixture)).one_way) return;
    if (touches(inner, {}, side) || fixture.TestPoint(to_b2(box.center()))) blocked = true;
  });
  return blocked;
}

// Returns true if `box` is clear of rock and platforms. A dynamic body will be pushed aside.
bool Physics::has_room(const Box& box) const {
  const Box inner = box.grown(-skin / 2);
  const Vec2 middle = box.center();
  bool blocked = false;
  // The terrain is only outlines. The box is inside rock if the nearest edge above it faces up.
  Tiles nearest_above = -FLT_MAX;
  bool buried = true;
  each_side({{box.min.x, -FLT_MAX}, box.max}, [&](const Segment& side, b2Fixture& fixture) {
    if (surface(part_of(fixture)).one_way || fixture.GetBody()->GetType() == b2_dynamicBody) return;
    blocked = blocked || touches(inner, {}, side) || fixture.TestPoint(to_b2(middle));
    const auto [a, b] = side;
    if (fixture.GetBody() != ground_ || (a.x > middle.x) == (b.x > middle.x)) return;
    const Tiles y = a.y + (middle.x - a.x) / (b.x - a.x) * (b.y - a.y);
    if (y > middle.y || y < nearest_above) return;
    nearest_above = y;
    buried = b.x > a.x;
  });
  return !blocked && !buried;
}

std::optional<Vec2> Physics::room_near(const Box& box, Tiles reach) const {
  constexpr Tiles step = 1.0F / 16;
  constexpr Vec2 ways[] = {{0, -1}, {-1, 0}, {1, 0}, {-1, -1}, {1, -1}, {0, 1}, {-1, 1}, {1, 1}};
  for (int ring = 0; static_cast<float>(ring) * step <= reach; ++ring) {
    for (const Vec2 way : ways) {
      const Vec2 offset = way * (static_cast<float>(ring) * step);
      if (has_room(box.moved(offset))) return offset;
    }
  }
  return std::nullopt;
}

Vec2 Physics::nearest_room(Vec2 feet, Vec2 size) const {
  const Box& bounds = terrain_.bounds;
  feet.x = std::max(std::min(feet.x, bounds.max.x - size.x / 2), bounds.min.x + size.x / 2);
  feet.y = std::clamp(feet.y, bounds.min.y - size.y, bounds.max.y + size.y);
  const Box box = Box::standing_at(feet, size);
  if (const auto offset = room_near(box, 2)) {
    // The search goes in steps, so come back as far as there is room.
    const auto back = cast(box.moved(*offset), -*offset, CastAt::all_but_one_ways);
    return feet + *offset * (back ? 1 - back->fraction : 1);
  }
  const Tiles highest = bounds.min.y - headroom + 2 * size.y;
  while (feet.y > highest && !has_room(Box::standing_at(feet, size))) feet.y -= 0.25F;
  return feet;
}
