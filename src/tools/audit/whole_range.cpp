#include "tools/audit/whole_range.hpp"

WholeRange::WholeRange(AuditSubject subject, const Tunable& tunable,
                       std::shared_ptr<const AuditHints> hints, const AuditLimits& limits)
    : subject_(std::move(subject)),
      tunable_(tunable),
      hints_(std::move(hints)),
      limits_(limits),
      work_(run()) {}

bool WholeRange::advance(Ticks effort) {
  effort_.slice_end = effort_.spent + effort;
  return work_.run();
}

Sliced<> WholeRange::run() {
  const float present = tunable_.get(subject_.tuning.in_room(0));
  const bool is_whole = co_await is_whole_at(present, hints_, true);
  if (!is_whole) co_return;
  values_ = {present, present};

  const std::vector<float> all = sweep_between(tunable_, tunable_.min, tunable_.max).values;
  for (const float way : {-1.0F, 1.0F}) {
    std::vector<float> steps = all;  // outward from the present value
    std::erase_if(steps, [&](float value) { return (value - present) * way < 1e-3F; });
    if (way < 0) std::ranges::reverse(steps);
    float& last_whole = way < 0 ? values_->low : values_->high;
    std::optional<float>& first_broken = way < 0 ? values_->below : values_->above;
    std::shared_ptr<const AuditHints> hints = hints_;
    int good = -1;
    int bad = static_cast<int>(steps.size());
    // Many a level does not depend on a tunable at all, so the far end is tried first.
    for (int next = bad - 1; bad - good > 1; next = (good + bad) / 2) {
      const bool holds = co_await is_whole_at(steps[next], hints, false);
      if (holds) {
        good = next;
        last_whole = steps[next];
      } else {
        bad = next;
        first_broken = steps[next];
      }
    }
  }
}

// Audits the level as far as its first fault. If there is none, `hints` become that audit's.
Sliced<bool> WholeRange::is_whole_at(float value, std::shared_ptr<const AuditHints>& hints,
                                     bool is_present) {
  AuditSubject subject = subject_;
  for (Tuning& room : subject.tuning.rooms) tunable_.set(room, value);
  AuditLimits limits = is_present ? AuditLimits{.memory = limits_.memory} : limits_;
  limits.last_check = AuditCheck::checkpoints;
  Audit audit(std::move(subject), limits, hints);
  for (bool ended = false; !ended && !audit.result().has_fault();) {
    const std::int64_t before = audit.ticks_spent();
    ended = audit.advance(
        static_cast<Ticks>(std::max<std::int64_t>(effort_.slice_end - effort_.spent, 1)));
    effort_.spent += audit.ticks_spent() - before;
    co_await effort_.pause();
  }
  if (audit.result().is_whole()) hints = audit.result().hints;
  co_return audit.result().is_whole();
}
