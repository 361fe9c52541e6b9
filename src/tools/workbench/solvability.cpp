#include "tools/workbench/solvability.hpp"

#include <SDL.h>

#include "engine/platform/system.hpp"

namespace {

// The simulated ticks that each level gets in each pass. The first pass is short, so that a hard
// level does not delay the results of the easy ones.
constexpr std::array<Ticks, 2> pass_efforts{30'000, 600'000};
constexpr Ticks search_slice = in_browser ? 100 : 500;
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

void Solvability::ask(const std::vector<Path>& levels, const TuningSources& sources) {
  set_request(levels, sources);
  watch_next_level();
  if (in_browser) {
    work_between_frames();
  } else if (!worker_.joinable()) {
    worker_ = std::thread([this] { work(); });
  }
}

void Solvability::set_request(const std::vector<Path>& levels, TuningSources sources) {
  for (Overrides* values : {&sources.file, &sources.user, &sources.flags, &sources.live})
    std::erase_if(*values, [](const auto& value) { return !value.first->affects_play(); });
  const std::scoped_lock lock(mutex_);
  const bool same_levels = std::ranges::equal(levels, checkups_, {}, {}, &Checkup::file);
  if (!resting_ && same_levels && sources == sources_) return;
  resting_ = false;
  checkups_.resize(levels.size());
  for (std::size_t i = 0; i < levels.size(); ++i) checkups_[i] = {.file = levels[i]};
  sources_ = sources;
  ++request_;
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
  checkups_[next_watched_] = {.file = file};
  saved_levels_.insert(file);
  ++request_;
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

// Makes a result visible to checkups(). Returns false instead if its request is out of date.
bool Solvability::publish(std::size_t index, const Checkup& checkup, int request) {
  const std::scoped_lock lock(mutex_);
  if (request != request_ || resting_ || quitting_) return false;
  checkups_[index] = checkup;
  return true;
}

void Solvability::work() {
  SDL_SetThreadPriority(SDL_THREAD_PRIORITY_LOW);
  for (std::unique_lock lock(mutex_); !quitting_;) {
    begin_round();
    lock.unlock();
    for (bool more = true; more;) more = advance();
    lock.lock();
    const auto has_work = [&] { return quitting_ || round_.request != request_; };
    // A level that failed to load is tried again now and then. The fault may be in a tileset, and
    // we cannot watch those until the level has loaded.
    if (!resting_ &&
        std::ranges::count(checkups_, Checkup::Verdict::unreadable, &Checkup::verdict) > 0) {
      wake_.wait_for(lock, std::chrono::seconds(1), has_work);
    } else {
      wake_.wait(lock, has_work);
    }
  }
}

void Solvability::work_between_frames() {
  using Clock = std::chrono::steady_clock;
  if (round_.request != request_) begin_round();
  const auto end = Clock::now() + time_per_frame;
  while (true) {
    const bool more = advance();
    if (!more || Clock::now() >= end) return;
  }
}

void Solvability::begin_round() {
  for (const Path& file : saved_levels_) cache_[file].stage.reset();
  saved_levels_.clear();
  round_ = {.request = request_,
            .sources = sources_,
            .levels = resting_ ? std::vector<Checkup>{} : checkups_};
}

// Does one short piece of work. Returns false once the round is over or out of date.
bool Solvability::advance() {
  const std::size_t count = round_.levels.size();
  if (round_.turn == count * pass_efforts.size()) return false;
  const std::size_t index = round_.turn % count;
  LevelCache& cached = cache_[round_.levels[index].file];
  Checkup& checkup = cached.checkup;
  if (round_.search) {
    continue_search(cached);
  } else {
    checkup.file = round_.levels[index].file;
    refresh(cached, round_.sources);
    if (checkup.verdict == Checkup::Verdict::searching &&
        cached.passes_done <= round_.turn / count) {
      round_.search = std::make_unique<Search>(cached.stage, *cached.tuning,
                                               checkup.route ? *checkup.route : Script{});
      round_.spent = 0;
    }
  }
  if (!round_.search) ++round_.turn;
  return publish(index, checkup, round_.request);
}

// Loads the level if it is new or has been saved, and resets its verdict if it or its tuning has
// changed.
void Solvability::refresh(LevelCache& cached, const TuningSources& sources) {
  Checkup& checkup = cached.checkup;
  if (!cached.stage) {
    cached = {.checkup = {.file = checkup.file, .route = checkup.route}};
    try {
      cached.stage = load_stage(checkup.file);
    } catch (const Error& error) {
      checkup.verdict = Checkup::Verdict::unreadable;
      checkup.problem = error.what();
    }
    Watched watched{cached.stage ? cached.stage->level.files : std::vector{checkup.file}};
    watched.watcher.poll(watched.files);
    const std::scoped_lock lock(mutex_);
    watched_[checkup.file] = std::move(watched);
  }
  if (!cached.stage) return;
  const LevelTuning tuning(*cached.stage, sources);
  if (cached.tuning == tuning) return;
  cached.tuning = tuning;
  cached.passes_done = 0;
  checkup.share_done = 0;
  const bool has_goal = cached.stage->count_in_all_rooms("goal") > 0;
  checkup.verdict = has_goal ? Checkup::Verdict::searching : Checkup::Verdict::no_goal;
}

void Solvability::continue_search(LevelCache& cached) {
  Checkup& checkup = cached.checkup;
  Search& search = *round_.search;
  round_.spent += search_slice;
  search.advance(search_slice);
  if (search.status() == Search::Status::searching) {
    checkup.share_done = search.share_done();
    if (round_.spent < pass_efforts[cached.passes_done]) return;
  }
  ++cached.passes_done;
  checkup.nearest = search.nearest();
  checkup.nearest_room =
      search.nearest_room() == 0 ? "" : cached.stage->room(search.nearest_room()).name;
  if (search.status() == Search::Status::solved) {
    checkup.verdict = Checkup::Verdict::solved;
    checkup.route = std::make_shared<const Script>(search.route());
  } else if (search.status() != Search::Status::searching ||
             cached.passes_done == pass_efforts.size()) {
    checkup.verdict = Checkup::Verdict::no_route;
  }
  round_.search.reset();
}
