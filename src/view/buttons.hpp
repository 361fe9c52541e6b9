// The player's real buttons, for signs and prompts.
#pragma once

#include <map>
#include <string>

struct Buttons {
  std::map<std::string, std::string> labels;  // from "{jump}" and the like

  std::string put_in(std::string_view text) const {
    std::string words(text);
    for (const auto& [name, label] : labels) {
      for (auto at = words.find(name); at != std::string::npos;
           at = words.find(name, at + label.size())) {
        words.replace(at, name.size(), label);
      }
    }
    return words;
  }
};
