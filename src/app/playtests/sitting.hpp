// Keeps the recording of every run that is played by hand, from the game's start to its end. It can
// write each to a folder, and can join them into one file to download. It sends nothing anywhere.
#pragma once

#include "core/limit.hpp"
#include "game/replay/session.hpp"

class Sitting {
 public:
  static constexpr std::size_t largest_download = 4 * mebibyte;

  // It keeps the reference. With no folder and no download, it does nothing.
  Sitting(const Session& session, std::optional<Path> folder, bool keeps_download);

  // Call it every frame. It writes the run so far every two seconds, so a crash loses little.
  void update(double elapsed);

  // Call it just before the session's recording starts again, or the game quits.
  void end_run();

  // Returns why the last write failed, or "". What it could not write is kept, and tried again.
  const std::string& problem() const { return problem_; }

  // Returns all the runs so far, with the current one, as a file that parse_scripts() reads. It
  // stops at the last whole line that fits in `largest_download`.
  std::string download() const;
  bool has_download() const { return keeps_download_ && (!ended_runs_.empty() || has_run()); }

 private:
  bool has_run() const;
  Path new_file();
  void write_files();

  const Session& session_;
  std::optional<Path> folder_;
  bool keeps_download_;
  std::string name_;  // begins each file's name, and differs from that of any other sitting
  int file_count_ = 0;
  std::optional<Path> file_;               // the current run's
  std::string last_text_;                  // what was last given to that file
  std::map<Path, std::string> unwritten_;  // each file that is still to be written, with its text
  std::string problem_;
  std::string ended_runs_;  // for the download
  double seconds_since_write_ = 0;
};

// Creates the folder for a Sitting if it is missing. Throws if it cannot be written in.
void prepare_recording_folder(const Path& folder);

// Returns true if a download is so long that later play may be missing from it.
bool is_full_download(const std::string& text);
