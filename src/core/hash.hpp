// Hashes the game's state, so that tests and the solver can tell whether two states are the same.
// It is 64-bit FNV-1a. It takes values one by one and never a whole struct, because a struct's
// padding bytes vary.
#pragma once

#include <bit>
#include <cstdint>
#include <string_view>
#include <type_traits>

#include "core/geometry.hpp"

class Hash {
 public:
  // Adds values to the hash, in order. Call it from an entity's hash() with each field that changes
  // during play: `hash(timer, is_open, velocity)`. It accepts integers (their low 32 bits), bools,
  // enums, floats, Vec2, Box and strings. For an optional, pass `timer.value_or(-1)`.
  template <class... Values>
  void operator()(const Values&... values) {
    (add(values), ...);
  }

  // The hash of everything that has been added so far.
  std::uint64_t value() const { return value_; }

 private:
  template <class Integer>
    requires std::is_integral_v<Integer> || std::is_enum_v<Integer>
  void add(Integer integer) {
    for (int shift = 0; shift < 32; shift += 8) {
      value_ = (value_ ^ ((static_cast<std::uint32_t>(integer) >> shift) & 0xFFU)) * 0x100000001B3U;
    }
  }
  void add(float number) { add(std::bit_cast<std::uint32_t>(number + 0.0F)); }  // -0 becomes 0
  void add(Vec2 point) { (*this)(point.x, point.y); }
  void add(const Box& box) { (*this)(box.min, box.max); }
  void add(std::string_view text) {
    for (const char letter : text) add(static_cast<unsigned char>(letter));
    add(text.size());
  }

  std::uint64_t value_ = 0xCBF29CE484222325U;
};

// Mixes a number's bits so well that the results for 1, 2, 3 and so on look random. The constants
// are SplitMix64's.
constexpr std::uint64_t scrambled(std::uint64_t number) {
  number *= 0x9E3779B97F4A7C15U;
  number = (number ^ (number >> 30)) * 0xBF58476D1CE4E5B9U;
  number = (number ^ (number >> 27)) * 0x94D049BB133111EBU;
  return number ^ (number >> 31);
}
