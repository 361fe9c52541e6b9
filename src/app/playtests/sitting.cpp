#include "app/playtests/sitting.hpp"

#include <ctime>
#include <random>

namespace {

constexpr double seconds_between_writes = 2;

// The time makes names sort in order of play. The random part keeps them apart from those of
// another copy of the game, even when folders from several computers are poured into one.
std::string new_sitting_name() {
  const std::time_t now = std::time(nullptr);
  std::array<char, 32> time{};
  std::strftime(time.data(), time.size(), "%Y%m%d-%H%M%S", std::localtime(&now));
  return fmt::format("{}-{:08x}", time.data(), std::random_device()());
}

}  // namespace

Sitting::Sitting(const Session& session, std::optional<Path> folder, bool keeps_download)
    : session_(session),
      folder_(std::move(folder)),
      keeps_download_(keeps_download),
      name_(folder_ ? new_sitting_name() : "") {}

void Sitting::update(double elapsed) {
  seconds_since_write_ += elapsed;
  if (seconds_since_write_ >= seconds_between_writes) write_files();
}

void Sitting::end_run() {
  write_files();
  file_.reset();
  last_text_.clear();
  if (keeps_download_ && !is_full_download(ended_runs_)) ended_runs_ = download();
}

std::string Sitting::download() const {
  std::string text = ended_runs_;
  if (!has_run() || is_full_download(text)) return text;
  if (!text.empty()) text += fmt::format("{}\n", recording_separator);
  text += session_.recording().text();
  if (text.size() > largest_download) text.resize(text.rfind('\n', largest_download - 1) + 1);
  return text;
}

// The level behind the title or the level select is never stepped, so it has no run.
bool Sitting::has_run() const { return session_.world().tick() > 0 && !session_.has_script(); }

Path Sitting::new_file() {
  const std::string level = to_text(session_.stage()->level.file.stem());
  ++file_count_;
  return *folder_ / to_path(fmt::format("{}-{:03}-{}.txt", name_, file_count_, level));
}

void Sitting::write_files() {
  seconds_since_write_ = 0;
  if (!folder_) return;
  std::string latest = has_run() ? session_.recording().text() : "";
  if (latest != last_text_) {
    if (!file_) file_ = new_file();
    if (!latest.empty()) unwritten_[*file_] = latest;
    last_text_ = std::move(latest);
  }
  problem_.clear();
  if (!unwritten_.empty()) make_folder(*folder_);  // Someone may have moved it away.
  std::map<Path, std::string> failed;
  for (const auto& [file, text] : unwritten_) {
    try {
      replace_file_quickly(file, text);
    } catch (const Error& error) {
      problem_ = fmt::format("A recording is not saved: {}", error.what());
      failed[file] = text;
    }
  }
  unwritten_ = std::move(failed);
}

void prepare_recording_folder(const Path& folder) {
  std::error_code error;
  if (file_exists(folder) && !is_directory(folder, error))
    fail("{}: it is a file, and recordings need a folder", to_text(folder));
  create_directories(folder, error);
  if (error) fail("{}: cannot make this folder: {}", to_text(folder), error.message());
  require_writable(folder / (new_sitting_name() + ".txt"));
}

// No line is as long as this margin, so a text that was cut short is always within it.
bool is_full_download(const std::string& text) {
  constexpr std::size_t margin = 16'384;
  return text.size() > Sitting::largest_download - margin;
}
