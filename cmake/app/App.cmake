# The engine as WebAssembly, packed with the pages into gridpress.html and site/. `./run app` sets this up.
set(GRIDPRESS_LIBRARIES "" CACHE PATH "The build folder of cmake/app/libraries")
set(GRIDPRESS_APP_FOLDER ${PROJECT_BINARY_DIR} CACHE PATH "Where gridpress.html and site/ go")

include(${CMAKE_CURRENT_LIST_DIR}/Flags.cmake)
include(${GRIDPRESS_LIBRARIES}/libraries.cmake)
add_subdirectory(src)
# The site's first load has a budget, and these folders hold most of the code but take little of the time.
foreach(folder app book explain formats layout press worker)
  target_compile_options(${folder} PRIVATE -Os)
endforeach()
# These run once for a book, whatever its length.
foreach(folder api config)
  target_compile_options(${folder} PRIVATE -Oz)
endforeach()

set(imports ${PROJECT_SOURCE_DIR}/src/browser/standalone/imports.js)
add_executable(engine $<TARGET_OBJECTS:worker>)
target_link_libraries(engine PRIVATE api)
set_target_properties(engine PROPERTIES LINKER_LANGUAGE CXX LINK_DEPENDS ${imports})
target_link_options(engine PRIVATE
  -Wno-version-check --no-entry --js-library=${imports} -sEXPORTED_FUNCTIONS=_answer
  -sMODULARIZE -sENVIRONMENT=worker -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0 -sSTACK_SIZE=4MB
  # Memory is never given back, so an engine that has run out ends, and the page starts another.
  -sALLOW_MEMORY_GROWTH -sABORTING_MALLOC)

add_custom_target(packed ALL
  COMMAND ${CMAKE_CROSSCOMPILING_EMULATOR} ${CMAKE_CURRENT_LIST_DIR}/pack.js
    ${PROJECT_BINARY_DIR} ${GRIDPRESS_LIBRARIES}/licences ${GRIDPRESS_APP_FOLDER}
  COMMENT "Packing gridpress.html and site/" VERBATIM)
add_dependencies(packed engine bundles)
