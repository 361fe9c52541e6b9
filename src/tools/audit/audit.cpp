// The order of the checks, and all of them but the coins (exploring.cpp) and the jumps (ways.cpp).
#include "tools/audit/audit.hpp"

#include "game/loading/needs.hpp"
#include "tools/audit/ways.hpp"

namespace {

constexpr Ticks search_step = 50;                  // the ticks between two chances to pause
constexpr Ticks lead_time = ticks_per_second / 2;  // how long before its moment a finding pauses

RanOut what_ran_out(const Search& search) {
  if (search.status() == Search::Status::out_of_states) return RanOut::search;
  return search.status() == Search::Status::out_of_memory ? RanOut::memory : RanOut::budget;
}

Script joined(Script first, const Script& second) {
  first.lines.insert(first.lines.end(), second.lines.begin(), second.lines.end());
  return first;
}

// Returns a hash of what the player would keep if they went back to their checkpoint now.
std::uint64_t kept_at_checkpoint(const World& world, const IgnoredNumbers& gauges) {
  const Progress& progress = world.progress();
  Hash hash;
  hash(world.state().visit.room, progress.checkpoint, progress.powers.air_jumps,
       progress.powers.dash);
  for (const NamedNumbers* numbers : {&progress.counters, &progress.saved}) {
    for (const auto& [name, value] : *numbers) {
      if (value != 0 && !gauges.contains(name)) hash(name, value);
    }
  }
  for (const EntityId id : progress.collected) {
    const Entity* placed = world.stage().entities.find(id);
    if (placed != nullptr && placed->class_name != "coin") hash(id);
  }
  return hash.value();
}

// Returns the first tick of `other` that is far from every tick of `usual`, or else its last.
std::size_t first_parting(const Guide& usual, const Guide& other) {
  constexpr std::size_t stride = 6;
  for (std::size_t tick = 0; tick < other.size(); tick += stride) {
    bool is_near = false;
    for (std::size_t i = 0; i < usual.size() && !is_near; i += stride)
      is_near = usual[i].room == other[tick].room && length(usual[i].feet - other[tick].feet) < 2;
    if (!is_near) return tick;
  }
  return other.size() - 1;
}

}  // namespace

Audit::Audit(AuditSubject subject, const AuditLimits& limits,
             std::shared_ptr<const AuditHints> hints)
    : subject_(std::move(subject)),
      limits_(limits),
      old_hints_(hints ? std::move(hints) : std::make_shared<AuditHints>()),
      hints_(*old_hints_),
      work_(run()) {
  result_.hints = old_hints_;
  result_.has_goal = subject_.stage->count_in_all_rooms("goal") > 0;
}

bool Audit::advance(Ticks effort) {
  effort_.slice_end = effort_.spent + effort;
  return work_.run();
}

void Audit::stop() {
  effort_.stopped = true;
  for (bool ended = false; !ended;) ended = advance(ticks_per_second);
}

Sliced<> Audit::run() {
  to_goal_.emplace(*subject_.stage);
  {
    // This search ends with the block, which frees its memory for the later ones.
    Search::Setup first = setup();
    first.hint = old_hints_->route;
    Search search(subject_.stage, subject_.tuning, *to_goal_, std::move(first));
    co_await find_route(search);
    co_await finish(AuditCheck::route);
    co_await record_guide();
    if (limits_.last_check == AuditCheck::route) co_return;
    co_await explore(search);
    co_await report_coins(search);
    co_await finish(AuditCheck::coins);
  }
  if (limits_.last_check == AuditCheck::coins) co_return;
  co_await check_checkpoints();
  co_await finish(AuditCheck::checkpoints);
  if (limits_.last_check == AuditCheck::checkpoints) co_return;
  co_await check_jumps();
  co_await finish(AuditCheck::jumps);
  if (limits_.last_check == AuditCheck::jumps) co_return;
  co_await check_needs();
  co_await finish(AuditCheck::needs);
}

// Marks a check as finished, and pauses so that the caller can see its result.
Sliced<> Audit::finish(AuditCheck check) {
  result_.finished.insert(check);
  if (effort_.stopped) result_.cut_short.insert(check);
  result_.hints = std::make_shared<AuditHints>(hints_);
  co_await std::suspend_always();
}

// Runs a search until it ends, or for about `most_ticks`.
Sliced<> Audit::search_for(Search& search, std::int64_t most_ticks) {
  const std::int64_t end = effort_.spent + most_ticks;
  while (search.status() == Search::Status::searching && effort_.spent < end && !effort_.stopped) {
    const std::int64_t before = search.ticks_spent();
    search.advance_briefly(search_step);
    effort_.spent += search.ticks_spent() - before;
    if (!result_.has_finished(AuditCheck::route)) result_.share_done = search.share_done();
    co_await effort_.pause();
  }
}

// Turns bare inputs into a script that plays by itself.
Script Audit::playable(Script inputs) const {
  return with_setup(std::move(inputs), subject_.stage, subject_.tuning, subject_.saved);
}

Sliced<> Audit::find_route(Search& search) {
  const bool can_end = might_end(*subject_.stage);
  search.follow(old_hints_->guide);
  co_await search_for(search, can_end ? limits_.for_route : 0);
  if (search.status() == Search::Status::solved) {
    accept_route(search);
    co_return;
  }
  const Script inputs = search.inputs();
  Finding attempt = co_await best_attempt(inputs, *to_goal_);
  result_.route = std::move(attempt);
  result_.ran_out = can_end ? what_ran_out(search) : RanOut::search;
}

void Audit::accept_route(const Search& search) {
  gauges_ = search.gauges();
  result_.route = {search.nearest_room(), search.nearest(), search.route()};
  result_.solved = true;
  result_.share_done = 1;
  route_ = search.inputs();
}

Sliced<> Audit::record_guide() {
  if (!result_.solved) co_return;
  Guide guide;
  Runner runner(subject_, effort_);
  co_await runner.play(route_, &guide);
  hints_.route = route_;
  hints_.guide = std::make_shared<Guide>(std::move(guide));
  result_.hints = std::make_shared<AuditHints>(hints_);
}

// Plays inputs that end as near to a target as the search got, and carries on until the player has
// fallen back or died. If they end on the ground, it adds a jump toward the target.
Sliced<Finding> Audit::best_attempt(const Script& to_nearest, const Distances& distances) {
  Script inputs = to_nearest;
  Guide ticks;
  Runner runner(subject_, effort_);
  co_await runner.play(inputs, &ticks);
  const World& world = runner.world();
  Finding attempt{runner.room(), world.player().feet};
  Input input = world.state().input;
  if (world.player().ground) {
    const float side = distances.from_player(world, {-1, 0}) - distances.from_player(world, {1, 0});
    input = with(running(world, sign(side)), Action::jump);
    inputs.add_tick({});
    ticks.emplace_back(world, Input{});
    runner.step({});
  }
  for (Ticks tick = 0; tick < 2 * ticks_per_second && !world.dead(); ++tick) {
    inputs.add_tick(input);
    runner.step(input);
    if (world.player().ground) break;
  }
  while (!ticks.empty() && !ticks.back().grounded) ticks.pop_back();
  attempt.pause_at = std::max(static_cast<Ticks>(ticks.size()) - lead_time, 0);
  attempt.script = playable(std::move(inputs));
  co_return attempt;
}

Failure Audit::failure_at(Landmark landmark, Finding attempt, const Search& search) const {
  const Stage& room = subject_.stage->room(landmark.room);
  const Object* object = room.object_of(landmark.id);
  attempt.room = landmark.room;
  attempt.place = room.entities.find(landmark.id)->box.center();
  return {std::move(attempt), object != nullptr ? object->id : 0, what_ran_out(search)};
}

// Searches from each checkpoint's respawn, beginning with the last one reached. A search can then
// end at a checkpoint that has passed, because Retry leads from there to that one's respawn.
Sliced<> Audit::check_checkpoints() {
  std::vector<Landmark> checkpoints = landmarks_of(*subject_.stage, "checkpoint");
  std::erase_if(checkpoints, [&](Landmark one) { return !reached_.contains(one); });
  std::ranges::stable_sort(checkpoints, std::greater(),
                           [&](Landmark one) { return reached_.at(one).length(); });
  std::set<std::uint64_t> passed;
  std::vector<Failure> dead_ends;
  for (const Landmark checkpoint : checkpoints) {
    Script to_respawn = reached_.at(checkpoint);
    to_respawn.lines.emplace_back(Script::Retry{});
    Runner runner(subject_, effort_);
    co_await runner.play(to_respawn);
    if (runner.world().finished()) continue;  // It is taken on the same tick as the goal.

    Search::Setup from_respawn = setup();
    from_respawn.start = runner.world().start();
    from_respawn.also_wins = [&](const World& world) {
      return world.progress().checkpoint != checkpoint.id &&
             passed.contains(kept_at_checkpoint(world, gauges_));
    };
    Search search(subject_.stage, subject_.tuning, *to_goal_, std::move(from_respawn));
    search.follow(hints_.guide);
    co_await search_for(search, limits_.for_others / (result_.solved ? 1 : 10));
    if (search.status() == Search::Status::solved) {
      passed.insert(kept_at_checkpoint(runner.world(), gauges_));
      continue;
    }
    const Script inputs = joined(to_respawn, search.inputs());
    Finding attempt = co_await best_attempt(inputs, *to_goal_);
    attempt.pause_at = std::max(attempt.pause_at, to_respawn.length() + 1);
    dead_ends.insert(dead_ends.begin(), failure_at(checkpoint, std::move(attempt), search));
  }
  result_.checkpoints = static_cast<int>(checkpoints.size());
  result_.dead_ends = std::move(dead_ends);
}

Sliced<> Audit::check_jumps() {
  if (!result_.solved || effort_.stopped) co_return;
  std::vector<NeededJump> jumps = co_await find_jumps(subject_, *hints_.guide, gauges_, effort_);
  for (NeededJump& jump : jumps) {
    jump.script = playable(std::move(jump.script));
    jump.pause_at = std::max(jump.press_at - lead_time, 0);
    effort_.spent += subject_.tuning.rooms.size() > 1 ? jump.press_at : 0;
    co_await effort_.pause();
  }
  result_.jumps = std::move(jumps);
}

Sliced<> Audit::check_needs() {
  std::vector<const Tunable*> needs;
  try {
    needs = read_needs(subject_.stage->level);
  } catch (const Error& error) {
    result_.needs_problem = error.what();
  }
  std::vector<SkippedNeed> skipped;
  for (const Tunable* need : needs) {
    if (!result_.solved) break;
    AuditSubject lacking = subject_;
    for (Tuning& room : lacking.tuning.rooms) need->set(room, 0);
    Search::Setup with_hint = setup();
    with_hint.hint = hints_.route;
    Search search(lacking.stage, lacking.tuning, *to_goal_, std::move(with_hint));
    search.follow(hints_.guide);
    co_await search_for(search, limits_.for_others);
    if (search.status() != Search::Status::solved) continue;

    const Script inputs = search.inputs();
    Guide other;
    Runner runner(lacking, effort_);
    co_await runner.play(inputs, &other);
    const std::size_t parting = first_parting(*hints_.guide, other);
    const Ticks pause_at = std::max(static_cast<Ticks>(parting) - 2 * lead_time, 0);
    skipped.push_back({{other[parting].room, other[parting].feet, search.route(), pause_at}, need});
  }
  result_.needs = std::move(needs);
  result_.skipped = std::move(skipped);
}
