# One libFuzzer program for each NAME_fuzzer.cpp, with every library instrumented and sanitized.
option(MUSTER_FUZZ "Build the fuzzers (needs Clang)" OFF)
if(NOT MUSTER_FUZZ)
  return()
endif()
set(MUSTER_FUZZ_SECONDS 15 CACHE STRING "How long CTest runs each fuzzer")

target_compile_options(muster_options INTERFACE -fsanitize=fuzzer-no-link,address,undefined
                                                -fno-sanitize-recover=undefined)
target_link_options(muster_options INTERFACE -fsanitize=address,undefined)

set(libraries compile sheets game)
list(TRANSFORM libraries PREPEND muster_)

file(GLOB sources CONFIGURE_DEPENDS *_fuzzer.cpp)
foreach(source IN LISTS sources)
  string(REGEX REPLACE ".*/(.*)_fuzzer[.]cpp" "\\1" name ${source})
  add_executable(muster_fuzz_${name} ${source})
  target_link_libraries(muster_fuzz_${name} PRIVATE ${libraries})
  target_link_options(muster_fuzz_${name} PRIVATE -fsanitize=fuzzer)
  target_compile_definitions(muster_fuzz_${name} PRIVATE MUSTER_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  # New inputs and findings go to the first folder; our own files, in the others, are the seeds.
  set(corpus ${CMAKE_CURRENT_BINARY_DIR}/${name}-corpus)
  file(MAKE_DIRECTORY ${corpus})
  math(EXPR allowed "${MUSTER_FUZZ_SECONDS} + 600")
  muster_test(fuzz/${name} muster_fuzz_${name} -max_total_time=${MUSTER_FUZZ_SECONDS} -max_len=8192 -timeout=20
              -artifact_prefix=${corpus}- ${corpus} campaigns tests/language tests/unit/outposts)
  set_tests_properties(fuzz/${name} PROPERTIES TIMEOUT ${allowed})
endforeach()
