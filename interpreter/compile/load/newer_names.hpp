// A club's rules may have taken a name that the bundled library has since come to use. The club keeps it,
// and the library's files are read with another name in its place. Names that were in the first release are
// listed beside each bundled campaign, and to declare one of those again is an error.
#pragma once

#include <set>
#include <string>
#include <string_view>

namespace muster {

inline constexpr std::string_view first_names_file = "first-names.txt";

/// Whether the list, which has a name or title on each line, lacks this one.
bool is_newer(std::string_view name, std::string_view first_names);

/// Rules or data with an underscore after each of these names, in the gaps of texts and comments too.
std::string with_names_moved(std::string_view source, const std::set<std::string>& names);

}  // namespace muster
