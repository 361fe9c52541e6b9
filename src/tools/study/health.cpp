#include "tools/study/health.hpp"

#include <SDL.h>

namespace {

// Each level gets a glance before any gets the long look, so one that is hard holds up no other.
constexpr std::array<Ticks, 2> efforts{30'000, 600'000};
constexpr Ticks health_slice = 500;

std::filesystem::file_time_type newest_of(const std::vector<Path>& files) {
  auto newest = std::filesystem::file_time_type::min();
  std::error_code missing;
  for (const Path& file : files) newest = std::max(newest, last_write_time(file, missing));
  return newest;
}

}  // namespace

// The worker's own notes on a level.
struct Health::Known {
  std::shared_ptr<const Stage> stage;
  std::vector<Path> files;
  std::filesystem::file_time_type saved_at;
  std::optional<Tuning> tuning;
  std::size_t looks = 0;
  Checkup checkup;
};

Health::~Health() {
  {
    const std::scoped_lock lock(mutex_);
    quitting_ = true;
  }
  wake_.notify_one();
  if (worker_.joinable()) worker_.join();
}

void Health::ask(const std::vector<Path>& levels, const TuningSources& sources) {
  const std::scoped_lock lock(mutex_);
  if (!worker_.joinable()) worker_ = std::thread([this] { work(); });
  const bool same_levels = std::ranges::equal(levels, checkups_, {}, {}, &Checkup::file);
  if (!std::exchange(resting_, false) && same_levels && sources == sources_) return;
  checkups_.resize(levels.size());
  for (std::size_t i = 0; i < levels.size(); ++i) checkups_[i] = {.file = levels[i]};
  sources_ = sources;
  ++question_;
  wake_.notify_one();
}

void Health::rest() {
  const std::scoped_lock lock(mutex_);
  resting_ = true;
}

std::vector<Checkup> Health::checkups() const {
  const std::scoped_lock lock(mutex_);
  return checkups_;
}

// False if that question is no longer being asked.
bool Health::publish(std::size_t index, const Checkup& checkup, int question) {
  const std::scoped_lock lock(mutex_);
  if (question != question_ || resting_ || quitting_) return false;
  checkups_[index] = checkup;
  return true;
}

void Health::work() {
  SDL_SetThreadPriority(SDL_THREAD_PRIORITY_LOW);
  std::map<Path, Known> all;
  for (std::unique_lock lock(mutex_); !quitting_;) {
    const int question = question_;
    const TuningSources sources = sources_;
    const std::vector<Checkup> asked = resting_ ? std::vector<Checkup>{} : checkups_;
    lock.unlock();
    bool wanted = true;
    for (std::size_t look = 0; look < efforts.size(); ++look) {
      for (std::size_t i = 0; i < asked.size() && wanted; ++i) {
        Known& known = all[asked[i].file];
        known.checkup.file = asked[i].file;
        refresh(known, sources);
        const bool due =
            known.checkup.verdict == Checkup::Verdict::searching && known.looks <= look;
        wanted = publish(i, known.checkup, question) && (!due || search(known, i, question));
      }
    }
    lock.lock();
    // It wakes by itself too, to see whether a level has been saved.
    wake_.wait_for(lock, std::chrono::milliseconds(250),
                   [&] { return quitting_ || question != question_; });
  }
}

void Health::refresh(Known& known, TuningSources sources) {
  Checkup& checkup = known.checkup;
  if (known.files.empty() || newest_of(known.files) != known.saved_at) {
    known = {.files = {checkup.file}, .checkup = {.file = checkup.file, .route = checkup.route}};
    try {
      known.stage = load_stage(checkup.file);
      known.files = known.stage->level.files;
    } catch (const Error& error) {
      checkup.verdict = Checkup::Verdict::unreadable;
      checkup.problem = error.what();
    }
    known.saved_at = newest_of(known.files);
  }
  if (!known.stage) return;
  sources.level = known.stage->tuning;
  if (std::exchange(known.tuning, sources.in_force()) == sources.in_force()) return;
  known.looks = 0;
  checkup.share_done = 0;
  const bool has_goal = std::ranges::count(known.stage->entities, "goal", &Entity::class_name) > 0;
  checkup.verdict = has_goal ? Checkup::Verdict::searching : Checkup::Verdict::no_goal;
}

bool Health::search(Known& known, std::size_t index, int question) {
  Checkup& checkup = known.checkup;
  Search search(known.stage, *known.tuning, checkup.route ? *checkup.route : Script{});
  for (Ticks spent = 0; spent < efforts[known.looks]; spent += health_slice) {
    if (search.advance(health_slice) != Search::Status::searching) break;
    checkup.share_done = search.share_done();
    if (!publish(index, checkup, question)) return false;
  }
  ++known.looks;
  checkup.nearest = search.nearest();
  if (search.status() == Search::Status::solved) {
    checkup.verdict = Checkup::Verdict::solved;
    checkup.route = std::make_shared<const Script>(search.route());
  } else if (search.status() != Search::Status::searching || known.looks == efforts.size()) {
    checkup.verdict = Checkup::Verdict::no_route;
  }
  return publish(index, checkup, question);
}
