file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/main[.]cpp$")
add_library(muster_cli STATIC ${sources})
target_link_libraries(muster_cli PRIVATE muster_analysis muster_report muster_lsp CLI11::CLI11
                                         nlohmann_json::nlohmann_json PkgConfig::libedit
                                 PUBLIC muster_options)

add_executable(muster main.cpp)
target_link_libraries(muster PRIVATE muster_cli)
set_target_properties(muster PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

set(library ${CMAKE_INSTALL_FULL_DATADIR}/muster/campaigns)
file(RELATIVE_PATH library_from_bin ${CMAKE_INSTALL_FULL_BINDIR} ${library})
target_compile_definitions(muster_cli PRIVATE
  MUSTER_VERSION="${PROJECT_VERSION}"
  MUSTER_LIBRARY_FROM_BIN="${library_from_bin}"
  MUSTER_INSTALLED_LIBRARY="${library}"
  MUSTER_SOURCE_LIBRARY="${PROJECT_SOURCE_DIR}/campaigns")
