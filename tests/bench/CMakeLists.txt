add_executable(muster_baseline baseline.cpp)
muster_test(bench/baseline Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/baseline_test.py)
