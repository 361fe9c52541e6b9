#include "tools/review/findings.hpp"

std::string TroubleSpot::commonest_why() const {
  std::map<std::string, std::size_t> counts;
  for (const Mishap& mishap : mishaps) ++counts[mishap.why];
  const auto& [why, count] =
      *std::ranges::max_element(counts, {}, [](const auto& one) { return one.second; });
  const std::size_t others = mishaps.size() - count;
  return others == 0 ? why : fmt::format("{}, and {}", why, counted(others, "other"));
}

std::vector<Mishap> mishaps_in(const std::vector<Playthrough>& runs, Mishap::Kind kind) {
  std::vector<Mishap> found;
  for (int index = 0; index < std::ssize(runs); ++index) {
    const Playthrough& run = runs[index];
    if (kind == Mishap::Kind::death) {
      for (const auto& [at, cause] : run.deaths)
        found.push_back({kind, index, at, std::string(name_of(cause))});
    } else if (kind == Mishap::Kind::lost_press) {
      for (const Press& press : run.lost_presses())
        found.push_back({kind, index, {press.tick, press.room, press.feet}, press.why_lost()});
    } else if (!run.finished) {
      found.push_back({kind, index, run.end, "left or restarted"});
    }
  }
  return found;
}

std::vector<TroubleSpot> trouble_spots(const std::vector<Playthrough>& runs, Mishap::Kind kind) {
  constexpr Tiles radius = 1.5F;
  std::vector<TroubleSpot> spots;
  for (Mishap& mishap : mishaps_in(runs, kind)) {
    auto spot = std::ranges::find_if(spots, [&](const TroubleSpot& one) {
      const Playthrough::Moment& first = one.mishaps[0].at;
      return first.room == mishap.at.room && length(first.feet - mishap.at.feet) <= radius;
    });
    if (spot == spots.end()) spot = spots.emplace(spot);
    spot->feet += (mishap.at.feet - spot->feet) / static_cast<float>(spot->mishaps.size() + 1);
    spot->mishaps.push_back(std::move(mishap));
  }
  std::ranges::stable_sort(spots, std::greater(),
                           [](const TroubleSpot& spot) { return spot.mishaps.size(); });
  return spots;
}

std::string summary_of_runs(const std::vector<Playthrough>& runs) {
  std::size_t deaths = 0;
  std::size_t lost = 0;
  for (const Playthrough& run : runs) {
    deaths += run.deaths.size();
    lost += std::ranges::count(run.presses, Press::Fate::lost, &Press::fate);
  }
  return fmt::format("{}, {} finished; {}, {}", counted(runs.size(), "run"),
                     std::ranges::count(runs, true, &Playthrough::finished),
                     count_of(deaths, Mishap::Kind::death),
                     count_of(lost, Mishap::Kind::lost_press));
}

std::string count_of(std::size_t count, Mishap::Kind kind) {
  constexpr std::array one{"death", "lost press", "unfinished run"};
  constexpr std::array many{"deaths", "lost presses", "unfinished runs"};
  return fmt::format("{} {}", count, (count == 1 ? one : many)[static_cast<int>(kind)]);
}
