#include "app/platform.hpp"

#include "app/app.hpp"

#ifdef __EMSCRIPTEN__
#include <emscripten.h>

void run_app(std::unique_ptr<App> app) {
  const auto frame = [](void* running) {
    static double before = emscripten_get_now();
    const double now = emscripten_get_now();
    App& game = *static_cast<App*>(running);
    try {
      game.frame((now - std::exchange(before, now)) / 1000);
      SDL_RenderPresent(&game.window().renderer());
    } catch (const std::exception& error) {
      emscripten_cancel_main_loop();
      EM_ASM({ Module.onAbort(UTF8ToString($0)); }, error.what());
    }
  };
  emscripten_set_main_loop_arg(frame, app.release(), 0, false);  // it lives as long as the page
}

void offer_download(const std::string& file_name, const std::string& text) {
  EM_ASM({ Module.offerDownload(UTF8ToString($0), UTF8ToString($1)); }, file_name.c_str(),
         text.c_str());
}
#else
void run_app(std::unique_ptr<App> app) { app->run(); }

void offer_download(const std::string& /*file_name*/, const std::string& /*text*/) {}
#endif
