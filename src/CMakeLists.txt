include(${PROJECT_SOURCE_DIR}/cmake/layer.cmake)
include(${PROJECT_SOURCE_DIR}/cmake/old_names.cmake)

# Each folder is a library, listed here from the lowest up. A new file needs no edit here.
# The build stops if a file includes a folder or a library that its line does not give it.
layer(core SHOWS fmt HIDES json toml APART json_string.cpp toml_editing.cpp)
layer(tiled IN engine/tiled ON core HIDES pugixml json zlib zstd APART recast_json.cpp edit_property.cpp)
layer(engine IN engine/graphics engine/effects engine/audio engine/platform
      ON tiled SHOWS sdl HIDES json stb utfcpp APART sprite.cpp truetype.cpp)
layer(tuning ON core HIDES toml)
layer(physics ON core SHOWS box2d HIDES clipper)
layer(player ON physics tuning)
layer(game ON player tiled APART entities/*.cpp)
layer(view ON game engine HIDES json toml)
layer(app ON view HIDES json toml APART saves/save_format.cpp)
layer(commands ON app HIDES cli11 json APART command_line.cpp)
add_library(level ALIAS tiled) # its name in version 0.1.0
target_precompile_headers(game PRIVATE game/world.hpp) # so that an entity compiles in a second
target_compile_options(app PRIVATE ${lightly_optimised})
target_compile_options(commands PRIVATE ${lightly_optimised})

add_executable(${program} main.cpp)
target_compile_options(${program} PRIVATE ${warnings})
target_link_libraries(${program} PRIVATE commands)
if(WORKBENCH)
  layer(tools ON commands HIDES imgui json)
  target_compile_options(tools PRIVATE ${lightly_optimised})
  set_target_properties(tools PROPERTIES UNITY_BUILD_BATCH_SIZE 46) # two units
  find_package(Threads REQUIRED)
  target_link_libraries(tools PRIVATE Threads::Threads)
  target_link_libraries(${program} PRIVATE tools)
  target_compile_definitions(tools INTERFACE WITH_TOOLS)
endif()

# game/entities/NAME.cpp is the Tiled class NAME. The glob comes sorted by name.
file(GLOB entities CONFIGURE_DEPENDS game/entities/*.cpp)
add_custom_command(OUTPUT game.checked APPEND
  COMMAND ${CMAKE_COMMAND} -DFOLDER=${CMAKE_CURRENT_SOURCE_DIR}/game/entities
          -P ${PROJECT_SOURCE_DIR}/cmake/check_entities.cmake)
list(TRANSFORM entities REPLACE "^.*/(.*)\\.cpp$" "ENTITY(\\1)\n")
string(JOIN "" entities ${entities})
file(CONFIGURE OUTPUT game/entity_list.inc CONTENT "${entities}")
