// What every test may need: a scratch folder, seeded dice, and plain ways to compare.
#pragma once

#include <doctest/doctest.h>

#include <functional>
#include <ostream>
#include <random>

#include "core/error.hpp"
#include "core/files.hpp"

Path test_data(std::string_view name);

// A new folder, with a space and an accent in its name, that goes when the object does.
class Scratch {
 public:
  Scratch();
  Scratch(const Scratch&) = delete;
  ~Scratch();

  Path operator/(std::string_view name) const { return folder_ / to_path(name); }
  Path write(std::string_view name, std::string_view content) const;

 private:
  Path folder_;
};

// The same numbers on every platform, which the standard's distributions do not promise.
class Dice {
 public:
  explicit Dice(int seed) : engine_(seed) {}
  int whole(int min, int max) { return min + static_cast<int>(engine_() % (max - min + 1)); }
  float between(float min, float max) {
    return min + (max - min) * static_cast<float>(whole(0, 10'000)) / 10'000;
  }
  bool one_in(int count) { return whole(1, count) == 1; }

 private:
  std::mt19937 engine_;
};

// CHECK(x == About{3, 0.01}) passes from 2.99 to 3.01.
struct About {
  double value;
  double within = 0.001;
  friend bool operator==(double actual, About about) {
    return std::abs(actual - about.value) <= about.within;
  }
  friend std::ostream& operator<<(std::ostream& out, About about) {
    return out << about.value << " +- " << about.within;
  }
};

// CHECK(message == Mentions{"file", "cause"}) passes if it has them all.
struct Mentions {
  Mentions(std::initializer_list<std::string> all) : parts(all) {}
  std::vector<std::string> parts;
  friend bool operator==(const std::string& text, const Mentions& mentions);
  friend std::ostream& operator<<(std::ostream& out, const Mentions& mentions);
};

// The message of the Error that `work` throws, or "no error".
std::string error_of(const std::function<void()>& work);
