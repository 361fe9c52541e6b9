# Hands the game's name, title and version to the code, as core/about.hpp, and to the web page.
if("${game_title}" STREQUAL "")
  set(game_title ${PROJECT_NAME})
endif()

# The title is in a raw string, so that its quotes and backslashes need no escaping.
file(CONFIGURE OUTPUT src/core/about.hpp CONTENT [[
// Written by CMake from the top of CMakeLists.txt.
#pragma once

// Show players game_title. game_name is one plain word, which names the save folder.
inline constexpr const char* game_title = R"title(@game_title@)title";
inline constexpr const char* game_name = "@PROJECT_NAME@";
inline constexpr const char* game_version = "@PROJECT_VERSION@";
inline constexpr const char* program_name = "@program@";
]])

string(REPLACE "&" "&amp;" game_title_html "${game_title}")
string(REPLACE "<" "&lt;" game_title_html "${game_title_html}")
string(REPLACE "\"" "&quot;" game_title_html "${game_title_html}")
