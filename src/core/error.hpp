// How bad input is reported: an Error stops the work, and Warnings let it go on.
#pragma once

#include <fmt/core.h>

#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

// The message is for the user, and reads "file:line: cause".
struct Error : std::runtime_error {
  using std::runtime_error::runtime_error;
};

using Warnings = std::vector<std::string>;

inline void warn(const Warnings& warnings) {
  for (const std::string& warning : warnings) fmt::print(stderr, "warning: {}\n", warning);
}

template <class... Values>
[[noreturn]] void fail(fmt::format_string<Values...> cause, Values&&... values) {
  throw Error(fmt::format(cause, std::forward<Values>(values)...));
}

// Runs `work`, and puts `place` before the message of an Error that it throws.
template <class Work>
auto within(const std::string& place, Work work) {
  try {
    return work();
  } catch (const Error& error) {
    fail("{}: {}", place, error.what());
  }
}
