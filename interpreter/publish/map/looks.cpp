#include "publish/map/looks.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <span>

#include "grammar/ast/turn.hpp"
#include "publish/document/palette.hpp"
#include "publish/document/words.hpp"

namespace muster {
namespace {

struct Term {
  std::string_view word;
  std::string_view name;  ///< in the legend
};

/// In the order of the enum.
template <class Kind>
const std::vector<Term> terms;
template <>
const std::vector<Term> terms<MapGround> = {{"point"},  {"land"},   {"sea"}, {"hex"},
                                            {"square"}, {"pointy"}, {"wild"}};
template <>
const std::vector<Term> terms<MapMarker> = {
    {}, {"town", "Town"}, {"city", "City"}, {"capital", "Capital"}, {"port", "Port"}, {"fort", "Fort"}};
template <>
const std::vector<Term> terms<MapTerrain> = {
    {"open"},           {"mountain", "Mountains"}, {"forest", "Forest"}, {"desert", "Desert"},
    {"marsh", "Marsh"}, {"water", "Water"},        {"hill", "Hills"},    {"grass", "Grassland"}};
template <>
const std::vector<Term> terms<LineStyle> = {{"plain"},
                                            {"road", "Road"},
                                            {"track", "Track"},
                                            {"sea", "By sea"},
                                            {"mountain", "Mountain road"},
                                            {"river", "River"},
                                            {"border", "A way across"},
                                            {"ridge", "Ridge"},
                                            {"wall", "Wall"},
                                            {"barrier", "No way across"}};
template <>
const std::vector<Term> terms<MapSign> = {
    {"flag", "Marked"}, {"battle", "Battle"}, {"siege", "Siege"}, {"move", "Move"}, {"retreat", "Retreat"}};
template <>
const std::vector<Term> terms<CounterShape> = {{}, {"ship", "Afloat"}, {"garrison", "Behind walls"}};

/// Other words for the commonest ground, as if every map had them in its key.
const std::vector<Term> usual_key = {{"Mountains", "mountain"}, {"Hills", "hill"},  {"Wood", "forest"},
                                     {"Woods", "forest"},       {"Swamp", "marsh"}, {"Lake", "water"},
                                     {"Steppe", "grass"},       {"Clear", "open"},  {"Plains", "open"}};

template <class Kind>
std::optional<Kind> kind_named(const std::string& word) {
  const auto found = std::ranges::find(terms<Kind>, word, &Term::word);
  return found == terms<Kind>.end() ? std::nullopt
                                    : std::optional(static_cast<Kind>(found - terms<Kind>.begin()));
}

std::vector<std::string> words_of_every_map() {
  std::vector<std::string> words;
  for (const auto* sort : {&terms<MapGround>, &terms<MapMarker>, &terms<MapTerrain>, &terms<LineStyle>,
                           &terms<MapSign>, &terms<CounterShape>}) {
    for (const Term& term : *sort) {
      if (!term.word.empty()) words.emplace_back(term.word);
    }
  }
  return words;
}

}  // namespace

std::string squeezed(std::string_view name) {
  std::string key = fold_text(name);
  std::erase_if(key, [](char c) { return std::string_view(" _-'.").find(c) != std::string_view::npos; });
  return key;
}

MapVocabulary::MapVocabulary(const RuleSet& rules, Diagnostics& warnings) : warnings_(warnings) {
  for (const std::string& word : words_of_every_map()) known_[word] = {{word}};
  for (const Term& term : usual_key)
    known_[squeezed(term.word)] = {{std::string(term.name)}, std::string(term.word)};
  for (const Declaration& declaration : rules.declarations) {
    const std::optional key = ast::as<ast::MapKey>(declaration.node);
    if (!key) continue;
    for (const ast::Pair entry : key->entries())
      define(entry.key().text, entry.value().text, entry.value().span);
  }
}

void MapVocabulary::define(const std::string& name, const std::string& look, Span where) {
  static const std::vector<std::string> words = words_of_every_map();
  Meaning meaning{.name = capitalised(on_one_line(name))};
  for (const std::string& word : split_at(fold_text(look), ' ')) {
    if (std::ranges::count(words, word) > 0) {
      meaning.words.push_back(word);
    } else if (const std::optional<std::string> colour = colour_named(word)) {
      meaning.colour = *colour;
    } else {
      warnings_.warning(where, fmt::format("the map cannot draw \"{}\"", word),
                        after_lead(did_you_mean(word, words),
                                   R"(Give one of its own signs, a colour, or both, as "forest #9bc080".)"));
    }
  }
  // A colour for one of the map's own words leaves its sign as it was.
  if (meaning.words.empty() && known_.contains(squeezed(name))) meaning.words = known_[squeezed(name)].words;
  known_[squeezed(name)] = std::move(meaning);
}

std::vector<MapVocabulary::Meaning> MapVocabulary::meanings_in(const std::string& text, Span where) {
  constexpr std::size_t longest_phrase = 6;
  const std::vector<std::string> words = split_at(text, ' ');
  std::vector<Meaning> meanings;
  for (std::size_t first = 0; first < words.size();) {
    auto found = known_.end();
    std::size_t length = 1;
    std::string phrase;
    for (std::size_t taken = 1; taken <= std::min(longest_phrase, words.size() - first); ++taken) {
      phrase += squeezed(words[first + taken - 1]);
      if (known_.contains(phrase)) std::tie(found, length) = std::pair{known_.find(phrase), taken};
    }
    if (found != known_.end()) {
      meanings.push_back(found->second);
    } else if (!warnings_.is_full()) {
      std::vector<std::string> candidates;
      for (const auto& [word, meaning] : known_)
        candidates.push_back(meaning.name.empty() ? word : meaning.name);
      warnings_.warning(
          where, fmt::format("the map does not know the word \"{}\"", words[first]),
          after_lead(did_you_mean(words[first], candidates),
                     fmt::format(R"(Say how it looks with `map key {{ "{}": "…" }}`. Between those )"
                                 "quotes put a sign or a colour, or nothing to leave it off the map.",
                                 words[first])));
    }
    first += length;
  }
  return meanings;
}

template <class Kind>
Look<Kind> MapVocabulary::look_among(const std::vector<Meaning>& meanings, bool takes_the_rest) {
  Look<Kind> look;
  for (const Meaning& meaning : meanings) {
    if (takes_the_rest && meaning.words.empty() && !meaning.colour.empty())
      look = {look.kind, meaning.name, meaning.colour};
    for (const std::string& word : meaning.words) {
      const std::optional<Kind> kind = kind_named<Kind>(word);
      if (!kind) continue;
      const std::string_view name = terms<Kind>[static_cast<std::size_t>(*kind)].name;
      look = {*kind, meaning.name.empty() ? std::string(name) : meaning.name, meaning.colour};
    }
  }
  return look;
}

PlaceLook MapVocabulary::place(const std::string& text, Span where) {
  const std::vector<Meaning> meanings = meanings_in(text, where);
  PlaceLook look{.marker = look_among<MapMarker>(meanings, false),
                 .terrain = look_among<MapTerrain>(meanings, true)};
  for (const Meaning& meaning : meanings) {
    for (const std::string& word : meaning.words) {
      if (const auto ground = kind_named<MapGround>(word)) look.ground = ground;
    }
  }
  return look;
}

Look<LineStyle> MapVocabulary::line(const std::string& text, Span where) {
  return look_among<LineStyle>(meanings_in(text, where), true);
}

Look<CounterShape> MapVocabulary::counter(const std::string& text, Span where) {
  return look_among<CounterShape>(meanings_in(text, where), false);
}

Look<MapSign> MapVocabulary::sign(const std::string& text, Span where) {
  Look<MapSign> look = look_among<MapSign>(meanings_in(text, where), true);
  if (look.name.empty()) look.name = capitalised(on_one_line(text));
  return look;
}

}  // namespace muster
