cmake_minimum_required(VERSION 3.22)
project(muster VERSION 0.1.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

option(MUSTER_WERROR "Treat warnings as errors" OFF)
option(BUILD_TESTING "Build the tests" ON)

include(GNUInstallDirs)

find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
find_package(pegtl 3 REQUIRED)
find_package(yaml-cpp REQUIRED)
find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(SQLite3 REQUIRED)
find_package(nlohmann_json REQUIRED)
pkg_check_modules(libedit REQUIRED IMPORTED_TARGET libedit)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)
pkg_check_modules(gmp REQUIRED IMPORTED_TARGET gmpxx)

add_library(muster_options INTERFACE)
target_include_directories(muster_options INTERFACE ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/interpreter)
target_compile_options(muster_options INTERFACE -Wall -Wextra -Wshadow -Wno-missing-field-initializers)
target_link_libraries(muster_options INTERFACE fmt::fmt)
if(MUSTER_WERROR)
  # Clang finds deprecations inside libstdc++ 12 itself.
  target_compile_options(muster_options INTERFACE -Werror $<$<CXX_COMPILER_ID:Clang>:-Wno-deprecated-declarations>)
endif()
if(fmt_VERSION VERSION_GREATER_EQUAL 12)
  # Keeps fmt::format in <fmt/core.h>, which in older versions is much quicker to compile.
  target_compile_definitions(muster_options INTERFACE FMT_DEPRECATED_HEAVY_CORE)
endif()

# The sources of the calling folder, as one library that links only the stages above it.
function(muster_library name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  add_library(muster_${name} STATIC ${sources})
  target_link_libraries(muster_${name} PUBLIC muster_options ${ARGN})
endfunction()

add_subdirectory(grammar)
foreach(folder program rules compile engine sheets game analysis report lsp cli)
  add_subdirectory(interpreter/${folder})
endforeach()

include(cmake/packaging.cmake)

if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
endif()
