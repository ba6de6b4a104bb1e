// The three encodings that are read, and writing a guessed one back.
#include "support/encoding.hpp"

#include "tests/support/catch.hpp"

using namespace muster;
using namespace std::string_literals;

TEST_CASE("Only what is neither UTF-8 nor UTF-16 is taken for Windows-1252") {
  CHECK(encoding_of("") == Encoding::utf8);
  CHECK(encoding_of("Zürich") == Encoding::utf8);
  CHECK(encoding_of("\xFF\xFEZ\0"s) == Encoding::utf16_little);
  CHECK(encoding_of("\xFE\xFF\0Z"s) == Encoding::utf16_big);
  CHECK(encoding_of("Z\0\xFC\0"s) == Encoding::utf16_little);
  CHECK(encoding_of("Z\xFCrich") == Encoding::windows_1252);
}

TEST_CASE("What has no character is replaced, and the rest is read") {
  CHECK(convert_to_utf8("\x80\x81\x9F\xFF") == "€\uFFFDŸÿ");
  CHECK(convert_to_utf8("A\0\x00\xDCZ\0\x3D\xD8Z\0"s) == "A\uFFFDZ\uFFFDZ");
  CHECK(convert_to_utf8("A\0Z\0!"s) == "AZ");
}

TEST_CASE("A byte that is pasted into UTF-8 respells nothing else") {
  CHECK(convert_to_utf8("\x93Zürich\x94") == "“Zürich”");
}

TEST_CASE("Text goes back into the bytes that it came from, or not at all") {
  const std::string cyrillic = "#  \xD0\xE8\xEC \x81\n";  // "Рим Ѓ" in Windows-1251
  CHECK(with_original_bytes("# Ðèì \uFFFD\n", cyrillic) == "# \xD0\xE8\xEC \x81\n");
  CHECK_FALSE(with_original_bytes("# Ðèì\n", cyrillic));
  CHECK_FALSE(with_original_bytes("# Ðè \uFFFD\n", cyrillic));
  CHECK_FALSE(with_original_bytes("# Ðèì \uFFFD é\n", cyrillic));
}
