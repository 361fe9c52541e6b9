#include "engine/platform/window.hpp"

#include "core/about.hpp"
#include "engine/graphics/picture.hpp"
#include "engine/platform/system.hpp"

namespace {

bool has_no_screen() {
  const std::string_view driver = SDL_GetCurrentVideoDriver();
  return driver == "dummy" || driver == "offscreen";
}

SDL_Point opening_size() {
  SDL_Rect screen{};
  if (has_no_screen() || SDL_GetDisplayUsableBounds(0, &screen) != 0) return {1280, 720};
  const int width = std::min({1280, screen.w, screen.h * 16 / 9});
  return {width, width * 9 / 16};
}

}  // namespace

Window::Library::Library(Display display) {
  SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1");
  SDL_SetHint("SDL_GAMECONTROLLER_USE_BUTTON_LABELS", "0");  // name buttons by position
  if (display == Display::none) SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
  // With no display, SDL falls back to a driver that shows nothing. Treat that as an error, unless
  // the driver was asked for.
  const bool asked = SDL_getenv("SDL_VIDEODRIVER") != nullptr;
  const bool started = SDL_Init(SDL_INIT_VIDEO) == 0;
  if (!started || (has_no_screen() && !asked)) {
    SDL_Quit();
    fail(
        "there is no display to open a window on. These commands need none: sim, check, tuning "
        "and shot. Try: {} --help",
        program_name);
  }
  SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);  // if it fails, there is still the keyboard
  SDL_StopTextInput();                         // or an input method may take the letter keys
}

Window::Window(Display display) : library_(display) {
  const SDL_Point size = opening_size();
  // Making a renderer can destroy the window and make it again. If it were already showing, the
  // game would see that as a loss of focus, and would start paused.
  const Uint32 style = SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI;
  window_ = owned(SDL_CreateWindow(game_title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                   size.x, size.y, style),
                  "open a window");
  SDL_SetWindowMinimumSize(window_.get(), 320, 180);
  const Uint32 flags = has_no_screen() ? SDL_RENDERER_SOFTWARE : SDL_RENDERER_PRESENTVSYNC;
  SDL_Renderer* renderer = SDL_CreateRenderer(window_.get(), -1, flags);
  if (renderer == nullptr) renderer = SDL_CreateRenderer(window_.get(), -1, 0);
  renderer_ = owned(renderer, "draw in the window");
  SDL_ShowWindow(window_.get());
}

Vec2 Window::size_in_pixels() const {
  SDL_Point size{};
  SDL_GetRendererOutputSize(renderer_.get(), &size.x, &size.y);
  return {static_cast<float>(std::max(size.x, 1)), static_cast<float>(std::max(size.y, 1))};
}

float Window::pixels_per_point() const {
  int points = 0;
  SDL_GetWindowSize(window_.get(), &points, nullptr);
  return size_in_pixels().x / static_cast<float>(std::max(points, 1));
}

double Window::refresh_period() const {
  SDL_DisplayMode mode{};
  SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window_.get()), &mode);
  return 1.0 / (mode.refresh_rate > 0 ? mode.refresh_rate : 60);
}

void Window::set_full_screen(bool wanted) {
  // In a browser, SDL's own full screen resizes the canvas and does not report when it ends.
  if (page_handles_full_screen()) return set_page_full_screen(wanted);
  SDL_SetWindowFullscreen(window_.get(), wanted ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

Sdl<SDL_Surface> Window::capture() const {
  const Vec2 size = size_in_pixels();
  auto picture = blank_picture(static_cast<int>(size.x), static_cast<int>(size.y));
  SDL_RenderReadPixels(renderer_.get(), nullptr, picture->format->format, picture->pixels,
                       picture->pitch);
  return picture;
}
