# Two ways to parse the heavy headers only once. Parsing them is most of the time that a small file takes.

set(standard_headers algorithm array charconv cmath deque filesystem functional map memory numeric optional set
  span sstream stdexcept string tuple unordered_map variant vector)

# muster_precompiled_header(NAME OPTIONS HEADER...), for the targets that are compiled with those options.
function(muster_precompiled_header name options)
  if(MUSTER_PRECOMPILE)
    file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/precompiled.cpp CONTENT "")
    add_library(${name} OBJECT ${PROJECT_BINARY_DIR}/precompiled.cpp)
    target_link_libraries(${name} PRIVATE ${options})
    list(TRANSFORM standard_headers REPLACE "(.+)" "<\\1>")
    target_precompile_headers(${name} PRIVATE ${standard_headers} <fmt/format.h> <nlohmann/json.hpp> ${ARGN})
  endif()
endfunction()

function(muster_precompile target name)
  if(MUSTER_PRECOMPILE)
    target_precompile_headers(${target} REUSE_FROM ${name})
  endif()
endfunction()

muster_precompiled_header(muster_precompiled muster_options)

# A precompiled header would hide a missing include. A module's contents are seen only where it is included.
if(MUSTER_MODULES)
  find_path(standard_folder string_view PATHS ${CMAKE_CXX_IMPLICIT_INCLUDE_DIRECTORIES} NO_DEFAULT_PATH REQUIRED)
  set(modules "")
  foreach(header IN LISTS standard_headers ITEMS chrono compare iterator limits ranges string_view type_traits utility)
    string(APPEND modules "  module \"${header}\" { header \"${standard_folder}/${header}\" export * }\n")
  endforeach()
  file(CONFIGURE OUTPUT standard.modulemap CONTENT "module standard [system] {\n${modules}}\n")
  target_compile_options(muster_options INTERFACE -fmodules -fno-implicit-module-maps
    -fmodule-map-file=${PROJECT_BINARY_DIR}/standard.modulemap -fmodules-cache-path=${PROJECT_BINARY_DIR}/modules
    "SHELL:-Xclang -fmodules-local-submodule-visibility")
endif()
