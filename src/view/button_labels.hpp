// The player's real buttons, for signs and prompts.
#pragma once

#include <map>
#include <string>

struct ButtonLabels {
  std::map<std::string, std::string> by_name;  // from "{jump}" and the like

  std::string fill_in(std::string_view text) const {
    std::string words(text);
    for (const auto& [name, label] : by_name) {
      for (auto at = words.find(name); at != std::string::npos;
           at = words.find(name, at + label.size())) {
        words.replace(at, name.size(), label);
      }
    }
    return words;
  }
};
