muster_library(report muster_game nlohmann_json::nlohmann_json)
