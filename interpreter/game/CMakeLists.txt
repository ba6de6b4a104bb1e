muster_library(game muster_sheets muster_compile SQLite::SQLite3 nlohmann_json::nlohmann_json)
