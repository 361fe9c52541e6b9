# Checks on what the build tells a forker.
add_test(NAME compiling/entities COMMAND ${CMAKE_COMMAND} -DSCRATCH=${CMAKE_CURRENT_BINARY_DIR}/entities
  -DCHECK=${PROJECT_SOURCE_DIR}/cmake/check_entities.cmake -P ${CMAKE_CURRENT_SOURCE_DIR}/entities.cmake)
add_test(NAME compiling/layers COMMAND ${CMAKE_COMMAND} -DSCRATCH=${CMAKE_CURRENT_BINARY_DIR}/layers
  "-DALLOWED=$<JOIN:$<TARGET_PROPERTY:engine,ALLOWED_INCLUDES>,$<COMMA>>"
  -P ${CMAKE_CURRENT_SOURCE_DIR}/layers.cmake)
if(NOT MSVC)
  add_test(NAME compiling/title COMMAND ${CMAKE_COMMAND} -DCOMPILER=${CMAKE_CXX_COMPILER}
    -DROOT=${PROJECT_SOURCE_DIR} -P ${CMAKE_CURRENT_SOURCE_DIR}/title.cmake)
  add_test(NAME compiling/lift_jump_logic COMMAND ${CMAKE_CXX_COMPILER} -std=c++20 -Wall -Wextra -Werror
    -I${PROJECT_SOURCE_DIR}/src/player -c ${CMAKE_CURRENT_SOURCE_DIR}/lift_jump_logic.cc)
endif()
# This test configures a copy of the project, so it is left out if that would download libraries.
# Sanitizers make no difference to it, so their build does not repeat it.
if(UNIX AND NOT downloaded AND NOT SANITIZE)
  add_test(NAME compiling/optional_folders COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR}
    -DSCRATCH=${CMAKE_CURRENT_BINARY_DIR}/optional -DCOMPILER=${CMAKE_CXX_COMPILER}
    -DGENERATOR=${CMAKE_GENERATOR} -P ${CMAKE_CURRENT_SOURCE_DIR}/optional_folders.cmake)
endif()
