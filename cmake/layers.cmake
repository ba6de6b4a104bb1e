# The layers of the program. Each is a folder, built as one library.

if(MUSTER_PRECOMPILE)
  file(CONFIGURE OUTPUT precompiled.cpp CONTENT "")
  add_library(muster_precompiled OBJECT ${PROJECT_BINARY_DIR}/precompiled.cpp)
  target_link_libraries(muster_precompiled PRIVATE muster_options)
  target_precompile_headers(muster_precompiled PRIVATE
    <algorithm> <array> <charconv> <cmath> <deque> <filesystem> <functional> <map> <memory> <numeric> <optional>
    <set> <span> <sstream> <stdexcept> <string> <tuple> <unordered_map> <variant> <vector> <fmt/format.h>
    <nlohmann/json.hpp>)
endif()

function(muster_precompile target)
  if(MUSTER_PRECOMPILE)
    target_precompile_headers(${target} REUSE_FROM muster_precompiled)
  endif()
endfunction()

# muster_layer(game/play ON game/sheets compile LIBRARIES ...) makes the library muster_game_play.
function(muster_layer folder)
  cmake_parse_arguments(PARSE_ARGV 1 layer "" "" "ON;LIBRARIES")
  string(REPLACE "/" "_" name ${folder})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp interpreter/${folder}/*.cpp)
  # A layer that lies within this one's folder has been declared already, and keeps its files.
  get_property(taken GLOBAL PROPERTY muster_sources)
  list(REMOVE_ITEM sources "" ${taken})
  set_property(GLOBAL APPEND PROPERTY muster_sources ${sources})
  add_library(muster_${name} STATIC ${sources})
  list(TRANSFORM layer_ON REPLACE "/" "_")
  list(TRANSFORM layer_ON PREPEND muster_)
  target_link_libraries(muster_${name} PUBLIC muster_options ${layer_ON} ${layer_LIBRARIES})
  muster_precompile(muster_${name})
endfunction()
