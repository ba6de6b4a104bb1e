muster_library(lsp muster_compile nlohmann_json::nlohmann_json)
