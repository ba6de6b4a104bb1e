muster_library(grammar taocpp::pegtl PkgConfig::utf8proc)
