#include "tools/workbench/solvability.hpp"

#include <SDL.h>

#include "engine/platform/system.hpp"

namespace {

constexpr Ticks audit_slice = in_browser ? 100 : 500;
constexpr std::chrono::milliseconds time_per_frame{4};

}  // namespace

Solvability::~Solvability() {
  {
    const std::scoped_lock lock(mutex_);
    quitting_ = true;
  }
  wake_.notify_one();
  if (worker_.joinable()) worker_.join();
}

void Solvability::ask(const std::vector<Path>& levels, const TuningSources& sources,
                      const std::optional<Path>& open_level) {
  set_request(levels, sources, open_level);
  watch_next_level();
  if (in_browser) {
    work_between_frames();
  } else if (!worker_.joinable()) {
    worker_ = std::thread([this] { work(); });
  }
}

void Solvability::set_request(const std::vector<Path>& levels, TuningSources sources,
                              const std::optional<Path>& open_level) {
  for (Overrides* values : {&sources.file, &sources.user, &sources.flags, &sources.live})
    std::erase_if(*values, [](const auto& value) { return !value.first->affects_play(); });
  const std::scoped_lock lock(mutex_);
  const bool results_hold = !resting_ && levels == request_.levels && sources == request_.sources;
  if (results_hold && open_level == request_.open_level) return;
  if (!results_hold) {
    checkups_.clear();
    for (const Path& level : levels) checkups_.push_back({level});
  }
  resting_ = false;
  request_ = {levels, std::move(sources), open_level};
  ++request_number_;
  wake_.notify_one();
}

// Looks at the files of only one level on each call, to keep it cheap.
void Solvability::watch_next_level() {
  const std::scoped_lock lock(mutex_);
  if (checkups_.empty()) return;
  next_watched_ = (next_watched_ + 1) % checkups_.size();
  const Path file = checkups_[next_watched_].file;
  Watched& watched = watched_[file];
  const std::vector<Path> saved = watched.watcher.poll(watched.files);
  if (saved.empty()) return;
  checkups_[next_watched_] = {file};
  saved_levels_.insert(file);
  ++request_number_;
  wake_.notify_one();
}

void Solvability::rest() {
  const std::scoped_lock lock(mutex_);
  resting_ = true;
}

std::vector<Checkup> Solvability::checkups() const {
  const std::scoped_lock lock(mutex_);
  return checkups_;
}

void Solvability::work() {
  SDL_SetThreadPriority(SDL_THREAD_PRIORITY_LOW);
  for (std::unique_lock lock(mutex_); !quitting_;) {
    take_request();
    lock.unlock();
    for (bool more = true; more;) more = advance();
    lock.lock();
    const auto has_work = [&] { return quitting_ || number_in_work_ != request_number_; };
    // A level that failed to load is tried again now and then. The fault may be in a tileset, and
    // we cannot watch those until the level has loaded.
    const bool has_unreadable =
        std::ranges::count(checkups_, Checkup::Verdict::unreadable, &Checkup::verdict) > 0;
    if (has_unreadable && !resting_) {
      wake_.wait_for(lock, std::chrono::seconds(1), has_work);
    } else {
      wake_.wait(lock, has_work);
    }
  }
}

void Solvability::work_between_frames() {
  using Clock = std::chrono::steady_clock;
  if (number_in_work_ != request_number_) take_request();
  const auto end = Clock::now() + time_per_frame;
  for (bool more = true; more && Clock::now() < end;) more = advance();
}

void Solvability::take_request() {
  for (const Path& level : std::exchange(saved_levels_, {})) queue_.forget(level);
  number_in_work_ = request_number_;
  queue_.start(request_);
}

// Does one short piece of work, and publishes the news. Returns false if there is no work left, or
// the request is out of date.
bool Solvability::advance() {
  std::optional<AuditQueue::Step> step = queue_.advance(audit_slice);
  if (!step) return false;
  Watched watched{std::move(step->loaded)};
  watched.watcher.poll(watched.files);

  const std::scoped_lock lock(mutex_);
  if (!watched.files.empty()) watched_[step->checkup.file] = std::move(watched);
  if (number_in_work_ != request_number_ || resting_ || quitting_) return false;
  checkups_[step->index] = std::move(step->checkup);
  return true;
}
