# Builds each C++ block of docs/recipes.md, and plays it. This is a program of its own, because the
# recipes' rules and tunables would change the game for every other test.
set(page ${PROJECT_SOURCE_DIR}/docs/recipes.md)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${page})
file(READ ${page} text)

# A new action would mean building the whole game again, so here they take the dash's button. The
# functions are renamed, in case a fork has copied a recipe into its own entities.
string(REGEX REPLACE "Action::(slash|hook)" "Action::dash" text "${text}")
string(REGEX REPLACE "EntityKind ([a-z_]+)_entity" "EntityKind \\1_recipe" text "${text}")

set(sources)
set(kinds)
while(text MATCHES "```cpp\n// src/game/entities/([a-z_]+)\\.cpp\n([^`]*)```(.*)")
  set(name ${CMAKE_MATCH_1})
  set(code "${CMAKE_MATCH_2}")
  set(text "${CMAKE_MATCH_3}")
  file(CONFIGURE OUTPUT ${name}.cpp CONTENT "${code}" @ONLY)
  list(APPEND sources ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp)
  string(APPEND kinds "RECIPE(${name})\n")
endwhile()
file(CONFIGURE OUTPUT recipe_list.inc CONTENT "${kinds}")

add_executable(run_recipes recipes_test.cpp ${sources} ../../support/basics.cpp ../../support/play.cpp
               ../../support/sketch.cpp)
target_include_directories(run_recipes PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_compile_options(run_recipes PRIVATE ${unoptimised})
target_link_libraries(run_recipes PRIVATE test_base tools)
set_target_properties(run_recipes PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
add_test(NAME content/recipes COMMAND run_recipes)
set_tests_properties(content/recipes PROPERTIES LABELS content TIMEOUT 300)
