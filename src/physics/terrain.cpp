#include "physics/terrain.hpp"

#include <clipper.hpp>

namespace {

namespace clip = ClipperLib;

constexpr double clipper_units = 16384;  // to a tile; Clipper works in whole numbers
constexpr Tiles weld = 1.0F / 128;       // cracks up to twice this wide are closed

clip::Path to_clipper(const Shape& shape) {
  clip::Path path;
  for (const auto [x, y] : shape.points) {
    path.emplace_back(std::llround(x * clipper_units), std::llround(y * clipper_units));
  }
  return path;
}

// A coarser grid undoes Clipper's rounding, so that the ends of a slope fall where they were drawn.
Shape from_clipper(const clip::Path& path) {
  const auto tiles = [](clip::cInt units) {
    return static_cast<float>(std::round(static_cast<double>(units) / 8) * 8 / clipper_units);
  };
  Shape shape;
  for (const clip::IntPoint& point : path) shape.points.push_back({tiles(point.X), tiles(point.Y)});
  return shape;
}

// Gives a line some thickness. Unknots a polygon, and settles its winding.
clip::Paths filled(const Shape& shape) {
  clip::Paths parts{to_clipper(shape)};
  if (shape.closed) {
    clip::SimplifyPolygons(parts, clip::pftNonZero);
  } else {
    clip::ClipperOffset thicken;
    thicken.AddPaths(parts, clip::jtMiter, clip::etOpenButt);
    thicken.Execute(parts, shortest_edge * clipper_units);
  }
  return parts;
}

// Clipper may leave pieces apart that only touch. Grown a little, they overlap, and always merge.
std::vector<Shape> merge(const clip::Paths& solids) {
  constexpr double sharpest_corner = 50;
  clip::ClipperOffset grow(sharpest_corner);
  grow.AddPaths(solids, clip::jtMiter, clip::etClosedPolygon);
  clip::Paths paths;
  grow.Execute(paths, weld * clipper_units);
  clip::CleanPolygons(paths, 4);

  clip::ClipperOffset shrink(sharpest_corner);
  shrink.AddPaths(paths, clip::jtMiter, clip::etClosedPolygon);
  shrink.Execute(paths, -weld * clipper_units);
  clip::CleanPolygons(paths, shortest_edge / 2 * clipper_units);

  std::vector<Shape> outlines;
  for (const clip::Path& path : paths) outlines.push_back(from_clipper(path));
  return outlines;
}

// The stretch of `edge` that lies in `window`, if that is long enough to use.
std::optional<Edge> cut_to(const Box& window, Edge edge) {
  auto& [from, to] = edge.segment;
  const Segment whole = edge.segment;
  for (const auto axis : {&Vec2::x, &Vec2::y}) {
    const auto [low, high] = std::pair{window.min.*axis, window.max.*axis};
    if (std::max(from.*axis, to.*axis) < low || std::min(from.*axis, to.*axis) >= high)
      return std::nullopt;
    for (Vec2* end : {&from, &to}) {
      const float inside = std::clamp(end->*axis, low, high);
      if (inside == end->*axis) continue;
      const Vec2 along = whole.to - whole.from;
      *end = whole.from + along * ((inside - whole.from.*axis) / along.*axis);
      end->*axis = inside;
    }
  }
  if (from != whole.from) edge.before = whole.from;
  if (to != whole.to) edge.after = whole.to;
  return length(to - from) < shortest_edge / 4 ? std::nullopt : std::optional(edge);
}

std::size_t count_corners(const clip::Paths& paths) {
  std::size_t count = 0;
  for (const clip::Path& path : paths) count += path.size();
  return count;
}

// Clipper's time grows with the square of an outline's length, so a large level is traced in
// halves. An edge that crosses a cut becomes two in line, as it does where its surface changes.
void trace(const clip::Paths& solids, const Box& window, std::vector<Edge>& edges) {
  constexpr std::size_t few_corners = 6000;
  const std::size_t corners = count_corners(solids);
  if (corners > few_corners) {
    Box halves[] = {window, window};
    const auto axis = window.size().x > window.size().y ? &Vec2::x : &Vec2::y;
    // Off the grid, where a corner is least likely.
    halves[0].max.*axis = halves[1].min.*axis = std::floor(window.center().*axis) + 0.359375F;
    clip::Paths parts[2];
    for (const clip::Path& path : solids) {
      const Box reach = Box::around(from_clipper(path).points).grown(1);
      for (const int half : {0, 1}) {
        if (reach.overlaps(halves[half])) parts[half].push_back(path);
      }
    }
    const bool helps = count_corners(parts[0]) + count_corners(parts[1]) < corners * 3 / 2;
    if (helps && window.size().*axis > 8) {
      for (const int half : {0, 1}) trace(parts[half], halves[half], edges);
      return;
    }
  }
  for (const Shape& outline : merge(solids)) {
    const std::size_t count = outline.points.size();
    for (std::size_t i = 0; i < count; ++i) {
      const Vec2 before = outline.points[(i + count - 1) % count];
      const Edge whole{outline.side(i), before, outline.points[(i + 2) % count]};
      if (const auto edge = cut_to(window, whole)) edges.push_back(*edge);
    }
  }
}

// The solid pieces whose surface is not the plain one.
struct Coatings {
  Regions regions;
  std::vector<Surface> surfaces;

  // Adds `edge` in stretches of one surface each.
  void split(const Edge& edge, std::vector<Edge>& edges) const {
    const auto [from, to] = edge.segment;
    const Vec2 along = to - from;
    const Vec2 inside = from - edge.segment.normal() * (shortest_edge / 2);
    const auto nearby = regions.around(Box{from, from}.joined({to, to}).grown(shortest_edge));

    std::vector<float> cuts{1};
    for (const std::size_t index : nearby) {
      const Shape& shape = regions.shapes()[index];
      for (std::size_t i = 0; i < shape.side_count(); ++i) {
        const auto [a, b] = shape.side(i);
        if ((cross(along, a - inside) > 0) == (cross(along, b - inside) > 0)) continue;
        const float cut = cross(a - inside, b - a) / cross(along, b - a);
        if (cut > 0 && (1 - cut) * length(along) > 2 * shortest_edge) cuts.push_back(cut);
      }
    }
    std::ranges::sort(cuts);

    float start = 0;
    for (const float cut : cuts) {
      if (cut < 1 && (cut - start) * length(along) < 2 * shortest_edge) continue;
      Surface surface;
      const Vec2 middle = inside + along * ((start + cut) / 2);
      for (const std::size_t index : regions.around({middle, middle})) {
        if (regions.shapes()[index].contains(middle)) surface = surfaces[index];
      }
      if (start == 0) {
        edges.push_back({{from, to}, edge.before, edge.after, surface});
      } else if (surface != edges.back().surface) {
        edges.back().segment.to = from + along * start;
        edges.back().after = to;
        edges.push_back({{from + along * start, to}, from, edge.after, surface});
      }
      start = cut;
    }
  }
};

// A one-way is only its upward faces, so stacked ones stay apart.
void add_one_way(Piece piece, std::vector<Edge>& edges) {
  if (piece.shape.closed && piece.shape.area() < 0) std::ranges::reverse(piece.shape.points);
  for (std::size_t i = 0; i < piece.shape.side_count(); ++i) {
    Segment side = piece.shape.side(i);
    if (!piece.shape.closed && side.from.x > side.to.x) std::swap(side.from, side.to);
    if (side.to.x - side.from.x >= shortest_edge && is_floor(side.normal())) {
      edges.push_back({.segment = side, .surface = piece.surface});
    }
  }
}

std::vector<Piece> frame(const Box& bounds) {
  const Box outer = bounds.grown(headroom);
  const Surface bare{.footing = false};
  return {{{Box{outer.min, {bounds.min.x, outer.max.y}}.corners()}, bare},
          {{Box{{bounds.max.x, outer.min.y}, outer.max}.corners()}, bare},
          {{Box{outer.min, {outer.max.x, outer.min.y + 1}}.corners()}, bare}};
}

}  // namespace

std::vector<Edge> trace_edges(const std::vector<Piece>& pieces, const Box& bounds) {
  std::vector<Edge> edges;
  clip::Paths solids;
  Coatings coatings;
  Box all = bounds;
  const auto add = [&](const Piece& piece) {
    if (piece.surface.one_way) return add_one_way(piece, edges);
    all = all.joined(Box::around(piece.shape.points));
    for (const clip::Path& part : filled(piece.shape)) {
      solids.push_back(part);
      if (piece.surface == Surface{} || !clip::Orientation(part)) continue;
      coatings.regions.add(from_clipper(part));
      coatings.surfaces.push_back(piece.surface);
    }
  };
  std::ranges::for_each(pieces, add);
  std::ranges::for_each(frame(bounds), add);

  std::vector<Edge> outlines;
  trace(solids, all.grown(1), outlines);
  for (const Edge& edge : outlines) coatings.split(edge, edges);
  std::ranges::stable_sort(edges, {}, &Edge::segment);
  return edges;
}
