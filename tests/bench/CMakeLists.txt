# A program of its own, because the tests are not optimised. `./run bench` builds and runs it.
file(GLOB files CONFIGURE_DEPENDS *.cpp)
add_executable(run_bench EXCLUDE_FROM_ALL ${files} ../support/basics.cpp ../support/oversized.cpp
               ../support/play.cpp ../support/sketch.cpp)
set_target_properties(run_bench PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
target_link_libraries(run_bench PRIVATE test_base tools lib::imgui)
