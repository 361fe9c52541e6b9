// The Ground page's debug drawing over the level: collision shapes, contacts, paths and the camera.
#include "tools/workbench/panels/panels.hpp"

namespace {

void draw_outline(const LevelPen& pen, const Shape& shape, Color color) {
  if (!Box::around(shape.points).grown(0.1F).overlaps(pen.view)) return;
  for (std::size_t i = 0; i < shape.side_count(); ++i) {
    pen.line(pen.at(shape.side(i).from), pen.at(shape.side(i).to), color, 2);
  }
}

Shape shape_of(const b2Fixture& fixture) {
  Shape shape;
  const auto add = [&](b2Vec2 at) {
    shape.points.push_back(from_b2(fixture.GetBody()->GetWorldPoint(at)));
  };
  if (fixture.GetType() == b2Shape::e_polygon) {
    const auto& polygon = *static_cast<const b2PolygonShape*>(fixture.GetShape());
    for (int i = 0; i < polygon.m_count; ++i) add(polygon.m_vertices[i]);
  } else if (fixture.GetType() == b2Shape::e_circle) {
    const auto& circle = *static_cast<const b2CircleShape*>(fixture.GetShape());
    for (int step = 0; step < 16; ++step) {
      add(circle.m_p + to_b2(rotated({circle.m_radius, 0}, static_cast<float>(step) * 22.5F)));
    }
  }
  return shape;
}

void draw_collision_shapes(const World& world, const LevelPen& pen) {
  const Terrain& terrain = world.stage().terrain;
  for (const Edge& edge : terrain.edges) {
    draw_outline(pen, {{edge.segment.from, edge.segment.to}, false},
                 edge.surface.one_way ? colors::gold : colors::cream);
  }
  for (const std::size_t index : terrain.hazards.around(pen.view)) {
    draw_outline(pen, terrain.hazards.shapes()[index], colors::alarm);
  }
  for (const auto& entity : world.state().entities) {
    if (entity->box.overlaps(pen.view)) pen.frame(pen.at(entity->box), faded(colors::cream, 0.35F));
  }
  for (const BodyState& state : world.physics().save_bodies()) {
    const b2Fixture* fixture = world.physics().body(state.part).GetFixtureList();
    for (; fixture != nullptr && state.enabled; fixture = fixture->GetNext()) {
      const Shape shape = shape_of(*fixture);
      if (!shape.points.empty()) draw_outline(pen, shape, colors::violet);
    }
  }
  pen.frame(pen.at(world.player().box()), colors::hero);
}

void draw_contacts(const World& world, const LevelPen& pen) {
  const Box body = world.player().box();
  if (const auto drop = world.controller().height_above_ground(30); drop > 0.05F) {
    pen.fill(pen.at(Box{{body.min.x, body.max.y}, body.max + Vec2{0, *drop}}),
             faded(colors::hero, 0.25F));
    pen.frame(pen.at(body.moved({0, *drop})), colors::hero);
    pen.tag(fmt::format("the cast: {:.2f} tiles down", *drop), body.feet() + Vec2{0, *drop + 1.3F},
            colors::hero);
  }
  const Segment ray = ground_ray(world);
  pen.line(pen.at(ray.from), pen.at(ray.to), test_ground(world).ray ? colors::leaf : colors::alarm,
           2);
  for (const Touch& touch : world.controller().contacts().touches()) {
    const Color color = is_floor(touch.normal) ? colors::leaf : colors::gold;
    pen.arrow(pen.at(touch.point), pen.at(touch.point + touch.normal * 1.5F), color);
    pen.dot(pen.at(touch.point), 2, color);
  }
}

// Draws a dot on each point and an arrow on each side. Where the points are close together it
// leaves some out, or the dots' dark outlines would hide the line.
void draw_path_object(const LevelPen& pen, const Shape& route, Color color) {
  const auto far_apart = [&](Vec2 a, Vec2 b) { return length(pen.at(a) - pen.at(b)) > em(); };
  draw_outline(pen, route, color);
  for (std::size_t i = 0; i < route.side_count(); ++i) {
    const auto [from, to] = route.side(i);
    const Vec2 middle = (from + to) / 2;
    if (pen.sees(middle) && far_apart(from, to)) pen.arrow(pen.at(from), pen.at(middle), color);
  }
  std::optional<Vec2> last_dot;
  for (const Vec2 point : route.points) {
    if (last_dot && !far_apart(*last_dot, point)) continue;
    if (pen.sees(point)) pen.dot(pen.at(point), last_dot ? 3 : 5, color);
    last_dot = point;
  }
}

void draw_path_objects(const Level& level, const LevelPen& pen) {
  for (const Layer& layer : level.layers) {
    for (const Object& object : layer.objects) {
      const std::string& kind = object.properties.class_name;
      if (kind != "path" && kind != "rail" && kind != "camera_rail") continue;
      const Color color = kind == "camera_rail" ? colors::violet : colors::leaf;
      draw_path_object(pen, object.shape, color);
      pen.tag(with_spaces(kind), object.shape.points.at(0), color);
    }
  }
}

}  // namespace

void mark_ground(Workbench& workbench, const LevelPen& pen) {
  pen.fill({{}, pen.size}, faded(colors::ink, 0.35F));
  if (workbench.show_shapes) draw_collision_shapes(workbench.world(), pen);
  if (workbench.show_routes) draw_path_objects(workbench.world().stage().level, pen);
  if (workbench.show_camera) mark_camera(workbench, pen);
  if (workbench.show_contacts && !workbench.world().dead()) draw_contacts(workbench.world(), pen);
}
