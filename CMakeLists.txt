cmake_minimum_required(VERSION 3.22)
project(muster VERSION 0.2.0 LANGUAGES CXX)

option(MUSTER_WERROR "Treat warnings as errors" OFF)
option(MUSTER_PRECOMPILE "Precompile the standard headers" OFF)
option(MUSTER_MODULES "With Clang, parse the standard headers once, and show each file only those that it includes" OFF)
option(MUSTER_JIT "Compile rules to machine code for simulation, where that is possible" ON)
option(MUSTER_NETWORK_MODULE "On Linux, load the libraries for mail and HTTP only when they are needed" OFF)
option(BUILD_TESTING "Build the tests" ON)

include(GNUInstallDirs)
include(cmake/options.cmake)

find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
find_package(Iconv REQUIRED)
find_package(pegtl 3 REQUIRED)
find_package(yaml-cpp REQUIRED)
find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(SQLite3 REQUIRED)
find_package(nlohmann_json REQUIRED)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)
pkg_check_modules(gmp REQUIRED IMPORTED_TARGET gmpxx)
pkg_check_modules(sodium REQUIRED IMPORTED_TARGET libsodium)
pkg_check_modules(gmime REQUIRED IMPORTED_TARGET gmime-3.0>=3.2.7)
pkg_check_modules(libxml2 REQUIRED IMPORTED_TARGET libxml-2.0)
pkg_check_modules(microhttpd REQUIRED IMPORTED_TARGET libmicrohttpd>=0.9.73)
pkg_check_modules(qrcodegen REQUIRED IMPORTED_TARGET qrcodegencpp)
pkg_check_modules(pugixml REQUIRED IMPORTED_TARGET pugixml)
pkg_check_modules(stb REQUIRED IMPORTED_TARGET stb)
pkg_check_modules(exif REQUIRED IMPORTED_TARGET libexif)
pkg_check_modules(curl REQUIRED IMPORTED_TARGET libcurl>=7.62)
# GMime's headers do not need its -pthread or its macros, which would rule out the precompiled header.
set_target_properties(PkgConfig::gmime PROPERTIES INTERFACE_COMPILE_OPTIONS "")

target_link_libraries(muster_options INTERFACE fmt::fmt)
if(fmt_VERSION VERSION_GREATER_EQUAL 12)
  # Keeps fmt::format in <fmt/core.h>, which in older versions is much quicker to compile.
  target_compile_definitions(muster_options INTERFACE FMT_DEPRECATED_HEAVY_CORE)
endif()

include(cmake/system.cmake)
include(cmake/headers.cmake)
include(cmake/layers.cmake)

# Each layer may include only the layers that it names, and those that they name.
muster_layer(support/platform EXCEPT ${other_system} LIBRARIES muster_system Threads::Threads)
muster_layer(support ON support/platform LIBRARIES PkgConfig::utf8proc Iconv::Iconv PkgConfig::sodium)
muster_layer(grammar ON support LIBRARIES taocpp::pegtl)
muster_layer(program ON support)
muster_layer(atlas ON support LIBRARIES nlohmann_json::nlohmann_json PkgConfig::pugixml PkgConfig::stb PkgConfig::exif)
muster_layer(compile ON grammar program atlas LIBRARIES $<IF:$<TARGET_EXISTS:yaml-cpp::yaml-cpp>,yaml-cpp::yaml-cpp,yaml-cpp>)
muster_layer(engine ON program)
muster_layer(game/sheets ON engine)
muster_layer(game/builder ON game/sheets)
muster_layer(game/play ON game/sheets compile LIBRARIES nlohmann_json::nlohmann_json)
muster_layer(game/store ON game/play LIBRARIES SQLite::SQLite3 PkgConfig::zstd)
muster_layer(game/transcript ON game/store)
muster_layer(publish ON game/store LIBRARIES PkgConfig::qrcodegen)
muster_layer(analysis ON game/play LIBRARIES PkgConfig::gmp)
muster_layer(mail ON support LIBRARIES PkgConfig::gmime PkgConfig::libxml2 PkgConfig::curl)
muster_layer(http ON support LIBRARIES PkgConfig::microhttpd)
muster_layer(network ON mail http)
muster_layer(service ON analysis publish game/transcript network)
muster_layer(site ON service game/builder)
muster_layer(front/web ON site)
muster_layer(front/lsp ON compile LIBRARIES nlohmann_json::nlohmann_json)
muster_layer(front/cli ON service front/web front/lsp LIBRARIES CLI11::CLI11)

muster_order(publish document view map rulebook report)
muster_narrow(front/cli TO service support publish/document front/web front/lsp)
muster_narrow(front/web TO site service support http network)
muster_confine(service/internal service/json/parts.hpp TO service site)
muster_confine(site/internal site/play site/upkeep site/views TO site)
muster_confine(microhttpd.h TO http)
muster_confine(http TO http network front/web)
muster_confine(qrcodegen.hpp TO publish/document)
muster_confine(pugixml.hpp stb_image.h libexif TO atlas)
muster_confine(sqlite3.h zstd.h TO game/store)
muster_confine(utf8proc.h iconv.h sodium.h TO support)
muster_confine(gmime glib.h glib-object.h libxml curl sanitizer mail/internal TO mail)
muster_confine(grammar/tree.hpp TO grammar compile/load)
muster_confine(yaml-cpp TO compile/load)
muster_confine(asmjit engine/jit/x86 TO engine/jit/x86)
muster_confine(support/platform/executable_memory.hpp TO support engine/jit)
muster_confine(gmpxx.h TO program analysis)
# The rest work in memory: they have no files, terminal, clock or threads.
muster_confine(support/platform support/paths.hpp support/user_files.hpp support/game_files.hpp compile/load/file_source.hpp
  TO support compile/load engine/jit game/store game/transcript analysis/simulation analysis/training service site http network front)

include(cmake/jit.cmake)

# The interpreter is compiled apart, to keep the natives out of its hot loop, and is optimised in every build.
set_source_files_properties(interpreter/engine/machine/interpreter.cpp PROPERTIES
  SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON COMPILE_OPTIONS $<$<CONFIG:Debug>:-O2>)

# So is the one file that includes CLI11, to tell its symbols from ours.
set_source_files_properties(interpreter/front/cli/command_line.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# The served pages are compiled in as they stand, with no bundler.
set(pages ${PROJECT_SOURCE_DIR}/pages)
file(GLOB_RECURSE page_files CONFIGURE_DEPENDS ${pages}/*.html ${pages}/*.js ${pages}/*.css ${pages}/*.svg)
add_custom_command(OUTPUT page_files.cpp DEPENDS ${page_files} cmake/embed.cmake VERBATIM
  COMMAND ${CMAKE_COMMAND} -DROOT=${pages} "-DFILES=${page_files}" -DOUT=page_files.cpp
          -P ${PROJECT_SOURCE_DIR}/cmake/embed.cmake)
target_sources(muster_front_web PRIVATE ${PROJECT_BINARY_DIR}/page_files.cpp)
set_source_files_properties(${PROJECT_BINARY_DIR}/page_files.cpp PROPERTIES
  SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON)

add_executable(muster interpreter/front/main.cpp)
target_link_libraries(muster PRIVATE muster_front_cli)
muster_check_includes(muster ${PROJECT_SOURCE_DIR}/interpreter/front/main.cpp)

if(MUSTER_NETWORK_MODULE AND CMAKE_SYSTEM_NAME STREQUAL Linux)
  include(cmake/network_module.cmake)
endif()
if(WIN32)
  include(packaging/windows/install.cmake)
else()
  include(packaging/unix/install.cmake)
endif()
# The files above say where the program is to look for the bundled campaigns.
target_compile_definitions(muster_front_cli PRIVATE
  MUSTER_VERSION="${PROJECT_VERSION}"
  MUSTER_LIBRARY_FROM_BIN="${library_from_bin}"
  MUSTER_SOURCE_LIBRARY="${source_library}"
  MUSTER_INSTALLED_LIBRARY="${installed_library}")

if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
endif()
