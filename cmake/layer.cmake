# layer(NAME ...) builds the folder src/NAME as a library, and checks what its files include.
#
#   IN     its folders, if they are not src/NAME
#   ON     the layers that it may include, along with all that they may include
#   SHOWS  libraries that its headers use, so that higher layers get them too
#   HIDES  libraries that only its source files use
#   APART  files that are not compiled in a batch, because they are slow or often edited
function(layer name)
  cmake_parse_arguments(PARSE_ARGV 1 "" "" "" "IN;ON;SHOWS;HIDES;APART")
  if(NOT _IN)
    set(_IN ${name})
  endif()
  set(files)
  foreach(folder ${_IN})
    file(GLOB_RECURSE found CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.hpp ${folder}/*.inc)
    list(APPEND files ${found})
    foreach(pattern ${_APART})
      file(GLOB apart ${folder}/${pattern})
      set_property(SOURCE ${apart} PROPERTY SKIP_UNITY_BUILD_INCLUSION ${KEEP_APART})
    endforeach()
  endforeach()

  set(allowed ${_IN} ${_SHOWS})
  foreach(lower ${_ON})
    get_target_property(inherited ${lower} ALLOWED_INCLUDES)
    list(APPEND allowed ${inherited})
  endforeach()
  list(REMOVE_DUPLICATES allowed)
  string(JOIN "," folder_list ${_IN})
  string(JOIN "," allowed_list ${allowed} ${_HIDES})
  set(check ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/check_includes.cmake)
  add_custom_command(OUTPUT ${name}.checked DEPENDS ${files} ${check}
    COMMAND ${CMAKE_COMMAND} -DSRC=${CMAKE_CURRENT_SOURCE_DIR} -DFOLDERS=${folder_list}
            -DALLOWED=${allowed_list} -P ${check}
    COMMAND ${CMAKE_COMMAND} -E touch ${name}.checked
    COMMENT "Checking the includes of the layer ${name}" VERBATIM)
  # The check is a target of its own. Otherwise each layer would wait for the one below to build.
  add_custom_target(${name}_includes DEPENDS ${name}.checked)

  add_library(${name} STATIC ${files})
  add_dependencies(${name} ${name}_includes)
  set_target_properties(${name} PROPERTIES ALLOWED_INCLUDES "${allowed}" OPTIMIZE_DEPENDENCIES ON)
  target_include_directories(${name} PUBLIC . ${CMAKE_CURRENT_BINARY_DIR})
  target_compile_options(${name} PRIVATE ${warnings})
  # On Windows, SDL.h otherwise renames every `main`, even a field. Only main.cpp wants that.
  target_compile_definitions(${name} PRIVATE SDL_MAIN_HANDLED)
  list(TRANSFORM _SHOWS PREPEND lib::)
  list(TRANSFORM _HIDES PREPEND lib::)
  target_link_libraries(${name} PUBLIC ${_ON} ${_SHOWS} PRIVATE ${_HIDES})
endfunction()
