# Compiles the units that run.sh has written in UNITS, with the options of the real build.
cmake_minimum_required(VERSION 3.22)
project(muster_compile_only LANGUAGES CXX)

set(MUSTER_WERROR ON)
include(../../../cmake/options.cmake)
include(../../../cmake/system.cmake)

# Only headers are wanted, so Linux's own pkg-config serves.
find_package(PkgConfig REQUIRED)
pkg_check_modules(borrowed REQUIRED gmime-3.0 libxml-2.0 stb qrcodegencpp)

file(GLOB units ${UNITS}/*.cpp)
add_library(layers OBJECT ${units})
target_link_libraries(layers PRIVATE muster_options)
target_include_directories(layers SYSTEM PRIVATE ${UNITS}/include ${borrowed_INCLUDE_DIRS})
target_compile_definitions(layers PRIVATE
  MUSTER_JIT MUSTER_VERSION="" MUSTER_LIBRARY_FROM_BIN="" MUSTER_SOURCE_LIBRARY="" MUSTER_INSTALLED_LIBRARY="")
