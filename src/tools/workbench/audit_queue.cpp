#include "tools/workbench/audit_queue.hpp"

namespace {

// The first try at a route is this short, so that a hard level does not delay the other levels.
constexpr std::int64_t quick_try_ticks = 30'000;

constexpr std::array ranged_keys{"jump.height", "jump.coyote_time", "jump.buffer_time"};

bool is_complete(const std::shared_ptr<const AuditResult>& result) {
  return result && (!result->solved || result->finished.size() == audit_checks.size());
}

// Returns the tuning with one value blanked out. A tunable's range depends on all the other values,
// but not on its own.
LevelTuning apart_from(const Tunable& row, LevelTuning tuning) {
  for (Tuning& room : tuning.rooms) row.set(room, row.min);
  return tuning;
}

}  // namespace

bool Checkup::is_audited() const {
  return verdict == Verdict::no_goal || verdict == Verdict::unreadable || is_complete(audit);
}

void AuditQueue::start(AuditRequest request) {
  request_ = std::move(request);
  refreshed_ = 0;
  job_.reset();
}

std::optional<AuditQueue::Step> AuditQueue::advance(Ticks effort) {
  if (refreshed_ < request_.levels.size()) {
    ++refreshed_;
    return refresh(refreshed_ - 1);
  }
  if (!job_) job_ = next_job();
  if (!job_) return std::nullopt;

  const std::size_t index = job_->index;
  LevelState& level = level_at(index);
  bool has_ended = true;
  try {
    has_ended = job_->range ? job_->range->advance(effort) : continue_audit(level, *job_, effort);
    if (job_->range) level.checkup.ranges[job_->tunable] = {job_->range->values(), has_ended};
  } catch (const Error& error) {  // An entity has failed.
    level.checkup = {level.checkup.file, Checkup::Verdict::unreadable};
    level.checkup.problem = error.what();
  }
  if (has_ended) job_.reset();
  return Step{index, level.checkup};
}

// Loads the level if it has to, and drops whatever was found with a tuning that is out of date.
AuditQueue::Step AuditQueue::refresh(std::size_t index) {
  const Path& file = request_.levels[index];
  LevelState& level = level_at(index);
  std::vector<Path> loaded;
  if (!level.stage) {
    level = {.hints = level.hints, .checkup = {file}};
    try {
      level.stage = load_stage(file);
    } catch (const Error& error) {
      level.checkup.verdict = Checkup::Verdict::unreadable;
      level.checkup.problem = error.what();
      return {index, level.checkup, {file}};
    }
    loaded = level.stage->level.files;
  }
  const auto audited_with = [&](const TuningSources& sources) {
    const LevelTuning tuning(*level.stage, sources);
    if (level.saved.tuning == tuning) return level.saved;
    return level.now.tuning == tuning ? level.now : Audited{tuning};
  };
  TuningSources saved_sources = request_.sources;
  saved_sources.live.clear();
  Audited saved = audited_with(saved_sources);
  Audited now = audited_with(request_.sources);
  if (now.tuning != level.now.tuning) level.checkup.problem.clear();  // An entity may fail no more.
  level.now = std::move(now);
  level.saved = std::move(saved);
  std::erase_if(level.checkup.ranges, [&](const auto& range) {
    return !range.second.values ||
           level.range_tunings[range.first] != apart_from(*range.first, level.now.tuning);
  });
  level.checkup.share_done = 0;
  if (level.checkup.problem.empty()) update_checkup(level);
  return {index, level.checkup, loaded};
}

// Returns the most wanted job. The open level goes first, because the designer is looking at it.
std::optional<AuditQueue::Job> AuditQueue::next_job() {
  enum class Among { open_level, all_levels };
  const auto first_job = [&](Among among, std::initializer_list<Task> tasks) -> std::optional<Job> {
    for (std::size_t index = 0; index < request_.levels.size(); ++index) {
      if (among == Among::open_level && request_.levels[index] != request_.open_level) continue;
      for (const Task task : tasks) {
        if (std::optional<Job> job = job_for(index, task)) return job;
      }
    }
    return std::nullopt;
  };
  std::optional<Job> job = first_job(Among::open_level, {Task::whole_audit});
  if (!job) job = first_job(Among::all_levels, {Task::quick_verdict});
  if (!job) job = first_job(Among::open_level, {Task::saved_audit});
  if (!job) job = first_job(Among::all_levels, {Task::verdict});
  if (!job) job = first_job(Among::open_level, {Task::range});
  if (!job) job = first_job(Among::all_levels, {Task::whole_audit, Task::saved_audit});
  return job;
}

// Returns nothing if the level does not need that task.
std::optional<AuditQueue::Job> AuditQueue::job_for(std::size_t index, Task task) {
  LevelState& level = level_at(index);
  const Checkup::Verdict verdict = level.checkup.verdict;
  if (verdict == Checkup::Verdict::unreadable || verdict == Checkup::Verdict::no_goal)
    return std::nullopt;
  const auto audit = [&](bool is_needed, const Audited& which,
                         const AuditLimits& limits) -> std::optional<Job> {
    if (!is_needed) return std::nullopt;
    return Job{
        index, task,
        std::make_unique<Audit>(AuditSubject{level.stage, which.tuning}, limits, level.hints)};
  };
  switch (task) {
    case Task::quick_verdict:
      return audit(!level.now.result && !level.now.has_had_quick_try, level.now,
                   {.for_route = quick_try_ticks, .last_check = AuditCheck::route});
    case Task::verdict:
      return audit(!level.now.result, level.now, {.last_check = AuditCheck::route});
    case Task::whole_audit: return audit(!is_complete(level.now.result), level.now, {});
    case Task::saved_audit: return audit(!is_complete(level.saved.result), level.saved, {});
    case Task::range: break;
  }

  // A range is searched from a value at which the level is whole: this one, or else the saved one.
  for (const char* key : ranged_keys) {
    const Tunable& row = tunable(key);
    if (level.checkup.ranges[&row].is_complete) continue;
    LevelTuning from = level.now.tuning;
    if (!level.now.result->is_whole()) {
      for (Tuning& room : from.rooms) row.set(room, row.get(level.saved.tuning.in_room(0)));
    }
    level.range_tunings[&row] = apart_from(row, from);
    level.checkup.ranges[&row].is_complete =
        from == level.now.tuning && !level.now.result->is_whole();
    if (level.checkup.ranges[&row].is_complete) continue;
    return Job{index, task, nullptr, &row,
               std::make_unique<WholeRange>(AuditSubject{level.stage, from}, row, level.hints)};
  }
  return std::nullopt;
}

// Returns true once the job is over.
bool AuditQueue::continue_audit(LevelState& level, Job& job, Ticks effort) {
  const bool has_ended = job.audit->advance(effort);
  const AuditResult& result = job.audit->result();
  Audited& audited = job.task == Task::saved_audit ? level.saved : level.now;
  if (!audited.result && &audited == &level.now) level.checkup.share_done = result.share_done;
  if (!result.has_finished(AuditCheck::route)) return has_ended;
  if (result.solved) level.hints = result.hints;
  if (job.task == Task::quick_verdict && !result.solved && result.ran_out == RanOut::budget) {
    audited.has_had_quick_try = true;
    return true;
  }
  const bool is_news = !audited.result ||
                       result.finished.size() > audited.result->finished.size() ||
                       result.solved != audited.result->solved;
  if (is_news) {
    audited.result = std::make_shared<const AuditResult>(result);
    if (level.saved.tuning == level.now.tuning) level.saved = level.now = audited;
    update_checkup(level);
  }
  return has_ended || !result.solved;
}

void AuditQueue::update_checkup(LevelState& level) {
  Checkup& checkup = level.checkup;
  const std::shared_ptr<const AuditResult>& result = level.now.result;
  checkup.audit = result;
  checkup.route = nullptr;
  checkup.changes = nullptr;
  checkup.verdict = Checkup::Verdict::searching;
  if (level.stage->count_in_all_rooms("goal") == 0) checkup.verdict = Checkup::Verdict::no_goal;
  const bool is_changed = level.now.tuning != level.saved.tuning;
  checkup.is_compared = !is_changed || is_complete(level.saved.result);
  if (!result) return;
  checkup.verdict = result->solved ? Checkup::Verdict::solved : Checkup::Verdict::no_route;
  checkup.nearest = result->route.place;
  if (result->solved) checkup.route = {result, &result->route.script};
  if (is_changed && level.saved.result)
    checkup.changes =
        std::make_shared<std::vector<AuditChange>>(compare_audits(*level.saved.result, *result));
}
