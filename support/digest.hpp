// Digests that nobody can work back from.
#pragma once

#include <string>
#include <string_view>

namespace muster {

/// In hexadecimal, as `sha256sum` prints it.
std::string sha256(std::string_view bytes);

/// 128 bits of BLAKE2b, in hexadecimal. It is several times quicker on long text.
std::string quick_digest(std::string_view bytes);

/// 128 bits that nobody can predict, in hexadecimal.
std::string random_token();

/// Whether two secrets are the same, in a time that tells nothing of where they differ.
bool is_same_secret(std::string_view a, std::string_view b);

}  // namespace muster
