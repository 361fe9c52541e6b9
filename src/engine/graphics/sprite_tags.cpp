// Chooses which of a sheet's tags to play when the game asks for an animation by name.
#include "core/text.hpp"
#include "engine/graphics/sprite.hpp"

namespace {

// An animation, with the names that artists give it.
struct AnimationNames {
  std::string_view names;      // the game's own name first, and then the others, best first
  std::string_view stand_ins;  // the animations to play if the sheet has none of those names
};

// A name of two words is written as one, so "wallslide" matches "wall_slide" and "WallSlide".
constexpr AnimationNames known_animations[] = {
    {"idle idling stand standing still rest default spin flip loop", ""},
    {"run running sprint", "walk"},
    {"walk walking move moving crawl fly flying", "run"},
    {"skid turn brake", "run walk"},
    {"rise rising jumpup jump jumping hop leap", "apex fall"},
    {"apex jumpapex jumpmid peak air midair inair airborne", "rise fall"},
    {"fall falling jumpfall jumpdown descend", "apex rise"},
    {"slide wallslide wallcling wallgrab cling wall sliding", "fall apex rise"},
    {"dash dashing airdash roll dodge", "run walk"},
    {"ride grind rail", ""},
    {"climb climbing ladder", ""},
    {"hold ladderidle climbidle", "climb"},
    {"swim swimming", "fall"},
    {"death die dying dead", "hurt"},
    {"hurt hit damage", ""},
    {"cheer win victory celebrate", ""},
    {"lit active activated on", ""},
    {"spent empty used inactive off", ""},
    {"bounce spring release", "rise"},
    {"spit shoot shooting fire attack", ""},
    {"shake crumble crack break", ""},
};

// Words that add nothing to a tag's meaning. The game expects sprites to face right.
constexpr std::string_view filler_words = "right r side loop cycle anim animation";

// Words that make a tag a different animation: "run_left" and "crouch_idle" are not run and idle.
constexpr std::string_view other_poses = "left l crouch duck climb swim push carry land";

bool is_listed(std::string_view word, std::string_view list) {
  return std::ranges::count(split_words(list), word) > 0;
}

const AnimationNames* find_animation(std::string_view name) {
  for (const AnimationNames& animation : known_animations) {
    if (is_listed(name, animation.names)) return &animation;
  }
  return nullptr;
}

// Splits a tag into lower-case words, without the filler: "Player_wallSlide-R 2" gives "player",
// "wall" and "slide".
std::vector<std::string> words_of_tag(std::string_view tag) {
  const auto is_small = [](char letter) { return letter >= 'a' && letter <= 'z'; };
  const auto is_capital = [](char letter) { return letter >= 'A' && letter <= 'Z'; };
  std::string spaced;
  for (const char letter : tag) {
    if (is_capital(letter) && !spaced.empty() && is_small(spaced.back())) spaced += ' ';
    spaced += letter;
  }
  spaced = lower_case(spaced);
  const std::vector<std::string_view> all = split_words(spaced, " _-./:#()0123456789");
  std::vector<std::string> words;
  for (const std::string_view word : all) {
    if (all.size() == 1 || !is_listed(word, filler_words)) words.emplace_back(word);
  }
  return words;
}

// If `name` is among the words of a tag, this returns how many other words the tag has. It returns
// nothing if one of those changes the meaning, as "attack" does in "jump_attack".
std::optional<std::size_t> extra_words(const std::vector<std::string>& words,
                                       std::string_view name) {
  const auto changes_meaning = [](const std::string& word) {
    return is_listed(word, other_poses) || find_animation(word) != nullptr;
  };
  for (auto first = words.begin(); first != words.end(); ++first) {
    std::string joined;
    auto end = first;
    for (; end != words.end() && joined.size() < name.size(); ++end) joined += *end;
    if (joined != name) continue;
    if (std::any_of(words.begin(), first, changes_meaning)) return std::nullopt;
    if (std::any_of(end, words.end(), changes_meaning)) return std::nullopt;
    return words.size() - static_cast<std::size_t>(end - first);
  }
  return std::nullopt;
}

// Returns the tag that has one of `names` and the fewest other words. The earlier name wins a tie.
std::optional<std::string> closest_tag(const std::vector<std::string>& tags,
                                       std::string_view names) {
  std::optional<std::string> best;
  std::size_t fewest = SIZE_MAX;
  for (const std::string_view name : split_words(names)) {
    for (const std::string& tag : tags) {
      const auto extra = extra_words(words_of_tag(tag), name);
      if (!extra || *extra >= fewest) continue;
      best = tag;
      fewest = *extra;
    }
  }
  return best;
}

}  // namespace

std::optional<std::string> Sprite::tag_for(std::string_view animation) const {
  const std::string name = lower_case(animation);
  for (const std::string& tag : tags) {
    if (lower_case(tag) == name) return tag;
  }
  const AnimationNames* known = find_animation(name);
  if (known == nullptr) return closest_tag(tags, name);
  if (auto tag = closest_tag(tags, fmt::format("{} {}", name, known->names))) return tag;
  for (const std::string_view stand_in : split_words(known->stand_ins)) {
    if (auto tag = closest_tag(tags, find_animation(stand_in)->names)) return tag;
  }
  return std::nullopt;
}
