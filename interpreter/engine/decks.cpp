#include "engine/decks.hpp"

#include <fmt/core.h>

#include "engine/machine/machine.hpp"
#include "engine/words/describe.hpp"

namespace muster {
namespace {

constexpr Word most_counted = 10'000;

RuleError too_many(const Deck& deck) {
  return RuleError(fmt::format("{} may have 0 or more copies of each card, and at most {} in all", deck.name,
                               most_counted));
}

}  // namespace

Word copies_of(State& state, const Deck& deck, Word card) {
  if (deck.copies == absent) return 1;
  const Word copies = evaluate(state, deck.copies, std::vector{deck.owner, card});
  if (copies < 0 || copies > most_counted) throw too_many(deck);
  return copies;
}

void fill_deck(State& state, DeckId deck) {
  const Deck& declared = state.program->decks[deck];
  std::vector<Word> cards;
  if (declared.owners == absent || state.world.exists(declared.owner))
    cards = state.world.members(declared.kind);
  if (declared.holds != absent) {
    std::erase_if(cards, [&](Word card) {
      return evaluate(state, declared.holds, std::vector{declared.owner, card}) == 0;
    });
  }
  std::vector<Word> stock;
  for (const Word card : cards) {
    stock.insert(stock.end(), copies_of(state, declared, card), card);
    if (declared.copies != absent && std::ssize(stock) > most_counted) throw too_many(declared);
  }
  state.world.decks[deck] = {.stock = std::move(stock)};
}

DeckId copy_of_deck(State& state, DeckId deck, Word owner) {
  const Program& program = *state.program;
  state.spend(std::ssize(program.decks) / 8);
  for (const DeckId copy : program.decks.ids()) {
    if (program.decks[copy].original == deck && program.decks[copy].owner == owner) return copy;
  }
  throw RuleError(fmt::format("{} has no {}, as only the things in the data have one",
                              name_of(state, owner, the_umpire), program.decks[deck].name));
}

}  // namespace muster
