# Shows that a copy of the project configures without each of the folders that a fork may delete.
cmake_minimum_required(VERSION 3.22)
file(REMOVE_RECURSE ${SCRATCH})
file(GLOB parts ${ROOT}/*)
list(FILTER parts INCLUDE REGEX "/(CMakeLists.txt|assets|cmake|docs|packaging|scripts|src|tests|third_party)$")
file(COPY ${parts} DESTINATION ${SCRATCH})

foreach(folder docs scripts assets/source tests/content tests/released src/tools)
  if(NOT EXISTS ${SCRATCH}/${folder})
    continue()
  endif()
  file(RENAME ${SCRATCH}/${folder} ${SCRATCH}/aside)
  execute_process(COMMAND ${CMAKE_COMMAND} -S ${SCRATCH} -B ${SCRATCH}/build -G ${GENERATOR}
                          -DCMAKE_CXX_COMPILER=${COMPILER}
                  OUTPUT_QUIET ERROR_VARIABLE errors RESULT_VARIABLE status)
  if(NOT status EQUAL 0)
    message(SEND_ERROR "Without ${folder}:\n${errors}")
  endif()
  file(RENAME ${SCRATCH}/aside ${SCRATCH}/${folder})
endforeach()
file(REMOVE_RECURSE ${SCRATCH})
