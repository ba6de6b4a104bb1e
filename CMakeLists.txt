cmake_minimum_required(VERSION 3.22)
project(muster VERSION 0.1.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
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
target_compile_options(muster_options INTERFACE -Wall -Wextra -Wshadow -Wno-missing-field-initializers
                                                $<$<BOOL:${MUSTER_WERROR}>:-Werror>)
target_link_libraries(muster_options INTERFACE fmt::fmt)

# The sources of the calling folder, as one library that links only the stages above it.
function(muster_library name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  if(NOT sources)
    add_library(muster_${name} INTERFACE)
    target_link_libraries(muster_${name} INTERFACE muster_options ${ARGN})
    return()
  endif()
  add_library(muster_${name} STATIC ${sources})
  target_link_libraries(muster_${name} PUBLIC muster_options ${ARGN})
endfunction()

foreach(folder grammar interpreter/program interpreter/rules interpreter/compile interpreter/engine
               interpreter/sheets interpreter/game interpreter/analysis interpreter/report
               interpreter/lsp interpreter/cli)
  if(EXISTS ${PROJECT_SOURCE_DIR}/${folder}/CMakeLists.txt)
    add_subdirectory(${folder})
  endif()
endforeach()

include(cmake/packaging.cmake)

if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
endif()
