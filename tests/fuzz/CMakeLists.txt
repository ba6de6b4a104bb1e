# One libFuzzer program for each NAME_fuzzer.cpp. Every build compiles them, so that they are linted and
# cannot rot, but only the `sanitize` preset links and runs them.
option(MUSTER_FUZZ "Build the fuzzers (needs Clang)" OFF)
if(MUSTER_FUZZ)
  # Tracing every comparison would slow the ordinary tests too; the fuzzers get a dictionary instead.
  target_compile_options(muster_options INTERFACE -fsanitize=fuzzer-no-link
                                                  -fno-sanitize-coverage=trace-cmp,stack-depth,indirect-calls)
endif()

file(GLOB sources CONFIGURE_DEPENDS *_fuzzer.cpp)
foreach(source IN LISTS sources)
  string(REGEX REPLACE ".*/(.*)_fuzzer[.]cpp" "\\1" name ${source})
  if(MUSTER_FUZZ)
    add_executable(muster_fuzz_${name} ${source})
    muster_precompile(muster_fuzz_${name} muster_precompiled)
    target_link_options(muster_fuzz_${name} PRIVATE -fsanitize=fuzzer)
    # With a fixed seed, so that a failure comes from the change under test and not from luck.
    muster_test(fuzz/${name} Python3::Interpreter tests/fuzz/fuzz.py ${PROJECT_BINARY_DIR} ${name} 10 -seed=1)
  else()
    add_library(muster_fuzz_${name} OBJECT ${source})
    target_compile_options(muster_fuzz_${name} PRIVATE -O0)
  endif()
  if(name STREQUAL mail)
    target_link_libraries(muster_fuzz_mail PRIVATE muster_mail)
  elseif(name STREQUAL request)
    target_link_libraries(muster_fuzz_request PRIVATE muster_front_web)
  else()
    target_link_libraries(muster_fuzz_${name} PRIVATE muster_analysis muster_publish muster_game_transcript)
  endif()
  target_compile_definitions(muster_fuzz_${name} PRIVATE MUSTER_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
endforeach()
