# How all of Muster's own code is compiled.
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

add_library(muster_options INTERFACE)
cmake_path(GET CMAKE_CURRENT_LIST_DIR PARENT_PATH root)
target_include_directories(muster_options INTERFACE ${root} ${root}/interpreter)
target_compile_options(muster_options INTERFACE -Wall -Wextra -Wshadow -Wno-missing-field-initializers)
# Results must be the same on processors that can fuse a multiplication with an addition.
target_compile_options(muster_options INTERFACE -ffp-contract=off)
if(MUSTER_WERROR)
  # Clang finds deprecations inside libstdc++ 12 itself.
  target_compile_options(muster_options INTERFACE -Werror $<$<CXX_COMPILER_ID:Clang>:-Wno-deprecated-declarations>)
endif()
