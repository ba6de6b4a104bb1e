#include "engine/decks.hpp"

#include <fmt/core.h>

#include "engine/machine/machine.hpp"
#include "engine/words/describe.hpp"

namespace muster {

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
  state.world.decks[deck] = {.stock = std::move(cards)};
}

DeckId deck_of(State& state, DeckId deck, Word owner) {
  const Program& program = *state.program;
  if (program.decks[deck].owners == absent) return deck;
  state.spend(std::ssize(program.decks) / 8);
  for (const DeckId copy : program.decks.ids()) {
    if (program.decks[copy].original == deck && program.decks[copy].owner == owner) return copy;
  }
  throw RuleError(fmt::format("{} has no {}, as only the things in the data have one",
                              name_of(state, owner, the_umpire), program.decks[deck].name));
}

}  // namespace muster
