// Compares two audits of one level, to tell a designer what a change has cost or gained.
#pragma once

#include "tools/audit/audit_result.hpp"

struct AuditChange {
  std::string words;  // such as "2 coins out of reach"
  bool is_loss = true;
  std::optional<Finding> finding;  // from the later audit, if there is something to show
};

// Returns the differences, with the gravest first and every loss before any gain. It compares only
// the checks that both audits have finished. A jump's window is left out if it has barely changed,
// or is wide in both.
std::vector<AuditChange> compare_audits(const AuditResult& before, const AuditResult& after);

// Joins the first `most` changes with semicolons, and counts the rest. With none, it is empty.
std::string describe(const std::vector<AuditChange>& changes, std::size_t most = 3);
