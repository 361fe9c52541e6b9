// The `sim` command, which plays a script with no window and prints each tick as JSON.
#include <nlohmann/json.hpp>

#include "commands/commands.hpp"
#include "game/replay/session.hpp"

namespace {

using WatchJson = nlohmann::ordered_json;

// Turns a field's value into JSON. A float goes by way of text, or 0.1 would be 0.10000000149.
struct FieldWriter {
  WatchJson operator()(const auto& value) const { return value; }
  WatchJson operator()(Vec2 point) const { return {(*this)(point.x), (*this)(point.y)}; }
  WatchJson operator()(float number) const {
    return std::isfinite(number) ? WatchJson::parse(fmt::format("{}", number)) : WatchJson();
  }
};

// Describes each entity of that class, and adds the class of every entity to `seen`.
std::string watched_entities(const World& world, std::string_view class_name,
                             std::set<std::string>& seen) {
  WatchJson list = WatchJson::array();
  for (const auto& entity : world.state().entities) {
    seen.insert(entity->class_name);
    if (!same_name(entity->class_name, class_name)) continue;
    WatchJson json{{"id", entity->id}};
    if (const Object* object = world.stage().object_of(entity->id)) json["object"] = object->id;
    json["x"] = FieldWriter()(entity->box.feet().x);
    json["y"] = FieldWriter()(entity->box.feet().y);
    Fields fields;
    entity->fields(fields);
    for (const auto& [name, value] : fields.all) json[name] = std::visit(FieldWriter(), value);
    list.push_back(json);
  }
  return list.dump(-1, ' ', false, WatchJson::error_handler_t::replace);
}

// An entity that is spawned during play may have any class, so a misspelt one shows only at the
// end.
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
