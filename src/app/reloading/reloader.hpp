// Hot reloading: loads the tuning, the level, art and sound again when their files are saved. If a
// file is broken, its last good version stays in use, and problem() names it until it is fixed.
#pragma once

#include <functional>

#include "app/campaign.hpp"
#include "app/reloading/tuning_editor.hpp"
#include "engine/audio/audio.hpp"
#include "engine/platform/watcher.hpp"
#include "view/scene.hpp"

class Reloader {
 public:
  // It keeps these references, and reloads each file into its owner. `audio` may be null.
  Reloader(Session& session, TuningEditor& editor, Scene& scene, Audio* audio, Campaign& campaign)
      : session_(session), editor_(editor), scene_(scene), audio_(audio), campaign_(campaign) {}

  // Call it every frame, with the seconds since the last one. Returns true if it reloaded the
  // level, which gives the session a new World.
  bool poll(double elapsed);

  // Call it when the session has changed to another level. If that is a blank_stage(), pass the
  // error from loading the real one. The error is then the problem() until that level loads.
  void begin_level(const std::string& error = "");

  // Returns the error of one broken file, or "" if none is broken.
  std::string problem() const;

  // Gets each new version of the level, and must put it in the session.
  std::function<void(const std::shared_ptr<const Stage>&)> use_level = [this](const auto& stage) {
    session_.reload(stage);
  };

#include "old_names/Reloader.inc"  // for forks of earlier releases

 private:
  bool poll_level(bool image_resized);
  bool poll_art();
  void poll_sound();
  void poll_data();
  void watch_level_files();
  bool try_reload(const Path& file, const std::function<void()>& reload);
  void set_problem(const Path& file, const std::string& error);

  Session& session_;
  TuningEditor& editor_;
  Scene& scene_;
  Audio* audio_;
  Campaign& campaign_;
  Watcher level_watcher_;
  Watcher art_watcher_;
  Watcher sound_watcher_;
  Watcher data_watcher_;
  Path level_file_;
  std::map<Path, std::string> problems_;
  double seconds_since_poll_ = 0;
  int poll_count_ = 0;
};

// Returns an empty level that stands in for `file`, so that the game can open while that is broken.
std::shared_ptr<const Stage> blank_stage(const Path& file);
