// The game's own sounds and tunes, measured as they decode.
#include <SDL.h>
#include <SDL_mixer.h>

#include <regex>

#include "engine/platform/folders.hpp"
#include "support/basics.hpp"
#include "view/effects/effects.hpp"

namespace {

constexpr int clip_rate = 22'050;  // the files' own, so that nothing is resampled

struct Samples {
  std::vector<float> both;  // left and right by turns
  float peak = 0;
  double mean = 0;
  double decibels = 0;

  Samples(const char* folder, const std::string& name) {
    Path file = assets_folder() / folder / to_path(name + ".wav");
    if (!file_exists(file)) file.replace_extension(".ogg");
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
    REQUIRE(Mix_OpenAudioDevice(clip_rate, AUDIO_F32SYS, 2, 64, nullptr, 0) == 0);
    if (Mix_Chunk* chunk = Mix_LoadWAV(to_text(file).c_str())) {
      const auto* first = reinterpret_cast<const float*>(chunk->abuf);
      both.assign(first, first + chunk->alen / sizeof(float));
      Mix_FreeChunk(chunk);
    }
    Mix_CloseAudio();
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
    REQUIRE_MESSAGE(!both.empty(), "cannot play ", name);

    double power = 0;
    for (const float *at = both.data(), *end = at + both.size(); at != end; ++at) {
      if (*at > peak || -*at > peak) peak = std::abs(*at);
      mean += *at;
      power += *at * *at;
    }
    mean /= static_cast<double>(both.size());
    decibels = 10 * std::log10(power / static_cast<double>(both.size()));
  }

  // How far a sample is from the line through the two before it. A click is a large one.
  float kink(int index) const {
    const auto at = [&](int back) { return both[(both.size() + index - back) % both.size()]; };
    return std::abs(at(0) - 2 * at(2) + at(4));
  }
};

Effects shipped_effects() { return read_effects(assets_folder() / "effects.toml"); }

void add_sounds(const std::vector<Effect>& effects, std::set<std::string>& names) {
  for (const Effect& effect : effects) {
    if (!effect.sound.empty()) names.insert(effect.sound);
    add_sounds(effect.variants, names);
  }
}

// The loudest that one tick can be: a dash that stomps, bounces, takes a coin and ends in spikes.
float peak_of_pile_up() {
  const Effects effects = shipped_effects();
  std::vector<float> sum;
  for (const char* event : {"dash", "defeat", "jump", "collect", "death"}) {
    const Effect& effect = *effects.find(event);
    const Samples sound("sounds", effect.sound);
    sum.resize(std::max(sum.size(), sound.both.size()));
    for (std::size_t i = 0; i < sound.both.size(); ++i) sum[i] += sound.both[i] * effect.volume;
  }
  return std::max(std::ranges::max(sum), -std::ranges::min(sum));
}

}  // namespace

TEST_CASE("every event that the code reports has a sound, with some variation in pitch") {
  std::set<std::string> events{"menu_move", "menu_choose", "menu_back", "menu_refuse", "pause"};
  const std::regex report(R"re(^(report|events_\.push_back)\(\{"(\w+)")re");
  for (const auto& entry : std::filesystem::recursive_directory_iterator(test_data("../../src"))) {
    const std::string code = entry.path().extension() == ".cpp" ? read_file(entry.path()) : "";
    for (const char* call : {"report({", "events_.push_back({"}) {
      for (auto at = code.find(call); at != std::string::npos; at = code.find(call, at + 1)) {
        const std::string text = code.substr(at, 60);
        if (std::smatch found; std::regex_search(text, found, report)) events.insert(found[2]);
      }
    }
  }
  REQUIRE(events.contains("land"));
  REQUIRE(events.contains("collect"));
  events.erase("lost_press");  // It is for the tools. A player should hear nothing.
  const Effects effects = shipped_effects();
  for (const std::string& event : events) {
    CAPTURE(event);
    REQUIRE(effects.find(event) != nullptr);
    CHECK(!effects.find(event)->sound.empty());
    CHECK(effects.find(event)->pitch_spread > 0);
  }
}

TEST_CASE("every sound has headroom and no offset, and starts and ends with no click") {
  std::set<std::string> names;
  add_sounds(shipped_effects().all, names);
  for (const std::string& name : names) {
    CAPTURE(name);
    const Samples sound("sounds", name);
    CHECK(sound.peak == About{0.26, 0.25});
    CHECK(sound.mean == About{0, 0.002});
    CHECK(sound.both.front() == About{0, 0.02});
    CHECK(sound.both.back() == About{0, 0.003});
  }
}

TEST_CASE("the tunes are equally loud, loop with no seam, and leave room for a pile of sounds") {
  const float pile_up = peak_of_pile_up();
  for (const std::string name : {"title", "mesa", "mine", "river", "night", "boss"}) {
    CAPTURE(name);
    const Samples tune("music", name);
    CHECK(static_cast<double>(tune.both.size()) / 2 / clip_rate == About{50, 20});
    CHECK(tune.decibels == About{-23.5, 1.5});
    CHECK(tune.mean == About{0, 0.001});
    CHECK(tune.peak + pile_up < 1);

    // The seam is no rougher than the 20 ms around it, and the music does not stop for it.
    float seam = 0;
    float around = 0;
    for (int i = -440; i < 440; ++i) {
      float& roughest = i >= 0 && i < 4 ? seam : around;
      roughest = std::max(roughest, tune.kink(i));
    }
    CHECK(seam < std::max(1.5F * around, 0.005F));
    CHECK(*std::max_element(tune.both.begin(), tune.both.begin() + 440) > 0.003F);
    CHECK(*std::max_element(tune.both.end() - 440, tune.both.end()) > 0.003F);
  }
}
