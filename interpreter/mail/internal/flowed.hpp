// Plain text whose long lines the sender's program has folded: format=flowed, of RFC 3676.
#pragma once

#include <string>
#include <string_view>

namespace muster::mail {

/// The lines as they were typed. A quoted one begins with its '>' marks and a space.
std::string unflowed(std::string_view text, bool deletes_space);

}  // namespace muster::mail
