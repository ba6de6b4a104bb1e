file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_executable(muster ${sources})
set_target_properties(muster PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(muster PRIVATE muster_compile CLI11::CLI11 nlohmann_json::nlohmann_json PkgConfig::libedit)
# Add a library here once your command file needs it.
target_link_libraries(muster PRIVATE)

set(library ${CMAKE_INSTALL_FULL_DATADIR}/muster/campaigns)
file(RELATIVE_PATH library_from_bin ${CMAKE_INSTALL_FULL_BINDIR} ${library})
target_compile_definitions(muster PRIVATE
  MUSTER_VERSION="${PROJECT_VERSION}"
  MUSTER_LIBRARY_FROM_BIN="${library_from_bin}"
  MUSTER_INSTALLED_LIBRARY="${library}"
  MUSTER_SOURCE_LIBRARY="${PROJECT_SOURCE_DIR}/campaigns")
