#include "tools/audit/audit_result.hpp"

namespace {

std::string ordinal(int number) {
  constexpr std::array words{"first", "second",  "third",  "fourth", "fifth",
                             "sixth", "seventh", "eighth", "ninth",  "tenth"};
  if (number <= std::ssize(words)) return words[number - 1];
  const bool is_regular = number % 10 > 3 || number % 100 / 10 == 1;
  return std::to_string(number) + std::array{"th", "st", "nd", "rd"}[is_regular ? 0 : number % 10];
}

}  // namespace

std::string_view name_of(AuditCheck check) {
  return std::array{"route", "coins", "checkpoints", "jumps", "needs"}[static_cast<int>(check)];
}

std::string_view name_of(RanOut ran_out) {
  return std::array{"search", "budget", "memory"}[static_cast<int>(ran_out)];
}

bool AuditResult::has_fault() const {
  return (has_finished(AuditCheck::route) && !solved) || !unreached.empty() || !dead_ends.empty() ||
         !skipped.empty() || !needs_problem.empty();
}

bool AuditResult::is_whole() const {
  return has_finished(AuditCheck::coins) && has_finished(AuditCheck::checkpoints) && solved &&
         unreached.empty() && dead_ends.empty();
}

const NeededJump* AuditResult::tightest_jump() const {
  return jumps.empty() ? nullptr : &*std::ranges::min_element(jumps, {}, &NeededJump::window);
}

std::string name_of_jump(const std::vector<NeededJump>& jumps, std::size_t index) {
  constexpr std::array nouns{"gap", "step", "hop", "air jump", "wall kick"};
  const NeededJump::Kind kind = jumps[index].kind;
  const char* noun = nouns[static_cast<int>(kind)];
  if (std::ranges::count(jumps, kind, &NeededJump::kind) == 1) return fmt::format("the {}", noun);
  const auto earlier = std::ranges::count(std::span(jumps).first(index), kind, &NeededJump::kind);
  return fmt::format("the {} {}", ordinal(static_cast<int>(earlier) + 1), noun);
}

std::string window_text(Ticks window) {
  return counted(window, "tick") + (window >= longest_window ? " or more" : "");
}
