#include "tools/audit/changes.hpp"

namespace {

constexpr Tiles same_jump_reach = 6;  // A take-off moves by about half of a change in its window.
constexpr Ticks ample_window = 20;    // A change to a window that stays this wide is not reported.

// Returns those of `these` that are not among `those`.
std::vector<const Failure*> failures_only_in(const std::vector<Failure>& these,
                                             const std::vector<Failure>& those) {
  std::vector<const Failure*> only;
  for (const Failure& one : these) {
    const auto is_same = [&](const Failure& other) {
      return other.room == one.room && other.tiled_id == one.tiled_id &&
             (one.tiled_id != 0 || other.place == one.place);
    };
    if (std::ranges::none_of(those, is_same)) only.push_back(&one);
  }
  return only;
}

void compare_failures(const std::vector<Failure>& before, const std::vector<Failure>& after,
                      std::string_view noun, std::string_view lost, std::string_view gained,
                      std::vector<AuditChange>& changes) {
  if (const auto added = failures_only_in(after, before); !added.empty())
    changes.push_back({fmt::format("{} {}", counted(added.size(), noun), lost), true, *added[0]});
  if (const auto gone = failures_only_in(before, after); !gone.empty())
    changes.push_back({fmt::format("{} {}", counted(gone.size(), noun), gained), false});
}

void compare_needs(const AuditResult& before, const AuditResult& after,
                   std::vector<AuditChange>& changes) {
  for (const Tunable* need : after.needs) {
    const bool was_skipped = std::ranges::count(before.skipped, need, &SkippedNeed::tunable) > 0;
    const auto skipped = std::ranges::find(after.skipped, need, &SkippedNeed::tunable);
    const bool is_skipped = skipped != after.skipped.end();
    if (is_skipped && !was_skipped)
      changes.push_back({fmt::format("it can be won without {}", need->key), true, *skipped});
    if (was_skipped && !is_skipped)
      changes.push_back({fmt::format("it needs {} again", need->key), false});
  }
}

// Pairs each later jump with the nearest earlier one that is like it, the closest pairs first.
std::vector<const NeededJump*> match_jumps(const std::vector<NeededJump>& before,
                                           const std::vector<NeededJump>& after) {
  const auto group_of = [](const NeededJump& jump) {
    return std::max(jump.kind, NeededJump::Kind::other);  // Jumps from the ground count as alike.
  };
  std::vector<std::tuple<Tiles, std::size_t, std::size_t>> pairs;
  for (std::size_t now = 0; now < after.size(); ++now) {
    for (std::size_t then = 0; then < before.size(); ++then) {
      const Vec2 apart = (after[now].place - before[then].place) * Vec2{1, 2};
      const bool is_alike =
          after[now].room == before[then].room && group_of(after[now]) == group_of(before[then]);
      if (is_alike && length(apart) < same_jump_reach) pairs.emplace_back(length(apart), now, then);
    }
  }
  std::ranges::sort(pairs);
  std::vector<const NeededJump*> matches(after.size());
  std::vector<bool> is_taken(before.size());
  for (const auto& [apart, now, then] : pairs) {
    if (matches[now] != nullptr || is_taken[then]) continue;
    matches[now] = &before[then];
    is_taken[then] = true;
  }
  return matches;
}

void compare_jumps(const std::vector<NeededJump>& before, const std::vector<NeededJump>& after,
                   std::vector<AuditChange>& changes) {
  const std::vector<const NeededJump*> matches = match_jumps(before, after);
  std::multimap<Ticks, AuditChange> by_tightness;
  for (std::size_t i = 0; i < after.size(); ++i) {
    const Ticks now = after[i].window;
    const std::string name = name_of_jump(after, i);
    if (matches[i] == nullptr) {
      if (now >= ample_window / 2) continue;
      const std::string words =
          fmt::format("{} is new, with a window of {}", name, window_text(now));
      by_tightness.insert({now, {words, true, after[i]}});
      continue;
    }
    const Ticks then = matches[i]->window;
    const Ticks smaller = std::min(now, then);
    if (smaller >= ample_window || std::abs(now - then) <= smaller / 6) continue;
    const std::string words =
        fmt::format("{} now has a window of {}, from {}{}", name, window_text(now), then,
                    then < longest_window ? "" : " or more");
    by_tightness.insert({smaller, {words, now < then, after[i]}});
  }
  for (auto& [window, change] : by_tightness) changes.push_back(std::move(change));
}

}  // namespace

std::vector<AuditChange> compare_audits(const AuditResult& before, const AuditResult& after) {
  const auto in_both = [&](AuditCheck check) {
    return before.has_finished(check) && after.has_finished(check) &&
           !before.cut_short.contains(check) && !after.cut_short.contains(check);
  };
  std::vector<AuditChange> changes;
  if (in_both(AuditCheck::route) && before.solved != after.solved) {
    const char* words = after.solved ? "the goal is back in reach" : "the goal is out of reach";
    changes.push_back({words, !after.solved, after.route});
  }
  if (in_both(AuditCheck::coins)) {
    compare_failures(before.unreached, after.unreached, "coin", "out of reach", "back in reach",
                     changes);
  }
  // With no route, every checkpoint is a dead end, and nothing else has been measured.
  if (before.solved && after.solved) {
    if (in_both(AuditCheck::checkpoints)) {
      compare_failures(before.dead_ends, after.dead_ends, "checkpoint", "with no way on",
                       "with a way on again", changes);
    }
    if (in_both(AuditCheck::needs)) compare_needs(before, after, changes);
    if (in_both(AuditCheck::jumps)) compare_jumps(before.jumps, after.jumps, changes);
  }
  std::ranges::stable_partition(changes, &AuditChange::is_loss);
  return changes;
}

std::string describe(const std::vector<AuditChange>& changes, std::size_t most) {
  std::string text;
  for (std::size_t i = 0; i < std::min(most, changes.size()); ++i)
    text += (i > 0 ? "; " : "") + changes[i].words;
  if (changes.size() > most) text += fmt::format("; and {} more", changes.size() - most);
  return text;
}
