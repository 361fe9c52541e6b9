// Finds the most forgiving way through a level that it can, and measures the jumps along it.
#pragma once

#include "tools/audit/audit_result.hpp"
#include "tools/audit/runner.hpp"
#include "tools/solver/resolution.hpp"

// `route` must win. The jumps' scripts hold only inputs, and their `pause_at` is not set.
Sliced<std::vector<NeededJump>> find_jumps(const AuditSubject& subject, const Guide& route,
                                           const IgnoredNumbers& gauges, Effort& effort);
