# One library per folder, lowest first. A new file in a folder needs no edit here.
function(layer name)
  cmake_parse_arguments(PARSE_ARGV 1 "" "" "" "ON;SHOWS;HIDES;APART")
  file(GLOB_RECURSE files CONFIGURE_DEPENDS ${name}/*.cpp ${name}/*.hpp ${name}/*.inc)

  set(allowed ${name} ${_SHOWS})
  foreach(lower ${_ON})
    get_target_property(inherited ${lower} ALLOWED_INCLUDES)
    list(APPEND allowed ${inherited})
  endforeach()
  list(REMOVE_DUPLICATES allowed)
  string(JOIN "," words ${allowed} ${_HIDES})
  set(check ${CMAKE_CURRENT_SOURCE_DIR}/check_layer.cmake)
  add_custom_command(OUTPUT ${name}.checked DEPENDS ${files} ${check}
    COMMAND ${CMAKE_COMMAND} -DFOLDER=${CMAKE_CURRENT_SOURCE_DIR}/${name} -DALLOWED=${words} -P ${check}
    COMMAND ${CMAKE_COMMAND} -E touch ${name}.checked
    COMMENT "Checking the includes of src/${name}" VERBATIM)
  add_custom_target(${name}_includes DEPENDS ${name}.checked) # apart, or layers would build in turn

  add_library(${name} STATIC ${files})
  add_dependencies(${name} ${name}_includes)
  set_target_properties(${name} PROPERTIES ALLOWED_INCLUDES "${allowed}" OPTIMIZE_DEPENDENCIES ON)
  target_include_directories(${name} PUBLIC . ${CMAKE_CURRENT_BINARY_DIR})
  target_compile_options(${name} PRIVATE ${warnings})
  list(TRANSFORM _APART PREPEND ${name}/)
  file(GLOB apart ${_APART} nothing)
  set_source_files_properties(${apart} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ${KEEP_APART})
  list(TRANSFORM _SHOWS PREPEND lib::)
  list(TRANSFORM _HIDES PREPEND lib::)
  target_link_libraries(${name} PUBLIC ${_ON} ${_SHOWS} PRIVATE ${_HIDES})
endfunction()

# ON: the layers below it. SHOWS: libraries that its headers use. HIDES: those that they don't.
# APART: files that are not compiled in a batch, because they are slow or often edited.
layer(core SHOWS fmt)
layer(tuning ON core HIDES toml)
layer(level ON core HIDES pugixml json zlib zstd APART recast_json.cpp)
layer(physics ON core SHOWS box2d HIDES clipper)
layer(player ON physics tuning)
layer(game ON player level APART entities/*.cpp)
layer(view ON game SHOWS sdl HIDES json toml APART sprite.cpp)
layer(app ON view HIDES json toml APART save_format.cpp)
layer(commands ON app HIDES cli11 APART command_line.cpp)
target_precompile_headers(game PRIVATE game/world.hpp) # so that an entity compiles in a second
target_compile_options(app PRIVATE ${lightly_optimised})
target_compile_options(commands PRIVATE ${lightly_optimised})

add_executable(${program} main.cpp)
target_compile_options(${program} PRIVATE ${warnings})
target_link_libraries(${program} PRIVATE commands)
if(WORKBENCH)
  layer(tools ON commands HIDES imgui)
  target_compile_options(tools PRIVATE ${lightly_optimised})
  set_target_properties(tools PROPERTIES UNITY_BUILD_BATCH_SIZE 20)
  find_package(Threads REQUIRED)
  target_link_libraries(tools PRIVATE Threads::Threads)
  target_link_libraries(${program} PRIVATE tools)
  target_compile_definitions(tools INTERFACE WITH_TOOLS)
endif()

file(CONFIGURE OUTPUT core/about.hpp CONTENT [[
// Written by CMake from project().
#pragma once

inline constexpr const char* game_name = "@PROJECT_NAME@";
inline constexpr const char* game_version = "@PROJECT_VERSION@";
inline constexpr const char* program_name = "@program@";
]])

# game/entities/NAME.cpp is the Tiled class NAME. The glob comes sorted by name.
file(GLOB entities CONFIGURE_DEPENDS game/entities/*.cpp)
list(TRANSFORM entities REPLACE "^.*/(.*)\\.cpp$" "ENTITY(\\1)\n")
string(JOIN "" entities ${entities})
file(CONFIGURE OUTPUT game/entity_list.inc CONTENT "${entities}")
