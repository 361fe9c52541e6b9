# tests/ mirrors src/. Only the tests in content/ read assets/, and ctest labels them `content`.
file(GLOB_RECURSE files CONFIGURE_DEPENDS *.cpp)
list(FILTER files EXCLUDE REGEX "/tests/fuzz/[^/]*$")
add_subdirectory(fuzz)
if(NOT TARGET tools)
  list(FILTER files EXCLUDE REGEX "/tests/(tools/[^/]*|[^/]*/solve[^/]*)$")
endif()

add_executable(run_tests ${files})
set_target_properties(run_tests PROPERTIES UNITY_BUILD_BATCH_SIZE 16)
target_precompile_headers(run_tests PRIVATE support/rig.hpp)
set_source_files_properties(support/main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
                            SKIP_PRECOMPILE_HEADERS ON)
target_include_directories(run_tests PRIVATE .)
target_compile_options(run_tests PRIVATE ${warnings} $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-O0>)
target_link_libraries(run_tests PRIVATE commands lib::doctest lib::json lib::zstd "$<$<TARGET_EXISTS:tools>:tools;lib::imgui>")
target_compile_definitions(run_tests PRIVATE SDL_MAIN_HANDLED DOCTEST_CONFIG_SUPER_FAST_ASSERTS
  TEST_DATA="${CMAKE_CURRENT_SOURCE_DIR}/data" GAME_PROGRAM="$<TARGET_FILE:${program}>")
add_dependencies(run_tests ${program})

foreach(file ${files})
  file(RELATIVE_PATH file ${CMAKE_CURRENT_SOURCE_DIR} ${file})
  if(file MATCHES "^(([^/]+)/.+)_test\\.cpp$")
    string(REPLACE "/" "?" pattern ${CMAKE_MATCH_1}) # either kind of slash
    add_test(NAME ${CMAKE_MATCH_1} COMMAND run_tests --source-file=*${pattern}_test.cpp)
    set_tests_properties(${CMAKE_MATCH_1} PROPERTIES LABELS ${CMAKE_MATCH_2} TIMEOUT 300
                         FAIL_REGULAR_EXPRESSION "assertions: +0 ")
  endif()
endforeach()
