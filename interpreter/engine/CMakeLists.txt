muster_library(engine muster_program)
