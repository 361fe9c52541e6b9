// Finding things in a level of several rooms, and naming them for saves.
#include "game/rooms/run_start.hpp"

namespace {

// Names an object within its map. One that was painted as a tile has no id, so its place is used.
std::string id_or_place(const Object& object) {
  if (object.id != 0) return std::to_string(object.id);
  const Vec2 corner = Box::around(object.shape.points).min;
  return fmt::format("{}:{},{}", object.properties.class_name, corner.x, corner.y);
}

}  // namespace

int Stage::count_in_all_rooms(std::string_view class_name) const {
  int total = 0;
  for (int index = 0; index < room_count(); ++index) total += room(index).count(class_name);
  return total;
}

const Object* Stage::object_of(EntityId id) const {
  return id >= 1 && id <= std::ssize(objects) ? objects[id - 1] : nullptr;
}

// The underscore keeps a counter of this name off the HUD.
std::string Stage::unique_name(const Object& object) const { return "_" + collected_name(object); }

std::string Stage::collected_name(const Object& object) const {
  return fmt::format("{}@{}", id_or_place(object), name);
}

NamedNumbers without_zeros(NamedNumbers numbers) {
  std::erase_if(numbers, [](const auto& number) { return number.second == 0; });
  return numbers;
}

Vec2 named_spawn(const Stage& stage, const std::string& name) {
  if (name.empty()) return stage.spawn;
  const auto found = stage.spawns.find(lower_case(name));
  if (found != stage.spawns.end()) return found->second;

  std::string names;
  for (const auto& [own, feet] : stage.spawns)
    names += fmt::format("{}'{}'", names.empty() ? "; it has " : ", ", own);
  if (names.empty()) names = "; give a spawn that name in Tiled";
  fail("{} has no spawn named '{}'{}", to_text(stage.level.file.filename()), name, names);
}

RoomPlace RunStart::place_in(const Stage& level) const {
  for (int index = 0; index < level.room_count(); ++index) {
    const Stage& map = level.room(index);
    const bool has_spawn = spawn.empty() || map.spawns.contains(lower_case(spawn));
    const bool is_meant = room.empty() ? has_spawn : map.name == room;
    if (is_meant) return {index, named_spawn(map, spawn)};
  }
  if (!room.empty()) fail("{} has no room {}", to_text(level.level.file.filename()), room);
  return {0, named_spawn(level, spawn)};  // This throws, and lists the spawns.
}
