#include <csignal>

#include "app/app.hpp"
#include "app/folders.hpp"
#include "commands/commands.hpp"

int play(const Options& options) {
  AppSetup setup{.assets = assets_folder(),
                 .tuning_files = tuning_files(options),
                 .make_overlay = options.make_overlay,
                 .open_overlay = options.overlay};
  const auto user = options.user_dir.empty() ? user_folder() : to_path(options.user_dir);
  if (user && options.tuning.empty()) setup.tuning_files.user = *user / "tuning.toml";
  if (!options.record.empty()) require_writable(setup.record_to.emplace(to_path(options.record)));

#ifdef SIGHUP
  // SDL turns SIGTERM into an orderly quit. A closed terminal deserves the same.
  const auto before = std::signal(SIGHUP, [](int) { std::raise(SIGTERM); });
  if (before == SIG_IGN) std::signal(SIGHUP, SIG_IGN);
#endif

  Session session = open_session(options, setup.tuning_files);
  App(session, std::move(setup)).run();
  return exit_done;
}
