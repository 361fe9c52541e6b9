#include "engine/platform/system.hpp"

#include <SDL.h>
#include <fmt/format.h>

#include <cstdio>

#include "core/about.hpp"

#ifdef __EMSCRIPTEN__
#include <emscripten.h>

#include <cstdlib>

// Keeps these in the program's script, for the code below and for the page's own scripts.
EM_JS_DEPS(page, "$stringToNewUTF8,$UTF8ToString")

void start_browser_loop(std::function<void(double)> frame) {
  static const std::function<void(double)> run_frame = std::move(frame);  // outlives main()
  const auto on_repaint = [] {
    static double before = emscripten_get_now();
    const double now = emscripten_get_now();
    const double elapsed = (now - before) / 1000;
    before = now;
    try {
      run_frame(elapsed);
    } catch (const std::exception& error) {
      emscripten_cancel_main_loop();
      EM_ASM({ Module.onAbort(UTF8ToString($0)); }, error.what());
    }
  };
  emscripten_set_main_loop(on_repaint, 0, false);
}

void offer_download(const std::string& file_name, const std::string& text) {
  EM_ASM({ Module.offerDownload(UTF8ToString($0), UTF8ToString($1)); }, file_name.c_str(),
         text.c_str());
}

// A fork may have kept the index.html of version 0.1.0. So the functions below allow for a page
// that has no askForFile, setFullScreen or pageEvents.
void ask_for_file() {
  EM_ASM({
    if (Module.askForFile) Module.askForFile();
  });
}

bool page_handles_full_screen() {
  return EM_ASM_INT({ return Boolean(Module.setFullScreen); }) != 0;
}

void set_page_full_screen(bool wanted) {
  EM_ASM({ Module.setFullScreen($0); }, wanted);
}

std::vector<PageEvent> take_page_events() {
  std::vector<PageEvent> events;
  while (EM_ASM_INT({ return Module.pageEvents ? Module.pageEvents.length : 0; }) > 0) {
    const int kind = EM_ASM_INT({ return Module.pageEvents[0].kind; });
    void* text = EM_ASM_PTR({ return stringToNewUTF8(Module.pageEvents.shift().text); });
    events.push_back({static_cast<PageEvent::Kind>(kind), static_cast<const char*>(text)});
    std::free(text);
  }
  return events;
}
#else
// NOLINTNEXTLINE(performance-unnecessary-value-param): the browser's version keeps it
void start_browser_loop(std::function<void(double)> /*frame*/) {}

void offer_download(const std::string& /*file_name*/, const std::string& /*text*/) {}

void ask_for_file() {}

bool page_handles_full_screen() { return false; }

void set_page_full_screen(bool /*wanted*/) {}

std::vector<PageEvent> take_page_events() { return {}; }
#endif

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#define WIN32_LEAN_AND_MEAN
#define NOGDI
#include <windows.h>

namespace {

bool errors_are_unseen = false;

// Connects a stream to the console, unless it is redirected to a file or a pipe. Returns false if
// its output goes nowhere.
bool connect_stream(std::FILE* stream, bool redirected, bool has_console) {
  if (redirected) {
    _setmode(_fileno(stream), _O_BINARY);  // so that a trace has the same bytes on every system
    return true;
  }
  const std::FILE* reopened = std::freopen(has_console ? "CONOUT$" : "NUL", "w+", stream);
  return reopened != nullptr && has_console;
}

bool is_redirected(DWORD stream) {
  const DWORD type = GetFileType(GetStdHandle(stream));
  return type == FILE_TYPE_DISK || type == FILE_TYPE_PIPE;
}

}  // namespace

void attach_console() {
  const bool output_redirected = is_redirected(STD_OUTPUT_HANDLE);
  const bool errors_redirected = is_redirected(STD_ERROR_HANDLE);
  const bool attached = AttachConsole(ATTACH_PARENT_PROCESS) != 0;
  // "Access denied" means that the program already has a console.
  const bool has_console = attached || GetLastError() == ERROR_ACCESS_DENIED;
  connect_stream(stdout, output_redirected, has_console);
  errors_are_unseen = !connect_stream(stderr, errors_redirected, has_console);
}
#else
constexpr bool errors_are_unseen = false;

void attach_console() {}
#endif

void show_last_error(const std::string& message) {
  fmt::print(stderr, "error: {}\n", message);
  if (errors_are_unseen) {
    SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, game_title, message.c_str(), nullptr);
  }
}
