cmake_minimum_required(VERSION 3.22...3.31)

# The game's name is written here alone. The window title, the program and the save folder follow.
project(Dustpaw VERSION 0.1.0 LANGUAGES C CXX)
string(TOLOWER ${PROJECT_NAME} program)

# The title that players see, if it is not that name. Type any text between [=[ and ]=], such as
# [=[Głębia: Ostatnia Jaskinia]=]. Changing it does not rename the program or move the saves.
set(game_title [=[]=])

option(DOWNLOAD_LIBRARIES "Build every library from its pinned release, even if installed" OFF)
option(WORKBENCH "Build src/tools, if it is there: the overlay and the solver" ON)
option(BUILD_TESTING "Build the tests" ON)
option(WARNINGS_AS_ERRORS "Stop the build at a warning" OFF)
option(SANITIZE "Build with the address and undefined-behaviour sanitizers" OFF)
# Headers are most of a file's compile time, so files are compiled in batches.
option(CMAKE_UNITY_BUILD "Compile files in batches" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 13 CACHE STRING "Files in a batch")
option(KEEP_APART "Compile entities, and the slowest files, one by one" ON)

if(NOT EXISTS ${PROJECT_SOURCE_DIR}/src/tools)
  set(WORKBENCH OFF)
endif()
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_MSVC_RUNTIME_LIBRARY "MultiThreaded$<$<CONFIG:Debug>:Debug>")
# The generator expression keeps Visual Studio and Xcode from adding a folder per configuration.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY $<1:${PROJECT_BINARY_DIR}>)

# Fused multiply-adds round differently from one processor to the next, which would break replays.
if(MSVC)
  add_compile_options(/utf-8 /fp:precise)
  add_compile_definitions(NOMINMAX _CRT_SECURE_NO_WARNINGS)
  set(warnings /W4 /permissive- $<$<BOOL:${WARNINGS_AS_ERRORS}>:/WX>)
else()
  add_compile_options(-ffp-contract=off $<$<CONFIG:Release>:-O2>)
  set(warnings -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
               -Wnon-virtual-dtor -Woverloaded-virtual -Wformat=2 -Wimplicit-fallthrough
               -Wno-missing-field-initializers $<$<BOOL:${WARNINGS_AS_ERRORS}>:-Werror>)
  set(lightly_optimised $<$<CONFIG:Release>:-O1>) # where compiling takes longer than running
  # GCC raises these two inside its own std::string and std::variant.
  list(APPEND warnings $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict -Wno-maybe-uninitialized>)
  # And this one for any file that a unity build includes.
  list(APPEND warnings $<$<AND:$<CXX_COMPILER_ID:GNU>,$<BOOL:${CMAKE_UNITY_BUILD}>>:-Wno-subobject-linkage>)
endif()
if(SANITIZE)
  add_compile_options(-fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all
                      -fno-omit-frame-pointer -D_GLIBCXX_ASSERTIONS)
  # These three checks are slow to compile. AddressSanitizer still reports a null dereference.
  add_compile_options(-fno-sanitize=null,alignment,vptr)
  add_link_options(-fsanitize=address,undefined)
endif()
if(EMSCRIPTEN)
  add_compile_options(-fwasm-exceptions)
  add_link_options(-fwasm-exceptions)
  set(lightly_optimised $<$<CONFIG:Release>:-Oz>) # to keep the download small
  list(APPEND warnings -Wno-dollar-in-identifier-extension) # EM_ASM names its arguments so
endif()

include(cmake/about.cmake)
add_subdirectory(third_party EXCLUDE_FROM_ALL)
add_compile_definitions(SDL_DISABLE_IMMINTRIN_H) # SDL.h compiles far quicker without it
add_subdirectory(src)
if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
endif()
include(packaging/install.cmake)

# This note sends a development build to the checkout's own assets. It is never installed.
file(WRITE ${PROJECT_BINARY_DIR}/assets.path ${PROJECT_SOURCE_DIR}/assets)
set_property(DIRECTORY PROPERTY VS_STARTUP_PROJECT ${program})
