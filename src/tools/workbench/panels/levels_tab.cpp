// The Levels tab: a row for each level, with what its audit has found and what the unsaved changes
// have done to it. A click unfolds a row into its findings.
#include "tools/workbench/panels/panels.hpp"

namespace {

HelpLine verdict_label(const Checkup& checkup) {
  switch (checkup.verdict) {
    case Checkup::Verdict::no_route: return {"no route found", colors::alarm};
    case Checkup::Verdict::no_goal: return {"has no goal", colors::faint};
    case Checkup::Verdict::unreadable: return {"cannot be read", colors::alarm};
    case Checkup::Verdict::searching:
      return {fmt::format("searching {:2.0f}%", checkup.share_done * 100), colors::gold};
    case Checkup::Verdict::solved: break;
  }
  if (checkup.audit->has_fault()) return {"solved, with faults", colors::alarm};
  return checkup.is_audited() ? HelpLine{"passes", colors::leaf}
                              : HelpLine{"solved, checking", colors::gold};
}

std::string describe_faults(const AuditResult& audit) {
  std::vector<AuditChange> faults;
  if (!audit.unreached.empty())
    faults.push_back({counted(audit.unreached.size(), "coin") + " out of reach"});
  if (!audit.dead_ends.empty())
    faults.push_back({counted(audit.dead_ends.size(), "checkpoint") + " with no way on"});
  for (const SkippedNeed& need : audit.skipped)
    faults.push_back({fmt::format("it can be won without {}", need.tunable->key)});
  if (!audit.needs_problem.empty()) faults.push_back({audit.needs_problem});
  return describe(faults);
}

// Returns the line under a level's name: what has changed, what is wrong, or else how hard it is.
HelpLine summary_of(const Checkup& checkup) {
  if (!checkup.audit) return {checkup.problem, colors::alarm};
  const AuditResult& audit = *checkup.audit;
  if (checkup.changes && !checkup.changes->empty())
    return {describe(*checkup.changes, 2),
            checkup.changes->front().is_loss ? colors::alarm : colors::leaf};
  if (!audit.solved) return {fmt::format("The {} ran out.", name_of(audit.ran_out)), colors::faint};
  if (audit.has_fault()) return {describe_faults(audit), colors::alarm};
  for (const AuditCheck check : audit_checks) {
    if (!audit.has_finished(check))
      return {fmt::format("Its {} are not checked yet.", name_of(check)), colors::faint};
  }
  if (!checkup.is_compared) return {"It is not compared with the saved tuning yet.", colors::faint};
  const NeededJump* tightest = audit.tightest_jump();
  return {fmt::format("{}; {}", counted(audit.coins, "coin"),
                      tightest != nullptr ? "tightest jump " + window_text(tightest->window)
                                          : "no jump is needed"),
          colors::faint};
}

bool finding_button(const HelpLine& line, const std::string& help) {
  ImGui::PushID(line.text.c_str());
  const bool clicked = clickable_text(line.text, line.color);
  ImGui::PopID();
  tooltip(help);
  return clicked;
}

void draw_findings(Workbench& workbench, const Checkup& checkup) {
  const AuditResult& audit = *checkup.audit;
  const auto offer = [&](const HelpLine& line, const Finding& finding, const std::string& words) {
    const bool clicked =
        finding_button(line, "Go there, paused. The trail shows what happens next.");
    if (clicked) workbench.go_to_finding(checkup.file, finding, words);
  };
  const auto failure_line = [](const char* what, const Failure& failure, const char* outcome) {
    return HelpLine{
        fmt::format("{} {} at {:.0f}, {:.0f}: {} (the {} ran out)", what, failure.tiled_id,
                    failure.place.x, failure.place.y, outcome, name_of(failure.ran_out)),
        colors::alarm};
  };
  if (!audit.solved) {
    const bool clicked =
        finding_button({"Go to the best attempt", colors::alarm}, "Go there, paused.");
    if (clicked) workbench.go_to_stuck(checkup);
    return;
  }
  if (finding_button({"Watch the route", colors::hero}, "Play the route that was found."))
    workbench.watch_route(checkup);
  for (const Failure& coin : audit.unreached)
    offer(failure_line("Coin", coin, "no route found"), coin, "");
  for (const Failure& checkpoint : audit.dead_ends)
    offer(failure_line("Checkpoint", checkpoint, "no way on found"), checkpoint,
          "no way on was found from here");
  for (const SkippedNeed& need : audit.skipped) {
    const std::string words = fmt::format("won without {}", need.tunable->key);
    offer({"It can be " + words, colors::alarm}, need, words);
  }
  for (std::size_t i = 0; i < audit.jumps.size(); ++i) {
    const NeededJump& jump = audit.jumps[i];
    HelpLine line{fmt::format("{}: {}", name_of_jump(audit.jumps, i), window_text(jump.window)),
                  colors::cream};
    for (const AuditChange& change :
         checkup.changes ? std::span(*checkup.changes) : std::span<const AuditChange>()) {
      if (change.finding && change.finding->pause_at == jump.pause_at &&
          change.finding->place == jump.place)
        line = {change.words, change.is_loss ? colors::alarm : colors::leaf};
    }
    offer(line, jump, "a window of " + window_text(jump.window));
  }
}

void draw_checkup(Workbench& workbench, const Checkup& checkup) {
  const bool is_here = checkup.file == workbench.level_here;
  const bool is_unfolded = checkup.file == workbench.unfolded;
  const Vec2 size{ImGui::GetContentRegionAvail().x - em() * 4, em()};
  const bool clicked = ImGui::Selectable("##level", is_here, 0, to_gui(size));
  tooltip(
      "Show or hide its findings and its jumps. A jump's window is the number of ticks on which "
      "the press gets across.");
  if (clicked) workbench.unfolded = is_unfolded ? std::nullopt : std::optional(checkup.file);
  const Box row = last_item_box();
  const auto [verdict, color] = verdict_label(checkup);
  const Vec2 end{row.max.x - em() / 2, row.center().y};
  const Box verdict_box = Pen::box_of(verdict, end, {1, 0.5F});
  ImGui::PushClipRect(to_gui(row.min), {verdict_box.min.x - em() / 2, row.max.y}, true);
  Pen().text(
      fmt::format("{} {}", is_unfolded ? '-' : '+', with_spaces(to_text(checkup.file.stem()))),
      {row.min.x + em() / 3, row.center().y}, colors::cream, {0, 0.5F});
  ImGui::PopClipRect();
  Pen().text(verdict, verdict_box.min, color);
  ImGui::SameLine();
  if (ImGui::SmallButton("Play")) workbench.open(checkup.file);

  ImGui::Indent(em());
  const HelpLine summary = summary_of(checkup);
  draw_text(summary.text, summary.color);
  if (is_unfolded && checkup.audit) draw_findings(workbench, checkup);
  ImGui::Unindent(em());
}

}  // namespace

void draw_levels_tab(Workbench& workbench) {
  draw_text("Every level is audited again after each change.", colors::faint);
  draw_sliders(workbench, "jump.height");
  ImGui::BeginChild("levels");
  ImGui::Spacing();
  for (int i = 0; i < std::ssize(workbench.checkups); ++i) {
    ImGui::PushID(i);
    draw_checkup(workbench, workbench.checkups[i]);
    ImGui::PopID();
  }
  ImGui::EndChild();
}
