// Small levels with known answers, and a whole audit of one.
#pragma once

#include "support/play.hpp"
#include "tools/audit/audit.hpp"

// The tests' tuning with one jump and no dash, and then `sets`.
inline std::string one_jump_and(const std::string& sets) {
  return "jump.air_jumps=0 dash.enabled=false " + sets;
}

inline AuditSubject subject_of(const Course& course, const std::string& sets = "") {
  return {course.stage, {*course.stage, test_tuning(one_jump_and(sets))}};
}

inline constexpr AuditLimits small_limits{.for_route = 60'000, .for_others = 15'000};

inline AuditResult audited(const Course& course, const std::string& sets = "",
                           std::shared_ptr<const AuditHints> hints = {}) {
  Audit audit(subject_of(course, sets), small_limits, std::move(hints));
  for (bool ended = false; !ended;) ended = audit.advance(10'000);
  return audit.result();
}

// Banks of 14 tiles with their tops at y = 10, and these gaps between them. The ids of the spawn
// and the goal are 1 and 2, and the banks' follow.
inline Sketch banks_with(const std::vector<Tiles>& gaps) {
  Tiles width = 14;
  for (const Tiles gap : gaps) width += gap + 14;
  Sketch sketch = Sketch::empty(static_cast<int>(width) + 1, 12)
                      .spawn({1, 10})
                      .box("goal", {{width - 1, 0}, {width, 10}})
                      .box("solid", {{0, 10}, {14, 12}});
  for (Tiles x = 14; const Tiles gap : gaps) {
    sketch.box("solid", {{x + gap, 10}, {x + gap + 14, 12}});
    x += gap + 14;
  }
  return sketch;
}
