// Draws the picture for `audit --picture`.
#pragma once

#include "tools/audit/audit_result.hpp"

// Saves a PNG of the whole level with each jump and its window, and each fault and its best
// attempt. Every mark has its own shape and words, so colour is not needed to read it.
void save_audit_picture(const std::shared_ptr<const Stage>& stage, const AuditResult& result,
                        const Path& assets, const Path& file);
