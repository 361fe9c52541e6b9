# The game as a web page: index.html, its scripts in page/, and the program's .js, .wasm and .data
# (the assets).
configure_file(${CMAKE_CURRENT_LIST_DIR}/index.html index.html @ONLY)

file(GLOB_RECURSE assets CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/*)
set_target_properties(${program} PROPERTIES LINK_DEPENDS "${assets}")
target_link_options(${program} PRIVATE
  $<$<CONFIG:Release>:-O2>
  -sSTACK_SIZE=1MB # a b2World overflows the default
  -sALLOW_MEMORY_GROWTH
  -sEXPORTED_FUNCTIONS=_main,_malloc,_free # SDL's inline JavaScript and saves.js allocate
  -lidbfs.js # for a fork that keeps the index.html of version 0.1.0
  "--preload-file=${PROJECT_SOURCE_DIR}/assets@/assets"
  "--exclude-file=${PROJECT_SOURCE_DIR}/assets/source")

# These load files or draw the workbench, so their size matters more than their speed.
foreach(library tiled tuning lib_clipper lib_fmt lib_imgui lib_pugixml)
  if(TARGET ${library})
    target_compile_options(${library} PRIVATE ${lightly_optimised})
  endif()
endforeach()

set(built ${PROJECT_BINARY_DIR}/${program})
install(FILES ${PROJECT_BINARY_DIR}/index.html ${built}.js ${built}.wasm ${built}.data DESTINATION .)
install(DIRECTORY ${CMAKE_CURRENT_LIST_DIR}/page DESTINATION .)
install(FILES assets/LICENSE DESTINATION licences RENAME assets.txt OPTIONAL)
install_licence(emscripten ${EMSCRIPTEN_ROOT_PATH}/LICENSE)
install_licence(musl ${EMSCRIPTEN_ROOT_PATH}/system/lib/libc/musl/COPYRIGHT)
install_licence(llvm ${EMSCRIPTEN_ROOT_PATH}/system/lib/libcxx/LICENSE.TXT)
