// The files of pages/, which cmake/embed.cmake compiles into the program.
#pragma once

#include <span>
#include <string_view>

namespace muster::web {

struct PageFile {
  std::string_view path;  ///< "/main.js"
  std::string_view bytes;
};

std::span<const PageFile> page_files();

}  // namespace muster::web
