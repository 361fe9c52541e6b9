#include "app/reloading/reloader.hpp"

#include "engine/tiled/image_size.hpp"

namespace {

constexpr double poll_period = 0.05;  // in seconds
constexpr int polls_between_retries = 3;

}  // namespace

bool Reloader::poll(double elapsed) {
  seconds_since_poll_ += elapsed;
  if (seconds_since_poll_ < poll_period) return false;
  seconds_since_poll_ = 0;
  ++poll_count_;
  editor_.watch();
  const bool image_resized = poll_art();
  poll_sound();
  poll_data();
  return poll_level(image_resized);
}

void Reloader::begin_level(const std::string& error) {
  problems_.erase(level_file_);
  level_file_ = session_.stage()->level.file;
  if (!error.empty()) set_problem(level_file_, error);
  watch_level_files();
  seconds_since_poll_ = poll_period;
}

// Starts watching the level's files afresh, so that only a later save counts as a change.
void Reloader::watch_level_files() {
  level_watcher_ = {};
  level_watcher_.poll(session_.stage()->level.files);
}

bool Reloader::poll_level(bool image_resized) {
  const std::vector<Path> saved = level_watcher_.poll(session_.stage()->level.files);
  // Keep trying a broken level. The fix may be in a file that is not watched, such as a tileset
  // that the last good version did not use.
  const bool retry = problems_.contains(level_file_) && poll_count_ % polls_between_retries == 0;
  if (saved.empty() && !retry && !image_resized) return false;
  const bool loaded = try_reload(level_file_, [&] { use_level(load_stage(level_file_)); });
  if (loaded) watch_level_files();
  return loaded;
}

// Returns true if one of the level's images has changed its size, which can move its tiles.
bool Reloader::poll_art() {
  Art& art = scene_.art();
  const std::vector<Path> saved = art_watcher_.poll(art.files());
  for (const Path& file : saved) {
    try_reload(file, [&] {
      art.reload(file);
      scene_.font().reload(file);
    });
  }
  const Level& level = session_.stage()->level;
  return std::ranges::any_of(saved, [&](const Path& file) { return was_resized(level, file); });
}

void Reloader::poll_sound() {
  if (audio_ == nullptr) return;
  const std::vector<Path> saved = sound_watcher_.poll(audio_->files());
  if (!saved.empty()) try_reload("sound", [&] { audio_->reload(); });
}

void Reloader::poll_data() {
  const Path levels = scene_.art().assets() / "levels.toml";
  const Path effects = scene_.art().assets() / "effects.toml";
  const std::vector<Path> saved = data_watcher_.poll({levels, effects});
  for (const Path& file : saved) {
    if (file == levels) try_reload(file, [&] { campaign_ = read_campaign(file); });
    if (file == effects) try_reload(file, [&] { scene_.effects = read_effects(file); });
  }
}

// Calls `reload`, and returns whether it worked. If it throws, the error becomes a problem.
bool Reloader::try_reload(const Path& file, const std::function<void()>& reload) {
  try {
    reload();
  } catch (const Error& error) {
    set_problem(file, error.what());
    return false;
  }
  problems_.erase(file);
  return true;
}

void Reloader::set_problem(const Path& file, const std::string& error) {
  if (problems_[file] != error) warn({error});
  problems_[file] = error;
}

std::string Reloader::problem() const { return problems_.empty() ? "" : problems_.begin()->second; }

std::shared_ptr<const Stage> blank_stage(const Path& file) {
  auto stage = std::make_shared<Stage>();
  stage->level.file = file;
  stage->level.grid = {.width = 40, .height = 20};
  stage->level.layers.emplace_back();  // The player is always drawn in some layer.
  const Box bounds = stage->level.bounds();
  const Piece ground{{cell_box(0, 19, 40, 1).corners()}};
  stage->terrain.bounds = bounds;
  stage->terrain.edges = trace_edges({ground}, bounds);
  stage->spawn = {20, 19};
  return stage;
}
