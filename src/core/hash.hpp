// A 64-bit FNV-1a hash of named values. It never takes a struct's bytes, whose padding varies.
#pragma once

#include <bit>
#include <cstdint>
#include <string_view>
#include <type_traits>

#include "core/geometry.hpp"

class Hash {
 public:
  template <class... Values>
  void operator()(const Values&... values) {
    (add(values), ...);
  }

  std::uint64_t value() const { return value_; }

 private:
  template <class Whole>
    requires std::is_integral_v<Whole> || std::is_enum_v<Whole>
  void add(Whole whole) {
    for (int shift = 0; shift < 32; shift += 8) {
      value_ = (value_ ^ ((static_cast<std::uint32_t>(whole) >> shift) & 0xFFU)) * 0x100000001B3U;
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
