// Plays sounds and music, loading each file the first time it is played. If there is no audio
// device, or a file is missing or broken, that gives one warning and the game goes on without it.
#pragma once

#include <memory>

#include "core/error.hpp"
#include "core/files.hpp"
#include "engine/effects/effect.hpp"

// Returns the file that is played for a name, such as assets/sounds/jump. It may be a .wav, .flac,
// .mp3 or .ogg, and the first of those that exists wins. Letter case does not matter. If there is
// none, this throws an Error, which names any file of that name in another format.
Path find_sound_file(const Path& name);

// True if the file has one of those extensions.
bool is_sound_file(const Path& file);

class Audio {
 public:
  explicit Audio(Path assets);
  Audio(const Audio&) = delete;
  ~Audio();

  // Plays the effect's sound, if it has one. The sound is skipped if all 16 channels are busy, or
  // if the same sound started less than 25 ms ago.
  void play(const Effect& effect);

  // Fades out the current music, and then loops the file of that name in assets/music. Naming music
  // that is already playing changes nothing, and "" gives silence.
  void play_music(std::string_view name);

  void set_volumes(float music, float effects);  // 0 to 1

  // Loads a file as the game would, without playing it, and throws an Error if that fails.
  void require_playable(const Path& file) const;

  // Every file that has been loaded or looked for. Watch these to know when to call reload().
  std::vector<Path> files() const;

  // Loads the files that have changed. If one is broken, it keeps the last good version and throws.
  void reload();

  Warnings warnings;  // for the caller to report and clear

 private:
  struct Mixer;

  Path assets_;
  std::unique_ptr<Mixer> mixer_;  // null with no device
};
