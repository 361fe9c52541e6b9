#include <SDL.h>  // renames main on Windows, and passes it UTF-8

#include "commands/commands.hpp"
#include "engine/platform/system.hpp"

#ifdef WITH_TOOLS
#include "tools/tools.hpp"
#endif

int main(int count, char* words[]) {
  attach_console();
#ifdef WITH_TOOLS
  return run_command_line(
      count, words,
      {.make_overlay = make_workbench, .solve = solve, .audit = audit, .review = review});
#else
  return run_command_line(count, words, {});
#endif
}
