// Points, boxes and shapes. Lengths are tiles; x runs right and y runs down, as in Tiled.
#pragma once

#include <algorithm>
#include <cmath>
#include <compare>
#include <optional>
#include <span>
#include <utility>
#include <vector>

using Tiles = float;
using TilesPerSecond = float;

struct Vec2 {
  float x = 0;
  float y = 0;
  auto operator<=>(const Vec2&) const = default;
};

constexpr Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
constexpr Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
constexpr Vec2 operator-(Vec2 a) { return {-a.x, -a.y}; }
constexpr Vec2 operator*(Vec2 a, float k) { return {a.x * k, a.y * k}; }
constexpr Vec2 operator/(Vec2 a, float k) { return {a.x / k, a.y / k}; }
constexpr Vec2 operator*(Vec2 a, Vec2 b) { return {a.x * b.x, a.y * b.y}; }
constexpr Vec2 operator/(Vec2 a, Vec2 b) { return {a.x / b.x, a.y / b.y}; }
constexpr Vec2& operator+=(Vec2& a, Vec2 b) { return a = a + b; }
constexpr float dot(Vec2 a, Vec2 b) { return a.x * b.x + a.y * b.y; }
constexpr float cross(Vec2 a, Vec2 b) { return a.x * b.y - a.y * b.x; }
inline float length(Vec2 a) { return std::sqrt(dot(a, a)); }
inline Vec2 normalized(Vec2 a) { return a == Vec2{} ? a : a / length(a); }

inline constexpr Vec2 upward{0, -1};

constexpr float sign(float value) { return value > 0 ? 1.0F : value < 0 ? -1.0F : 0.0F; }
constexpr float approach(float from, float to, float step) {
  return from < to ? std::min(from + step, to) : std::max(from - step, to);
}

// Turns `point` clockwise about the origin. Quarter turns are exact.
Vec2 rotated(Vec2 point, float degrees);

// Clockwise from the right. Platforms differ in its last bits, so it is not for the simulation.
float degrees_of(Vec2 way);

struct Box {
  Vec2 min;
  Vec2 max;

  static constexpr Box standing_at(Vec2 feet, Vec2 size) {
    return {{feet.x - size.x / 2, feet.y - size.y}, {feet.x + size.x / 2, feet.y}};
  }
  static Box around(std::span<const Vec2> points);

  constexpr Vec2 size() const { return max - min; }
  constexpr Vec2 center() const { return (min + max) / 2; }
  constexpr Vec2 feet() const { return {center().x, max.y}; }
  constexpr Box moved(Vec2 by) const { return {min + by, max + by}; }
  constexpr Box grown(Tiles by) const { return {min - Vec2{by, by}, max + Vec2{by, by}}; }
  constexpr Box joined(const Box& other) const {
    return {{std::min(min.x, other.min.x), std::min(min.y, other.min.y)},
            {std::max(max.x, other.max.x), std::max(max.y, other.max.y)}};
  }
  constexpr bool overlaps(const Box& other) const {
    return min.x < other.max.x && other.min.x < max.x && min.y < other.max.y && other.min.y < max.y;
  }
  std::vector<Vec2> corners() const { return {min, {max.x, min.y}, max, {min.x, max.y}}; }
};

struct Segment {
  Vec2 from;
  Vec2 to;

  // Points out of a shape that is drawn clockwise: up, for a floor drawn left to right.
  Vec2 normal() const { return normalized({to.y - from.y, from.x - to.x}); }
  std::optional<Tiles> x_at(Tiles y) const {
    if ((from.y > y) == (to.y > y)) return std::nullopt;
    return from.x + (y - from.y) / (to.y - from.y) * (to.x - from.x);
  }
  auto operator<=>(const Segment&) const = default;
};

// A polygon, or a polyline if it is not closed.
struct Shape {
  std::vector<Vec2> points;
  bool closed = true;

  std::size_t side_count() const { return points.size() - (closed || points.empty() ? 0 : 1); }
  Segment side(std::size_t i) const { return {points[i], points[(i + 1) % points.size()]}; }
  float area() const;  // positive if drawn clockwise
  bool contains(Vec2 point) const;
};

struct Impact {
  float time = 0;  // in multiples of the move
  Vec2 normal;     // pointing at the box
};

// If `box` is clear of `segment` now and would meet it by moving on for ever: when it comes within
// `margin`. That may be after the move, or before it.
std::optional<Impact> sweep(const Box& box, Vec2 move, const Segment& segment, Tiles margin);

// These look along the whole of `move`, so nothing is too thin. The first gives the share of it.
std::optional<float> first_touch(const Box& box, Vec2 move, const Box& other);
bool touches(const Box& box, Vec2 move, const Segment& segment);
bool touches(const Box& box, Vec2 move, const Shape& shape);
