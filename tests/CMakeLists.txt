# tests/ mirrors src/. Only the tests in content/ read assets/, and ctest labels them `content`.
file(GLOB_RECURSE files CONFIGURE_DEPENDS *.cpp)
list(FILTER files EXCLUDE REGEX "/tests/(bench/[^/]*|fuzz/[^/]*|released/frozen/.*|content/recipes/.*|support/main.cpp)$")

set(unoptimised $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-O0>) # it compiles far quicker

# doctest's main(), and the settings that the tests and the benchmarks share.
add_library(test_base STATIC support/main.cpp)
target_include_directories(test_base PUBLIC .)
target_compile_options(test_base PUBLIC ${warnings} PRIVATE ${unoptimised})
target_link_libraries(test_base PUBLIC commands lib::doctest lib::json lib::zstd)
target_compile_definitions(test_base PUBLIC SDL_MAIN_HANDLED DOCTEST_CONFIG_SUPER_FAST_ASSERTS
  TEST_DATA="${CMAKE_CURRENT_SOURCE_DIR}/data" GAME_PROGRAM="$<TARGET_FILE:${program}>")

add_subdirectory(compiling)
add_subdirectory(fuzz)
if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/released) # a fork may delete it
  add_subdirectory(released)
endif()
if(TARGET tools AND EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/content/recipes
   AND EXISTS ${PROJECT_SOURCE_DIR}/docs/recipes.md)
  add_subdirectory(content/recipes)
endif()
if(TARGET tools)
  add_subdirectory(bench)
else()
  list(FILTER files EXCLUDE REGEX "/tests/(tools/[^/]*|[^/]*/solve[^/]*)$")
endif()

add_executable(run_tests ${files})
set_target_properties(run_tests PROPERTIES UNITY_BUILD_BATCH_SIZE 28)
target_compile_options(run_tests PRIVATE ${unoptimised})
target_link_libraries(run_tests PRIVATE test_base lib::toml "$<$<TARGET_EXISTS:tools>:tools;lib::imgui>")
add_dependencies(run_tests ${program})

foreach(file ${files})
  file(RELATIVE_PATH file ${CMAKE_CURRENT_SOURCE_DIR} ${file})
  if(file MATCHES "^(([^/]+)/.+)_test\\.cpp$")
    string(REPLACE "/" "?" pattern ${CMAKE_MATCH_1}) # either kind of slash
    set(command run_tests)
    set(properties)
    if(file STREQUAL "${CMAKE_MATCH_2}/opengl_test.cpp")
      set(properties SKIP_REGULAR_EXPRESSION "skipped, because" RESOURCE_LOCK xvfb)
      if(CMAKE_SYSTEM_NAME STREQUAL Linux)
        set(command sh ${CMAKE_CURRENT_SOURCE_DIR}/support/with_xvfb $<TARGET_FILE:run_tests>)
      endif()
    endif()
    add_test(NAME ${CMAKE_MATCH_1} COMMAND ${command} --source-file=*${pattern}_test.cpp)
    set_tests_properties(${CMAKE_MATCH_1} PROPERTIES LABELS ${CMAKE_MATCH_2} TIMEOUT 300
                         FAIL_REGULAR_EXPRESSION "assertions: +0 " ${properties})
  endif()
endforeach()

add_test(NAME content/installed COMMAND ${CMAKE_COMMAND} -DBUILD=${PROJECT_BINARY_DIR}
         -DCONFIG=$<CONFIG> -P ${CMAKE_CURRENT_SOURCE_DIR}/content/installed_test.cmake)
set_tests_properties(content/installed PROPERTIES LABELS content)

if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  include(first_build.cmake)
endif()
