#include "game/store/long_words.hpp"

#include <algorithm>

#include "support/digest.hpp"

namespace muster::games {
namespace {

constexpr std::size_t shortest_long_word = 4096;
/// A word that begins so is kept apart whatever its length, so that none can pass for a digest.
constexpr char digest_sign = '\x01';

template <class Change>
std::string with_each_word(std::string_view text, const Change& change) {
  std::string changed;
  while (!text.empty()) {
    const std::size_t end = std::min(text.find_first_of(" \n"), text.size());
    change(text.substr(0, end), changed);
    changed += text.substr(end, 1);
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return changed;
}

}  // namespace

std::string without_long_words(Database& database, std::string_view text) {
  return with_each_word(text, [&](std::string_view word, std::string& stored) {
    if (word.size() < shortest_long_word && !word.starts_with(digest_sign)) {
      stored += word;
      return;
    }
    const std::string digest = quick_digest(word);
    database.execute("INSERT OR IGNORE INTO long_words VALUES (?, ?)", {digest, std::string(word)});
    stored += digest_sign + digest;
  });
}

std::string with_long_words(Database& database, std::string stored) {
  if (stored.find(digest_sign) == std::string::npos) return stored;
  Statement query(database, "SELECT word FROM long_words WHERE digest = ?");
  return with_each_word(stored, [&](std::string_view word, std::string& text) {
    // In an earlier format, such a word stood for itself.
    const std::string digest(word.starts_with(digest_sign) ? word.substr(1) : "");
    if (digest.empty() || !query.with({digest}).next()) {
      text += word;
      return;
    }
    const std::string whole = query.text(0);
    if (quick_digest(whole) != digest) database.damaged("a picture in its rules is altered");
    text += whole;
  });
}

}  // namespace muster::games
