muster_library(sheets muster_engine)
