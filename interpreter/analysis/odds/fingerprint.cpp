#include "analysis/odds/fingerprint.hpp"

#include <algorithm>

namespace muster {

Patch::Patch(std::span<const Word> original, std::span<const Word> changed)
    : words_{static_cast<Word>(changed.size())} {
  for (std::size_t i = 0; i < changed.size(); ++i) {
    if (i < original.size() && original[i] == changed[i]) continue;
    words_.push_back(static_cast<Word>(i));
    words_.push_back(changed[i]);
  }
}

Buffer<Word> Patch::applied_to(Buffer<Word> original) const {
  original.extend_to(static_cast<std::size_t>(words_.front()));
  for (std::size_t i = 1; i < words_.size(); i += 2) original[words_[i]] = words_[i + 1];
  return original;
}

const std::string& Fingerprinter::of(const State& state, const Patch& rows) {
  bytes_.clear();
  add_all(rows.words());
  add_world(state.world);
  add_all(state.limits.entries());
  for (const Word word : {Word{state.clock.turn}, Word{state.clock.phase}, Word{state.over},
                          Word{state.winners_named}, state.winners, state.acted, state.silent}) {
    add(word);
  }
  for (SideId side{0}; side < std::ssize(state.seats); ++side) add(Word{state.is_in_play(side)});
  add_fiber(*state.program, state.fibers.back());
  return bytes_;
}

// Seven bits to a byte, as most words are small.
void Fingerprinter::add(Word word) {
  auto bits = static_cast<std::uint64_t>(word);
  for (; bits >= 0x80; bits >>= 7U) bytes_.push_back(static_cast<char>(bits | 0x80U));
  bytes_.push_back(static_cast<char>(bits));
}

void Fingerprinter::add_all(std::span<const Word> words) {
  add(std::ssize(words));
  for (const Word word : words) add(word);
}

void Fingerprinter::add_unordered(std::vector<Word> words) {
  std::sort(words.begin(), words.end());
  add_all(words);
}

void Fingerprinter::add_world(const World& world) {
  add_all(world.globals);
  for (const Cards& cards : world.decks) {
    add_unordered(cards.stock);
    add_unordered(cards.pile);
  }
  add(std::ssize(world.sightings));
  for (const auto& [key, sighting] : world.sightings) {
    const auto [side, thing, fact] = key;
    for (const Word word : {Word{side}, thing, Word{fact}, Word{sighting.turn}, sighting.value}) add(word);
  }
}

void Fingerprinter::add_fiber(const Program& program, const Fiber& fiber) {
  for (const Word word :
       {static_cast<Word>(fiber.status), Word{fiber.resuming}, fiber.viewer.code(), Word{fiber.automatic}}) {
    add(word);
  }
  if (fiber.status == Fiber::Status::finished) return;
  add_frames(program, fiber);
  add_all(fiber.pushed);
  for (const Word word :
       {fiber.rolling.handful, fiber.rolling.again, fiber.rolling.explosions, fiber.rolling.total})
    add(word);
  add(std::ssize(fiber.requests));
  for (const Request& request : fiber.requests) add_request(request);
  add(std::ssize(fiber.collections));
  for (const Collection& collection : fiber.collections) add_collection(collection);
  add(std::ssize(fiber.children));
  for (const Fiber& child : fiber.children) add_fiber(program, child);
}

void Fingerprinter::add_frames(const Program& program, const Fiber& fiber) {
  add(std::ssize(fiber.frames));
  for (std::size_t i = 0; i < fiber.frames.size(); ++i) {
    const Frame& frame = fiber.frames[i];
    add(frame.function);
    add(frame.pc);
    const auto [known, is_new] = live_.try_emplace(frame.function);
    if (is_new) known->second = live_registers(program.functions[frame.function]);
    // A call's arguments now belong to the frame above.
    const std::size_t end = i + 1 < fiber.frames.size() ? fiber.frames[i + 1].base : fiber.registers.size();
    for (const std::uint16_t live : known->second[frame.pc]) {
      if (frame.base + live < end) add(fiber.registers[frame.base + live]);
    }
  }
}

// The rest of a request follows from the instruction that made it.
void Fingerprinter::add_request(const Request& request) {
  for (const Word word : {request.side.code(), Word{request.replied}, Word{request.defaulted}}) add(word);
  add_all(request.values);
}

void Fingerprinter::add_collection(const Collection& collection) {
  add(collection.offers);
  add(static_cast<Word>(collection.cursor));
  add(std::ssize(collection.orders));
  for (const CollectedOrder& order : collection.orders) {
    for (const Word word :
         {Word{order.order}, Word{order.side}, order.arguments, order.written, Word{order.taken}}) {
      add(word);
    }
  }
}

}  // namespace muster
