#include "physics/regions.hpp"

#include "physics/convert.hpp"

void Regions::add(Shape shape) {
  const std::size_t proxy = tree_->CreateProxy(to_b2(Box::around(shape.points)), nullptr);
  shape_of_proxy_.resize(std::max(shape_of_proxy_.size(), proxy + 1));
  shape_of_proxy_[proxy] = shapes_.size();
  shapes_.push_back(std::move(shape));
}

std::vector<std::size_t> Regions::around(const Box& box) const {
  struct Collector {
    std::vector<std::size_t> found;
    bool QueryCallback(int proxy) {  // NOLINT(readability-identifier-naming): Box2D's name
      found.push_back(proxy);
      return true;
    }
  } collector;
  tree_->Query(&collector, to_b2(box));
  for (std::size_t& index : collector.found) index = shape_of_proxy_[index];
  std::ranges::sort(collector.found);
  return std::move(collector.found);
}

bool Regions::touched_by(const Box& box, Vec2 move) const {
  return std::ranges::any_of(around(box.joined(box.moved(move))),
                             [&](std::size_t index) { return touches(box, move, shapes_[index]); });
}
