# Shows that a title reaches the code and the web page exactly as it was typed, and that the name of
# the save folder does not follow it. It writes its files in the working folder.
cmake_minimum_required(VERSION 3.22)
set(PROJECT_NAME Keyhole)

# `in_code` is the title as a C++ string, and `in_page` is the title as HTML.
function(expect game_title in_code in_page)
  include(${ROOT}/cmake/about.cmake)
  file(WRITE title.cc "#include <string_view>\n#include \"src/core/about.hpp\"\n"
                      "static_assert(std::string_view(game_title) == ${in_code});\n"
                      "static_assert(std::string_view(game_name) == \"Keyhole\");\n")
  execute_process(COMMAND ${COMPILER} -std=c++20 -Wall -Werror -fsyntax-only title.cc
                  COMMAND_ERROR_IS_FATAL ANY)

  configure_file(${ROOT}/packaging/web/index.html index.html @ONLY)
  file(READ index.html page)
  foreach(wanted "<title>${in_page}</title>" "name: \"Keyhole\"")
    string(FIND "${page}" "${wanted}" found)
    if(found EQUAL -1)
      message(SEND_ERROR "index.html should have: ${wanted}")
    endif()
  endforeach()
endfunction()

expect("" [["Keyhole"]] Keyhole)
expect(OFF [["OFF"]] OFF)
expect([=[Głębia: "a\n"; <b> & ${PROJECT_NAME} @PROJECT_NAME@ ??! [x] \]=]
       [=["Głębia: \"a\\n\"; <b> & ${PROJECT_NAME} @PROJECT_NAME@ ?\?! [x] \\"]=]
       [=[Głębia: &quot;a\n&quot;; &lt;b> &amp; ${PROJECT_NAME} @PROJECT_NAME@ ??! [x] \]=])
