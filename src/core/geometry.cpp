#include "core/geometry.hpp"

#include <limits>
#include <numbers>

namespace {

constexpr float forever = std::numeric_limits<float>::infinity();

// The separating-axis test for things in motion: they meet when they overlap on every axis at once.
struct Meeting {
  Impact begin{.time = -forever};
  float end = forever;

  void require(Vec2 axis, const Box& box, Vec2 move, Vec2 from, Vec2 to) {
    const float reach = dot(box.size() / 2, {std::abs(axis.x), std::abs(axis.y)});
    const float a = dot(from - box.center(), axis);
    const float b = dot(to - box.center(), axis);
    const float low = std::min(a, b) - reach;
    const float high = std::max(a, b) + reach;
    const float speed = dot(move, axis);
    if (speed == 0) {
      if (low >= 0 || high <= 0) end = -forever;
      return;
    }
    const float enters = (speed > 0 ? low : high) / speed;
    if (enters > begin.time) begin = {enters, axis * -sign(speed)};
    end = std::min(end, (speed > 0 ? high : low) / speed);
  }

  Meeting(const Box& box, Vec2 move, Vec2 from, Vec2 to) {
    require({0, 1}, box, move, from, to);
    require({1, 0}, box, move, from, to);
  }

  bool happens() const { return begin.time < end && end > 0; }
};

}  // namespace

Vec2 rotated(Vec2 point, float degrees) {
  const double angle = degrees * std::numbers::pi / 180;
  const auto exact = [](double value) { return static_cast<float>(std::round(value * 1e7) / 1e7); };
  const Vec2 turn{exact(std::cos(angle)), exact(std::sin(angle))};
  return {point.x * turn.x - point.y * turn.y, point.x * turn.y + point.y * turn.x};
}

Box Box::around(std::span<const Vec2> points) {
  Box box{{forever, forever}, {-forever, -forever}};
  for (const Vec2 point : points) box = box.joined({point, point});
  return box;
}

float Shape::area() const {
  float twice = 0;
  for (std::size_t i = 1; i + 1 < points.size(); ++i) {
    twice += cross(points[i] - points[0], points[i + 1] - points[0]);
  }
  return twice / 2;
}

bool Shape::contains(Vec2 point) const {
  bool inside = false;
  for (std::size_t i = 0; closed && i < side_count(); ++i) {
    if (side(i).x_at(point.y) > point.x) inside = !inside;
  }
  return inside;
}

std::optional<Impact> sweep(const Box& box, Vec2 move, const Segment& segment) {
  Meeting meeting(box, move, segment.from, segment.to);
  if (segment.from.x != segment.to.x && segment.from.y != segment.to.y) {
    meeting.require(segment.normal(), box, move, segment.from, segment.to);
  }
  return meeting.happens() ? std::optional(meeting.begin) : std::nullopt;
}

bool touches(const Box& box, Vec2 move, const Box& other) {
  const Meeting meeting(box, move, other.min, other.max);
  return meeting.happens() && meeting.begin.time < 1;
}

bool touches(const Box& box, Vec2 move, const Shape& shape) {
  for (std::size_t i = 0; i < shape.side_count(); ++i) {
    const auto impact = sweep(box, move, shape.side(i));
    if (impact && impact->time < 1) return true;
  }
  return shape.contains(box.center());
}
