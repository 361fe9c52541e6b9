// The `sim` command, which plays a script with no window and prints each tick as JSON.
#include "commands/commands.hpp"
#include "commands/json_output.hpp"
#include "game/replay/session.hpp"

namespace {

// Turns a field's value into JSON.
struct FieldWriter {
  OutputJson operator()(const auto& value) const { return value; }
  OutputJson operator()(float number) const { return shortest_number(number); }
  OutputJson operator()(Vec2 point) const {
    return {shortest_number(point.x), shortest_number(point.y)};
  }
};

// Describes each entity of that class, and adds the class of every entity to `seen`.
std::string watched_entities(const World& world, std::string_view class_name,
                             std::set<std::string>& seen) {
  OutputJson list = OutputJson::array();
  for (const auto& entity : world.state().entities) {
    seen.insert(entity->class_name);
    if (!same_name(entity->class_name, class_name)) continue;
    OutputJson json{{"id", entity->id}};
    if (const Object* object = world.stage().object_of(entity->id)) json["object"] = object->id;
    json["x"] = shortest_number(entity->box.feet().x);
    json["y"] = shortest_number(entity->box.feet().y);
    Fields fields;
    entity->fields(fields);
    for (const auto& [name, value] : fields.all) json[name] = std::visit(FieldWriter(), value);
    list.push_back(json);
  }
  return one_line(list);
}

// Warns of a misspelt class. That is known only at the end, since play may spawn any class.
void warn_if_never_seen(const std::string& class_name, const std::set<std::string>& seen) {
  const auto matches = [&](const std::string& name) { return same_name(name, class_name); };
  if (std::ranges::any_of(seen, matches)) return;
  warn({fmt::format("--watch: there was no entity of the class '{}'{}", class_name,
                    did_you_mean(class_name, {seen.begin(), seen.end()}))});
}

}  // namespace

int sim(const Arguments& arguments) {
  Session session = open_session(arguments, tuning_files(arguments));
  std::set<std::string> seen;
  while (!session.world().finished() && session.advance_script()) {
    session.step();
    std::string line = trace_line(session.world());
    if (!arguments.watch.empty()) {
      line.insert(line.size() - 1,
                  R"(,"watched":)" + watched_entities(session.world(), arguments.watch, seen));
    }
    fmt::print("{}\n", line);
  }
  if (!arguments.watch.empty()) warn_if_never_seen(arguments.watch, seen);
  return exit_done;
}
