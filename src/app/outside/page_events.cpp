// The part of App that responds to the web page around the game.
#include "app/app.hpp"

void App::handle_page_event(const PageEvent& event) {
  switch (event.kind) {
    case PageEvent::Kind::notice: return show_notice(event.text);
    case PageEvent::Kind::file: return dropped_.push_back(to_path(event.text));
    case PageEvent::Kind::hidden: devices_.release_all(); return pause();
    case PageEvent::Kind::windowed:
      // The browser keeps the Esc that ends full screen, so pause as that key would have.
      if (settings().full_screen) pause();
      settings().full_screen = false;
      return;
  }
}
