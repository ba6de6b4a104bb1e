muster_library(analysis muster_game PkgConfig::gmp Threads::Threads)
