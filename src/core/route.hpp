// A chain of waypoints, open or a cycle, for platforms, patrols, rails and the camera.
//
// A place on it is one number: the distance from its back, the first point, toward its front. So
// whatever travels on it can stop or turn anywhere, and can never miss a waypoint.
#pragma once

#include <memory>

#include "core/geometry.hpp"
#include "core/ticks.hpp"

class Route {
 public:
  // Throws if the shape has no length. Copies share their waypoints.
  explicit Route(Shape shape);

  const Shape& shape() const { return data_->shape; }
  Tiles length() const { return data_->distances.back(); }

  // Round a cycle, or held at the ends of an open route. All the look-ups below do this first.
  Tiles wrapped(Tiles distance) const;

  Vec2 point(Tiles distance) const;
  Vec2 direction(Tiles distance) const;  // toward the front
  Tiles nearest(Vec2 to) const;

  // Distances as counts of waypoints, and back: 1.5 is halfway from the second to the third.
  float waypoints_at(Tiles distance) const;
  Tiles distance_at(float waypoints) const;

 private:
  struct Data {
    Shape shape;
    std::vector<Tiles> distances;  // to the start of each side, and to the end of the last
    std::vector<Vec2> directions;  // of each side
  };

  std::size_t side_at(Tiles distance) const;

  std::shared_ptr<const Data> data_;
};

// Steady travel there and back, or round and round. Its place is a function of the time alone.
struct Patrol {
  Route route;
  TilesPerSecond speed = 0;
  Seconds wait = 0;  // at each end, or once a lap

  Vec2 offset(Ticks time) const;  // from the first point
};
