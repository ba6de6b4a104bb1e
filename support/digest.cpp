#include "support/digest.hpp"

#include <sodium.h>

#include <array>
#include <stdexcept>

namespace muster {
namespace {

template <std::size_t size>
std::string in_hexadecimal(const std::array<unsigned char, size>& bytes) {
  std::array<char, 2 * size + 1> text{};
  return sodium_bin2hex(text.data(), text.size(), bytes.data(), size);
}

void start_sodium() {
  if (sodium_init() < 0) throw std::runtime_error("libsodium cannot start");
}

}  // namespace

std::string sha256(std::string_view bytes) {
  start_sodium();
  std::array<unsigned char, crypto_hash_sha256_BYTES> digest{};
  crypto_hash_sha256(digest.data(), reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size());
  return in_hexadecimal(digest);
}

std::string quick_digest(std::string_view bytes) {
  start_sodium();
  std::array<unsigned char, crypto_generichash_BYTES_MIN> digest{};
  crypto_generichash(digest.data(), digest.size(), reinterpret_cast<const unsigned char*>(bytes.data()),
                     bytes.size(), nullptr, 0);
  return in_hexadecimal(digest);
}

std::string random_token() {
  start_sodium();
  std::array<unsigned char, 16> bytes{};
  randombytes_buf(bytes.data(), bytes.size());
  return in_hexadecimal(bytes);
}

bool is_same_secret(std::string_view a, std::string_view b) {
  return a.size() == b.size() && sodium_memcmp(a.data(), b.data(), a.size()) == 0;
}

}  // namespace muster
