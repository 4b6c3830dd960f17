# The engine's libraries for WebAssembly, from the upstream sources that Debian 13 keeps. The result is
# libraries.cmake, with the targets that ../../Libraries.cmake finds on a system, and licences/.
#
# Most are compiled from a plain list of files: their own builds spend minutes probing the system.
cmake_minimum_required(VERSION 3.24)
project(libraries C CXX)
include(FetchContent)
include(../Flags.cmake)
set(CMAKE_CXX_STANDARD 17)
set(CMAKE_POLICY_DEFAULT_CMP0077 NEW)
set(CMAKE_POLICY_VERSION_MINIMUM 3.5)
# The site's first load has a budget, so only what every picture's bytes pass through is compiled for speed.
add_compile_options(-Os -DNDEBUG -w)

# Downloads a library, sets `dir` to its folder, and keeps the licence files that follow as arguments.
macro(source title tarball sha256)
  string(MAKE_C_IDENTIFIER "${title}" name)
  string(TOLOWER ${name} name)
  FetchContent_Declare(${name} URL ${DEBIAN_MIRROR}/pool/main/${tarball} URL_HASH SHA256=${sha256}
    SOURCE_SUBDIR none)
  FetchContent_MakeAvailable(${name})
  set(dir ${${name}_SOURCE_DIR})
  file(WRITE "${PROJECT_BINARY_DIR}/licences/${title}.txt" "")
  foreach(licence ${ARGN})
    file(READ ${dir}/${licence} text)
    file(APPEND "${PROJECT_BINARY_DIR}/licences/${title}.txt" "${text}\n")
  endforeach()
endmacro()

function(offer target name)
  set_target_properties(${target} PROPERTIES EXPORT_NAME ${name} EXCLUDE_FROM_ALL OFF)
  set_property(GLOBAL APPEND PROPERTY offered ${target})
endfunction()

# library(NAME HEADER_FOLDER [FILES GLOB...] [DEFINES MACRO...] [LINKS TARGET...]), with paths from `dir`.
function(library name headers)
  cmake_parse_arguments(ARG "" "" "FILES;DEFINES;LINKS" ${ARGN})
  string(MAKE_C_IDENTIFIER ${name} target)
  if(ARG_FILES)
    list(TRANSFORM ARG_FILES PREPEND ${dir}/)
    file(GLOB files ${ARG_FILES})
    add_library(${target} STATIC ${files})
    target_include_directories(${target} PRIVATE ${dir}/${headers})
    target_compile_definitions(${target} PRIVATE ${ARG_DEFINES})
    target_link_libraries(${target} PUBLIC ${ARG_LINKS})
  else()
    add_library(${target} INTERFACE)
  endif()
  target_include_directories(${target} INTERFACE ${dir}/${headers})
  offer(${target} ${name})
endfunction()

source("fast_float 8.0.0" f/fast-float/fast-float_8.0.0.orig.tar.gz
  f312f2dc34c61e665f4b132c0307d6f70ad9420185fa831911bc24408acf625d LICENSE-MIT)
library(FastFloat::fast_float include)

source("fmt 10.1.1" f/fmtlib/fmtlib_10.1.1+ds1.orig.tar.gz
  7000f214d2628f04174822f8048c573f1608194408d7931121595a03f1c18a17 LICENSE.rst)
library(fmt::fmt include FILES src/format.cc)

source("FriBidi 1.0.16" f/fribidi/fribidi_1.0.16.orig.tar.xz
  1b1cde5b235d40479e91be2f0e88a309e3214c8ab470ec8a2744d82a5a9ea05c COPYING)
set(SIZEOF_INT 4)
configure_file(${dir}/lib/fribidi-config.h.in ${dir}/lib/fribidi-config.h)
library(PkgConfig::fribidi lib FILES lib/*.c DEFINES HAVE_STRINGIZE HAVE_STDLIB_H HAVE_STRING_H STDC_HEADERS)

source("HarfBuzz 10.2.0" h/harfbuzz/harfbuzz_10.2.0.orig.tar.xz
  620e3468faec2ea8685d32c46a58469b850ef63040b3565cde05959825b48227 COPYING)
# A font that is cut down for a PDF keeps none of its layout tables.
library(PkgConfig::harfbuzz src FILES src/harfbuzz-subset.cc DEFINES HB_NO_MT HB_NO_SUBSET_LAYOUT)

source("JSON for Modern C++ 3.11.3" n/nlohmann-json3/nlohmann-json3_3.11.3.orig.tar.gz
  0d8ef5af7f9794e3263480193c491549b2ba6cc74bb018906202ada498a79406 LICENSE.MIT)
library(nlohmann_json::nlohmann_json include)

source("libunibreak 6.1" libu/libunibreak/libunibreak_6.1.orig.tar.gz
  890674996168ef5ba143d80d49ab8b61594a4eb70198dcac76caf6e1bd264a41 LICENCE)
library(PkgConfig::unibreak src FILES src/unibreak*.c src/linebreak*.c src/eastasianwidthdef.c src/emojidef.c)

source("Little CMS 2.16" l/lcms2/lcms2_2.16.orig.tar.gz
  d873d34ad8b9b4cea010631f1a6228d2087475e4dc5e763eb81acc23d9d45a51 LICENSE)
library(PkgConfig::lcms include FILES src/*.c DEFINES CMS_NO_PTHREADS)

source("pixman 0.44.0" p/pixman/pixman_0.44.0.orig.tar.gz
  89a4c1e1e45e0b23dffe708202cb2eaffde0fe3727d7692b2e1739fec78a7dac COPYING)
set(PIXMAN_VERSION_MAJOR 0)
set(PIXMAN_VERSION_MINOR 44)
set(PIXMAN_VERSION_MICRO 0)
configure_file(${dir}/pixman/pixman-version.h.in ${dir}/pixman/pixman-version.h)
file(GLOB files RELATIVE ${dir} ${dir}/pixman/*.c)
list(FILTER files EXCLUDE REGEX "-(arm-.*|mips-.*|mmx|region|rvv|ss+e.|vmx)[.]c$")
library(pixman pixman FILES ${files} DEFINES PACKAGE PIXMAN_NO_TLS)

# With the image surface alone.
source("cairo 1.18.4" c/cairo/cairo_1.18.4.orig.tar.xz
  445ed8208a6e4823de1226a74ca319d3600e83f6369f99b14265006599c32ccb COPYING COPYING-LGPL-2.1)
file(CONFIGURE OUTPUT ${dir}/src/config.h CONTENT "")
file(CONFIGURE OUTPUT ${dir}/src/cairo-features.h CONTENT "#define CAIRO_FEATURES_H\n#define CAIRO_HAS_IMAGE_SURFACE 1\n")
file(GLOB files RELATIVE ${dir} ${dir}/src/cairo*.c)
list(FILTER files EXCLUDE REGEX
  "-(cff|colr|deflate|ft|image-mask|pdf|png|ps|quartz|script|svg|tag|tee|truetype|type1|type3|xcb|xlib)[-.]")
library(PkgConfig::cairo src FILES ${files} LINKS pixman
  DEFINES CAIRO_NO_MUTEX HAVE_CXX11_ATOMIC_PRIMITIVES HAVE_STDINT_H HAVE_STRNDUP HAVE_UINT64_T)

source("pugixml 1.14" p/pugixml/pugixml_1.14.orig.tar.gz
  610f98375424b5614754a6f34a491adbddaaec074e9044577d965160ec103d2e LICENSE.md)
library(pugixml::pugixml src FILES src/pugixml.cpp)

source("QR Code generator 1.8.0" q/qr-code-generator/qr-code-generator_1.8.0.orig.tar.gz
  2ec0a4d33d6f521c942eeaf473d42d5fe139abcfa57d2beffe10c5cf7d34ae60)
# Its licence is the last part of its read-me.
file(READ ${dir}/Readme.markdown text)
string(REGEX MATCH "Copyright ©.*" text "${text}")
file(WRITE "${PROJECT_BINARY_DIR}/licences/QR Code generator 1.8.0.txt" "${text}")
library(PkgConfig::qrcodegen cpp FILES cpp/qrcodegen.cpp)

source("utf8proc 2.9.0" u/utf8proc/utf8proc_2.9.0.orig.tar.gz
  18c1626e9fc5a2e192311e36b3010bfc698078f692888940f1fa150547abb0c1 LICENSE.md)
library(PkgConfig::utf8proc . FILES utf8proc.c)

source("yaml-cpp 0.8.0" y/yaml-cpp/yaml-cpp_0.8.0+dfsg.orig.tar.xz
  32c85a5f36633a9005b20261b35fccb0d8ec69e9ef16c67de7d5d007944e3709 LICENSE)
library(yaml-cpp include FILES src/*.cpp)
# File by file, it would parse the same standard headers thirty times.
set_target_properties(yaml_cpp PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)

source("zlib 1.3.1" z/zlib/zlib_1.3.dfsg+really1.3.1.orig.tar.gz
  60dd315c07f616887caa029408308a018ace66e3d142726a97db164b3b8f69fb LICENSE)
library(ZLIB::ZLIB . FILES *.c DEFINES HAVE_UNISTD_H)
target_compile_options(ZLIB__ZLIB PRIVATE -O2)
# This answers libzip's find_package(ZLIB).
add_library(ZLIB::ZLIB ALIAS ZLIB__ZLIB)
file(WRITE ${CMAKE_FIND_PACKAGE_REDIRECTS_DIR}/zlib-config.cmake "")
file(WRITE ${CMAKE_FIND_PACKAGE_REDIRECTS_DIR}/zlib-config-version.cmake "set(PACKAGE_VERSION_COMPATIBLE ON)")

source("libharu 2.3.0" libh/libharu/libharu_2.3.0+dfsg.orig.tar.xz
  87e8269d4b1b333a6e44168b4209bc6442ae3a11557cc8dc386fed65400bd34e README)
file(CONFIGURE OUTPUT ${dir}/include/hpdf_config.h CONTENT "#define LIBHPDF_HAVE_NOPNGLIB\n")
library(hpdf include FILES src/*.c LINKS ZLIB::ZLIB)

source("libpng 1.6.48" libp/libpng1.6/libpng1.6_1.6.48.orig.tar.gz
  b17e99026055727e8cba99160c3a9a7f9af788e9f786daeadded5a42243f1dd0 LICENSE)
configure_file(${dir}/scripts/pnglibconf.h.prebuilt ${dir}/pnglibconf.h COPYONLY)
library(PNG::PNG . FILES png.c png[egmprsw]*.c pngtrans.c LINKS ZLIB::ZLIB)
target_compile_options(PNG__PNG PRIVATE -O2)

source("libjpeg-turbo 2.1.5" libj/libjpeg-turbo/libjpeg-turbo_2.1.5.orig.tar.gz
  254f3642b04e309fee775123133c6464181addc150499561020312ec61c1bf7c LICENSE.md README.ijg)
foreach(option ENABLE_SHARED WITH_SIMD WITH_TURBOJPEG)
  set(${option} OFF CACHE BOOL "")
endforeach()
add_subdirectory(${dir} jpeg EXCLUDE_FROM_ALL)
target_include_directories(jpeg-static INTERFACE $<BUILD_INTERFACE:${dir}> $<BUILD_INTERFACE:${PROJECT_BINARY_DIR}/jpeg>)
offer(jpeg-static JPEG::JPEG)

source("libzip 1.11.3" libz/libzip/libzip_1.11.3.orig.tar.xz
  9509d878ba788271c8b5abca9cfde1720f075335686237b7e9a9e7210fe67c1b LICENSE)
foreach(option BUILD_DOC BUILD_EXAMPLES BUILD_OSSFUZZ BUILD_REGRESS BUILD_SHARED_LIBS BUILD_TOOLS ENABLE_BZIP2
    ENABLE_COMMONCRYPTO ENABLE_GNUTLS ENABLE_LZMA ENABLE_MBEDTLS ENABLE_OPENSSL ENABLE_ZSTD LIBZIP_DO_INSTALL)
  set(${option} OFF CACHE BOOL "")
endforeach()
add_subdirectory(${dir} zip EXCLUDE_FROM_ALL)
offer(zip PkgConfig::zip)

# The engine also holds Emscripten's own runtime.
foreach(licence "Emscripten;LICENSE" "LLVM runtime;system/lib/libcxx/LICENSE.TXT" "musl;system/lib/libc/musl/COPYRIGHT")
  list(POP_FRONT licence title)
  configure_file(${EMSCRIPTEN_ROOT_PATH}/${licence} "licences/${title}.txt" COPYONLY)
endforeach()

get_property(offered GLOBAL PROPERTY offered)
export(TARGETS ${offered} FILE libraries.cmake)
