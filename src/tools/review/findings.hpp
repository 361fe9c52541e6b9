// Adds up the runs of one level: how many finished, and the places where things went wrong.
#pragma once

#include "tools/review/playthrough.hpp"

// A death, a lost press, or the end of a run that did not reach the goal.
struct Mishap {
  enum class Kind { death, lost_press, stop };
  Kind kind = Kind::death;
  int run = 0;  // its index in the list of runs
  Playthrough::Moment at;
  std::string why;  // the cause of a death, or Press::why_lost()

  bool operator==(const Mishap&) const = default;
};

inline constexpr std::array all_mishap_kinds{Mishap::Kind::death, Mishap::Kind::lost_press,
                                             Mishap::Kind::stop};

// Mishaps of one kind that happened within a tile and a half of the first of them.
struct TroubleSpot {
  std::vector<Mishap> mishaps;  // never empty
  Vec2 feet;                    // the mean of theirs

  Mishap::Kind kind() const { return mishaps[0].kind; }
  int room() const { return mishaps[0].at.room; }

  // Returns the commonest `why`, as in "hazard" or "hazard, and 2 others".
  std::string commonest_why() const;
};

// Returns the mishaps of that kind, in order of run and then of time.
std::vector<Mishap> mishaps_in(const std::vector<Playthrough>& runs, Mishap::Kind kind);

// Returns the places of the mishaps of that kind, the worst first.
std::vector<TroubleSpot> trouble_spots(const std::vector<Playthrough>& runs, Mishap::Kind kind);

// Returns a line such as "12 runs, 9 finished; 31 deaths, 1 lost press".
std::string summary_of_runs(const std::vector<Playthrough>& runs);

// Returns "1 death" or "2 deaths".
std::string count_of(std::size_t count, Mishap::Kind kind);

// Draws the runs on all of the level's rooms, and saves that as a PNG. It is in review_picture.cpp.
void save_review_picture(const std::shared_ptr<const Stage>& stage, const Tuning& tuning,
                         const std::vector<Playthrough>& runs, const Path& assets,
                         const Path& file);
