# One library a folder. USES is the include table, which .ci/check-includes enforces: a folder may
# include those that it uses, and whatever they use.
function(folder name)
  cmake_parse_arguments(ARG "" "" "USES;LINKS" ${ARGN})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp)
  add_library(${name} STATIC ${sources})
  target_include_directories(${name} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
  target_link_libraries(${name} PUBLIC ${ARG_USES} fmt::fmt Threads::Threads PRIVATE ${ARG_LINKS})
  set_target_properties(${name} PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
endfunction()

folder(base LINKS PkgConfig::utf8proc)
folder(grid USES base)
folder(solve USES grid)
folder(logic USES grid)
folder(generate USES solve logic)
folder(formats USES solve logic LINKS nlohmann_json::nlohmann_json pugixml::pugixml)
folder(text USES base LINKS PkgConfig::harfbuzz PkgConfig::fribidi PkgConfig::unibreak)
folder(draw USES text LINKS PNG::PNG JPEG::JPEG zint)
folder(explain USES logic text)
folder(book USES generate draw)
folder(config USES book LINKS yaml-cpp nlohmann_json::nlohmann_json)
folder(layout USES book explain LINKS pugixml::pugixml)
folder(press USES book)
folder(render USES draw LINKS hpdf ZLIB::ZLIB)
folder(app USES config formats layout press render LINKS nlohmann_json::nlohmann_json ZLIB::ZLIB)
folder(web USES app LINKS PkgConfig::httplib nlohmann_json::nlohmann_json)
folder(cli USES web LINKS CLI11::CLI11 nlohmann_json::nlohmann_json)

set_source_files_properties(base/version.cpp PROPERTIES
  COMPILE_DEFINITIONS GRIDPRESS_VERSION="${PROJECT_VERSION}")

add_executable(gridpress main.cpp)
target_link_libraries(gridpress PRIVATE cli)
