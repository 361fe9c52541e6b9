#include "game/placement.hpp"

#include "game/stage.hpp"

namespace {

const Neighbour* referred_to(const Placement& from, std::string_view property) {
  // Tiled writes 0 for a reference that is not set.
  const auto id = static_cast<int>(from.properties().number(property, 0, 0, 1e7F));
  if (id == 0) return nullptr;
  if (!from.neighbours.contains(id))
    fail("its {} is object {}, which is not in the map or was left out", property, id);
  return &from.neighbours.at(id);
}

}  // namespace

Box Placement::box() const {
  const auto& points = object.shape.points;
  return points.size() == 1 ? Box::standing_at(points[0], {1, 1}) : Box::around(points);
}

void Placement::require_body_size() const {
  constexpr Tiles thinnest = 0.1F;
  constexpr Tiles widest = 500;
  const auto [width, height] = box().size();
  if (std::min(width, height) < thinnest * 0.99F || std::max(width, height) > widest) {
    fail("it is {:g} x {:g} tiles, but each side must be {} to {}", width, height, thinnest,
         widest);
  }
}

EntityId Placement::link(std::string_view property) const {
  const Neighbour* linked = referred_to(*this, property);
  if (linked == nullptr) return 0;
  if (linked->entity == 0)
    fail("its {} is {}, which is no entity or was left out", property, linked->object->label());
  return linked->entity;
}

EntityId Placement::switch_link(std::string_view property) const {
  const EntityId id = link(property);
  if (id == 0) return 0;
  const Object& linked = *referred_to(*this, property)->object;
  if (find_entity_kind(linked.properties.class_name)->is_switch) return id;
  fail("its {} is {}, but a {} is not a switch, as a plate or a lever is", property, linked.label(),
       linked.properties.class_name);
}

RoomLinkId Placement::room_link() const {
  stage->links.push_back({.map = std::string(trimmed(properties().text("map"))),
                          .spawn = std::string(trimmed(properties().text("spawn"))),
                          .box = box(),
                          .label = object.label()});
  return static_cast<RoomLinkId>(stage->links.size() - 1);
}

std::string Placement::unique_name() const { return stage->unique_name(object); }

std::optional<Route> Placement::path() const {
  const Neighbour* linked = referred_to(*this, "path");
  if (linked == nullptr) return std::nullopt;
  const Object& found = *linked->object;
  waypoints.spend(found.shape.points.size());
  return within("its path, " + found.label(), [&] { return Route(found.shape); });
}

std::optional<Patrol> Placement::patrol(TilesPerSecond usual_speed) const {
  const TilesPerSecond speed = properties().number("speed", usual_speed, 0, 60);
  const Seconds wait = properties().number("wait", 0, 0, 600);
  const std::optional<Route> route = path();
  return route ? std::optional(Patrol{*route, speed, wait}) : std::nullopt;
}
