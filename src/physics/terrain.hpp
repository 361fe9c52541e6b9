// A level's fixed ground. Solid pieces are merged into outlines, so no seam can snag the player.
#pragma once

#include "physics/regions.hpp"
#include "physics/surface.hpp"

struct Piece {
  Shape shape;  // drawn either way round; it may be concave, and overlap others
  Surface surface;
};

// Box2D needs an edge's neighbours to carry a body smoothly on to them.
struct Edge {
  Segment segment;
  Vec2 before;
  Vec2 after;
  Surface surface;
};

struct Terrain {
  Box bounds;
  std::vector<Edge> edges;  // sorted, so that the order of the pieces cannot matter
  Regions hazards;
};

inline constexpr Tiles headroom = 256;
inline constexpr Tiles shortest_edge = 0.01F;  // Box2D cannot take much less

// Adds walls to the left and right of `bounds`, and a lid `headroom` above. Where solid pieces
// overlap, a special surface wins over a plain one, and a later over an earlier.
std::vector<Edge> trace_edges(const std::vector<Piece>& pieces, const Box& bounds);
