# Every library comes from the system; `run` names their Debian packages.
find_package(Threads REQUIRED)
find_package(fmt REQUIRED)
find_package(FastFloat REQUIRED)
find_package(yaml-cpp REQUIRED)
find_package(CLI11 REQUIRED)
find_package(mimalloc REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(pugixml REQUIRED)
find_package(PNG REQUIRED)
find_package(JPEG REQUIRED)
find_package(ZLIB REQUIRED)

find_package(PkgConfig REQUIRED)
pkg_check_modules(cairo REQUIRED IMPORTED_TARGET cairo)
pkg_check_modules(harfbuzz REQUIRED IMPORTED_TARGET harfbuzz harfbuzz-subset)
pkg_check_modules(fribidi REQUIRED IMPORTED_TARGET fribidi)
pkg_check_modules(fontconfig REQUIRED IMPORTED_TARGET fontconfig)
pkg_check_modules(lcms REQUIRED IMPORTED_TARGET lcms2)
pkg_check_modules(qrcodegen REQUIRED IMPORTED_TARGET qrcodegencpp)
pkg_check_modules(unibreak REQUIRED IMPORTED_TARGET libunibreak)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)
pkg_check_modules(zip REQUIRED IMPORTED_TARGET libzip)
# Newer headers call OpenSSL from inline code, which the library's own pkg-config file does not say.
pkg_check_modules(httplib REQUIRED IMPORTED_TARGET cpp-httplib libcrypto)

# libharu ships neither a CMake nor a pkg-config file.
find_library(hpdf_LIBRARY hpdf REQUIRED)
find_path(hpdf_INCLUDE_DIR hpdf.h REQUIRED)
add_library(hpdf UNKNOWN IMPORTED)
set_target_properties(hpdf PROPERTIES
  IMPORTED_LOCATION ${hpdf_LIBRARY} INTERFACE_INCLUDE_DIRECTORIES ${hpdf_INCLUDE_DIR})
