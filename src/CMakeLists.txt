if(EMSCRIPTEN)
  set(other_platform posix)
else()
  set(other_platform wasm)
endif()

# One library a folder. USES is the include table, which .ci/check-includes enforces: a folder may
# include those that it uses, and whatever they use.
function(folder name)
  cmake_parse_arguments(ARG "" "" "USES;LINKS" ${ARGN})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/src/platform/${other_platform}/")
  add_library(${name} STATIC ${sources})
  target_include_directories(${name} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
  target_link_libraries(${name} PUBLIC ${ARG_USES} fmt::fmt PRIVATE ${ARG_LINKS})
  set_target_properties(${name} PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
endfunction()

folder(base LINKS FastFloat::fast_float PkgConfig::utf8proc)
folder(platform USES base)
folder(grid USES base)
folder(solve USES grid)
folder(logic USES grid)
folder(generate USES solve logic platform)
folder(text USES platform LINKS PkgConfig::harfbuzz PkgConfig::fribidi PkgConfig::unibreak)
folder(draw USES text LINKS PNG::PNG JPEG::JPEG PkgConfig::lcms PkgConfig::qrcodegen ZLIB::ZLIB)
folder(explain USES logic text)
folder(rules USES generate explain)
folder(formats USES rules LINKS nlohmann_json::nlohmann_json pugixml::pugixml PkgConfig::zip)
folder(book USES rules draw)
folder(config USES book LINKS yaml-cpp nlohmann_json::nlohmann_json)
folder(layout USES book LINKS pugixml::pugixml)
folder(press USES book)
folder(render USES draw LINKS hpdf PkgConfig::cairo ZLIB::ZLIB)
folder(app USES config formats layout press render LINKS nlohmann_json::nlohmann_json PkgConfig::zip ZLIB::ZLIB)
folder(api USES app LINKS nlohmann_json::nlohmann_json)
if(EMSCRIPTEN)
  folder(worker USES api LINKS nlohmann_json::nlohmann_json)
else()
  folder(server USES api LINKS PkgConfig::httplib nlohmann_json::nlohmann_json)
  folder(cli USES server LINKS CLI11::CLI11 nlohmann_json::nlohmann_json)
  target_link_libraries(platform PUBLIC Threads::Threads PRIVATE PkgConfig::fontconfig)
  add_executable(gridpress main.cpp)
  target_link_libraries(gridpress PRIVATE cli)
  # Small puzzles with marks spend a third of their time in glibc's allocator. The sanitizers bring their own.
  if(NOT GRIDPRESS_SANITIZE AND NOT GRIDPRESS_FUZZ)
    target_link_libraries(gridpress PRIVATE mimalloc)
  endif()

  # Never built, but it shows clang-tidy the files that only the WebAssembly engine has.
  file(GLOB wasm_sources CONFIGURE_DEPENDS platform/wasm/*.cpp worker/*.cpp)
  add_library(wasm_only OBJECT EXCLUDE_FROM_ALL ${wasm_sources})
  target_link_libraries(wasm_only PRIVATE api nlohmann_json::nlohmann_json)
endif()

set_source_files_properties(base/version.cpp PROPERTIES
  COMPILE_DEFINITIONS GRIDPRESS_VERSION="${PROJECT_VERSION}")

# A page that is opened from disk may not load other files, so NAME.html holds these two.
set(bundles ${PROJECT_BINARY_DIR}/share/gridpress/bundles)
file(GLOB_RECURSE browser_sources CONFIGURE_DEPENDS browser/*.js browser/*.css)
add_custom_command(OUTPUT ${bundles}/book.js ${bundles}/book.css
  COMMAND ${ESBUILD} player/book.js player/book.css --bundle --format=esm --log-level=warning --outdir=${bundles}
  WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/browser
  DEPENDS ${browser_sources} COMMENT "Bundling the player" VERBATIM)
add_custom_target(bundles DEPENDS ${bundles}/book.js ${bundles}/book.css)
add_dependencies(app bundles)
