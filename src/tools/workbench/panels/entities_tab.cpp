// The Entities page: the fields of the selected entity, the counters, the saved values, and a list
// of the room's entities.
#include "tools/workbench/panels/panels.hpp"

namespace {

struct FieldText {
  std::string operator()(const auto& value) const { return fmt::format("{}", value); }
  std::string operator()(float number) const { return fmt::format("{:.3f}", number); }
  std::string operator()(Vec2 point) const {
    return fmt::format("{:.2f}, {:.2f}", point.x, point.y);
  }
};

// Names an entity as a designer knows it from Tiled, such as "gate, object 12 'west'".
std::string entity_label(const World& world, const Entity& entity) {
  const Object* object = world.stage().object_of(entity.id);
  if (object == nullptr) return entity.class_name;
  return fmt::format("{}, {}", entity.class_name, object->id == 0 ? object->name : object->label());
}

void draw_named_value(const std::string& name, const Fields::Value& value) {
  draw_text(name, colors::faint);
  ImGui::SameLine(std::max(label_width(), ImGui::CalcTextSize(name.c_str()).x + em()));
  draw_text(std::visit(FieldText(), value), colors::cream);
}

void draw_selected_entity(const World& world, EntityId id) {
  const Entity* entity = world.find(id);
  if (entity == nullptr) {
    draw_text(id == 0 ? "Click an entity, in the level or in the list, to see its fields."
                      : "The selected entity has been removed.",
              colors::faint);
    return;
  }
  draw_heading(entity_label(world, *entity));
  Fields fields;
  fields("id", entity->id);
  fields("feet", entity->box.feet());
  fields("age", entity->age);
  entity->fields(fields);
  for (const auto& [name, value] : fields.all) draw_named_value(name, value);
}

void draw_named_numbers(const std::string& heading, const NamedNumbers& numbers) {
  draw_heading(heading);
  if (numbers.empty()) draw_text("none", colors::faint);
  for (const auto& [name, number] : numbers) draw_named_value(name, number);
}

// There may be thousands, so only the rows that are in view are drawn.
void draw_entity_list(Workbench& workbench) {
  const World& world = workbench.world();
  const Entities& entities = world.state().entities;
  draw_heading(fmt::format("In {}", to_text(world.stage().level.file.filename())));
  ImGuiListClipper clipper;
  clipper.Begin(static_cast<int>(entities.size()));
  while (clipper.Step()) {
    for (int i = clipper.DisplayStart; i < clipper.DisplayEnd; ++i) {
      const Entity& entity = *entities[i];
      ImGui::PushID(entity.id);
      if (ImGui::Selectable("##entity", entity.id == workbench.selected))
        workbench.selected = entity.id;
      ImGui::PopID();
      const Box row = last_item_box();
      Pen().text(entity_label(world, entity), {row.min.x + em() / 2, row.center().y}, colors::cream,
                 {0, 0.5F});
    }
  }
}

}  // namespace

void draw_entities_tab(Workbench& workbench) {
  const World& world = workbench.world();
  if (world.stage().level.file != workbench.selected_in) workbench.selected = 0;
  workbench.selected_in = world.stage().level.file;

  // The fields have a part of their own, so that the list stays still as the selection changes.
  ImGui::BeginChild("fields", {0, ImGui::GetContentRegionAvail().y * 0.6F});
  draw_selected_entity(world, workbench.selected);
  draw_named_numbers("Counters", world.progress().counters);
  draw_named_numbers("Saved values", world.progress().saved);
  ImGui::EndChild();
  ImGui::BeginChild("list");
  draw_entity_list(workbench);
  ImGui::EndChild();
}

// The smallest wins, so that a crate can be picked out of the water around it.
void select_entity_at(Workbench& workbench, Vec2 place) {
  const std::vector<Entity*> under = workbench.world().entities_in(Box{place, place}.grown(0.25F));
  const auto area = [](const Entity* entity) {
    return entity->box.size().x * entity->box.size().y;
  };
  workbench.selected = under.empty() ? 0 : std::ranges::min(under, {}, area)->id;
}

void mark_entities(Workbench& workbench, const LevelPen& pen) {
  for (const Entity* entity : workbench.world().entities_in(pen.view)) {
    const bool is_selected = entity->id == workbench.selected;
    pen.frame(pen.at(entity->box), is_selected ? colors::gold : faded(colors::cream, 0.6F));
    if (is_selected)
      pen.tag(entity->class_name, {entity->box.center().x, entity->box.min.y}, colors::gold);
  }
}
