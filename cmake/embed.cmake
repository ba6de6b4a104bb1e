# Writes OUT, a C++ file that holds the FILES under their paths from ROOT: see front/web/page_files.hpp.

set(entries "")
foreach(file IN LISTS FILES)
  file(RELATIVE_PATH name ${ROOT} ${file})
  file(READ ${file} bytes HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
  string(APPEND entries "      {\"/${name}\", \"${bytes}\"},\n")
endforeach()
file(WRITE ${OUT} "#include \"front/web/page_files.hpp\"

std::span<const muster::web::PageFile> muster::web::page_files() {
  static const PageFile files[] = {
${entries}  };
  return files;
}
")
