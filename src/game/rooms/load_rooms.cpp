// Loads a level: its first map, and every map that a passage leads to from there.
#include "core/limit.hpp"
#include "engine/tiled/find_file.hpp"
#include "game/loading/loading_steps.hpp"
#include "game/rooms/run_start.hpp"

namespace {

constexpr std::size_t most_rooms = 500;

// Returns a file's absolute path, with no links or dots, so that each file has only one.
Path real_path(const Path& file) {
  const Path whole = std::filesystem::absolute(file);
  std::error_code error;
  const Path real = std::filesystem::weakly_canonical(whole, error);
  return error ? whole : real;
}

// Returns the folder from which rooms are named: the game's assets, or else the first map's own.
Path naming_folder(const Path& first_map) {
  Path own = real_path(first_map).parent_path();
  for (Path folder = own; folder.has_relative_path(); folder = folder.parent_path()) {
    if (folder.filename() == "assets" || file_exists(folder / "levels.toml")) return folder;
  }
  return own;
}

class RoomLoader {
 public:
  explicit RoomLoader(const Path& first_map) : folder_(naming_folder(first_map)) {
    room_in(first_map);
  }

  std::shared_ptr<const Stage> load() {
    // NOLINTNEXTLINE(modernize-loop-convert): following a link may add a room to the list
    for (std::size_t index = 0; index < rooms_.size(); ++index) {
      Stage& room = *rooms_[index];
      for (RoomLink& link : room.links) connect(room, link);
    }
    Stage& first = *rooms_[0];
    for (const auto& room : std::span(rooms_).subspan(1)) {
      first.other_rooms.push_back(room);
      first.warnings.insert(first.warnings.end(), room->warnings.begin(), room->warnings.end());
      files_.insert(files_.end(), room->level.files.begin(), room->level.files.end());
    }
    first.level.files.insert(first.level.files.end(), files_.begin(), files_.end());
    if (!first.links.empty()) first.fingerprint = whole_fingerprint();
    return rooms_[0];
  }

 private:
  // Returns the number of the room in that file, and loads it if it is new.
  int room_in(const Path& file) {
    const std::string name = to_text(real_path(file).lexically_relative(folder_));
    const auto found = std::ranges::find(rooms_, name, &Stage::name);
    if (found != rooms_.end()) return static_cast<int>(found - rooms_.begin());
    if (errors_.contains(name)) throw Error(errors_[name]);
    Limit{most_rooms, "rooms in a level"}.spend(rooms_.size() + 1);
    try {
      rooms_.push_back(load_map(file, name));
    } catch (const Error& error) {
      errors_[name] = error.what();
      files_.push_back(file);  // so that the level is reloaded when this is mended
      throw;
    }
    return static_cast<int>(rooms_.size()) - 1;
  }

  // Finds the place that a link leads to. If there is none, that is only a warning.
  void connect(Stage& from, RoomLink& link) {
    const std::string place = fmt::format("{}: {}", to_text(from.level.file), link.label);
    Warnings notes;
    try {
      if (link.map.empty()) fail("it has no property 'map', to name the map that it leads to");
      const int room = room_in(find_file(from.level.file, link.map, notes));
      link.to = {room, named_spawn(*rooms_[room], link.spawn)};
    } catch (const Error& error) {
      link.problem = fmt::format("{}: it leads nowhere: {}", place, error.what());
      from.warnings.push_back(link.problem);
    }
    for (const std::string& note : notes)
      from.warnings.push_back(fmt::format("{}: {}", place, note));
  }

  std::string whole_fingerprint() const {
    Hash hash;
    for (const auto& room : rooms_) {
      hash(room->fingerprint);
      for (const RoomLink& link : room->links) {
        if (link.to) hash(link.to->room, link.to->feet);
      }
    }
    return fmt::format("{:016x}", hash.value());
  }

  Path folder_;
  std::vector<std::shared_ptr<Stage>> rooms_;
  std::map<std::string, std::string> errors_;  // of the maps that could not be loaded
  std::vector<Path> files_;                    // all that the other rooms depend on
};

}  // namespace

std::shared_ptr<const Stage> load_stage(const Path& file) { return RoomLoader(file).load(); }
