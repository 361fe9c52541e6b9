// Shapes that never move, indexed by place.
#pragma once

#include <box2d/b2_dynamic_tree.h>

#include <memory>

#include "core/geometry.hpp"

class Regions {
 public:
  void add(Shape shape);
  const std::vector<Shape>& shapes() const { return shapes_; }

  // The indices of the shapes that may overlap `box`, in the order that they were added.
  std::vector<std::size_t> around(const Box& box) const;

  bool touched_by(const Box& box, Vec2 move) const;

 private:
  std::vector<Shape> shapes_;
  std::vector<std::size_t> shape_of_proxy_;
  std::unique_ptr<b2DynamicTree> tree_ = std::make_unique<b2DynamicTree>();
};
