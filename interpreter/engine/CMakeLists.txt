muster_library(engine muster_program)
set_source_files_properties(machine.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)  # keeps the natives out of its hot loop
