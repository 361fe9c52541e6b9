#include "commands/commands.hpp"
#include "game/trace.hpp"

int sim(const Options& options) {
  Session session = open_session(options, tuning_files(options));
  while (!session.world().finished() && session.cue_script()) {
    session.step();
    fmt::print("{}\n", trace_line(session.world()));
  }
  return exit_done;
}
