// Digests that nobody can work back from.
#pragma once

#include <string>
#include <string_view>

namespace muster {

/// In hexadecimal, as `sha256sum` prints it.
std::string sha256(std::string_view bytes);

/// 128 bits that nobody can predict, in hexadecimal.
std::string random_token();

}  // namespace muster
