#include "app/screens/screens.hpp"

Screen notice_screen(const std::string& title, const std::string& text) {
  return [=](App& app) {
    return Menu{.title = title,
                .text = text,
                .rows = {{"Go on", closes(app)}},
                .back = closes(app),
                .width = 300};
  };
}
