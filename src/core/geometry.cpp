#include "core/geometry.hpp"

#include <limits>
#include <numbers>

namespace {

constexpr float forever = std::numeric_limits<float>::infinity();

// The separating-axis test for things in motion: they meet when they overlap on every axis at once.
class Meeting {
 public:
  float begin = -forever;
  float end = forever;
  Impact arrival{.time = -forever};  // when the last gap closes to the margin

  Meeting(const Box& box, Vec2 move, const Box& other) : box_(box), move_(move) {
    require({0, 1}, other.min, other.max);
    require({1, 0}, other.min, other.max);
  }

  Meeting(const Box& box, Vec2 move, const Segment& segment, Tiles margin = 0)
      : box_(box), move_(move), margin_(margin) {
    const auto [from, to] = segment;
    require({0, 1}, from, to);
    require({1, 0}, from, to);
    if (from.x != to.x && from.y != to.y) require(segment.normal(), from, to);
  }

  bool happens() const { return begin < end && end > 0; }
  bool happens_in_time() const { return happens() && begin < 1; }

 private:
  void require(Vec2 axis, Vec2 from, Vec2 to) {
    const float reach = dot(box_.size() / 2, {std::abs(axis.x), std::abs(axis.y)});
    const float a = dot(from - box_.center(), axis);
    const float b = dot(to - box_.center(), axis);
    const float low = std::min(a, b) - reach;
    const float high = std::max(a, b) + reach;
    const float speed = dot(move_, axis);
    if (std::abs(speed) < 1e-5F) {  // parallel, but for rounding
      if (low >= 0 || high <= 0) end = -forever;
      return;
    }
    const float enters = (speed > 0 ? low : high) / speed;
    begin = std::max(begin, enters);
    end = std::min(end, (speed > 0 ? high : low) / speed);
    const float nears = enters - margin_ / std::abs(speed);
    if (enters >= 0 && nears > arrival.time) arrival = {nears, axis * -sign(speed)};
  }

  Box box_;
  Vec2 move_;
  Tiles margin_ = 0;
};

}  // namespace

Vec2 rotated(Vec2 point, float degrees) {
  const double angle = degrees * std::numbers::pi / 180;
  const auto exact = [](double value) { return static_cast<float>(std::round(value * 1e7) / 1e7); };
  const Vec2 turn{exact(std::cos(angle)), exact(std::sin(angle))};
  return {point.x * turn.x - point.y * turn.y, point.x * turn.y + point.y * turn.x};
}

float degrees_of(Vec2 way) { return std::atan2(way.y, way.x) * 180 / std::numbers::pi_v<float>; }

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

std::optional<Impact> sweep(const Box& box, Vec2 move, const Segment& segment, Tiles margin) {
  const Meeting meeting(box, move, segment, margin);
  return meeting.happens() && meeting.begin >= 0 ? std::optional(meeting.arrival) : std::nullopt;
}

std::optional<float> first_touch(const Box& box, Vec2 move, const Box& other) {
  const Meeting meeting(box, move, other);
  return meeting.happens_in_time() ? std::optional(std::max(meeting.begin, 0.0F)) : std::nullopt;
}

bool touches(const Box& box, Vec2 move, const Segment& segment) {
  return Meeting(box, move, segment).happens_in_time();
}

bool touches(const Box& box, Vec2 move, const Shape& shape) {
  for (std::size_t i = 0; i < shape.side_count(); ++i) {
    if (touches(box, move, shape.side(i))) return true;
  }
  return shape.contains(box.center());
}
