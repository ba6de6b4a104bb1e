// The limits that end a runaway rule. Each is far above what a real campaign needs.
#pragma once

#include <cstddef>
#include <cstdint>

namespace muster::limits {

/// Work in one phase or one expression: a few seconds' at most. A step is a short loop round or call, a
/// die, or an item that is searched or copied.
inline constexpr std::int64_t steps = 50'000'000;
/// Work in checking a campaign, which also bounds the bytes that it takes. Raise it whenever more is counted.
inline constexpr std::size_t checking = 500'000'000;
/// Calls and triggers within each other.
inline constexpr std::size_t call_depth = 200;
/// Bodies of one `together` or `independently` loop, and of all that nest in it.
inline constexpr std::size_t bodies = 10'000;
/// Things alive at once, counting links and effects.
inline constexpr std::size_t things = 100'000;
/// Sightings that all the sides hold.
inline constexpr std::size_t sightings = 500'000;
/// Items in a list, bag or map, with those nested in them, and bytes in a text.
inline constexpr std::size_t items = 1'000'000;
/// Words of lists and text made in one phase: 256 MB.
inline constexpr std::size_t arena_words = 32U << 20U;
/// Events that nobody has collected yet.
inline constexpr std::size_t events = 500'000;
inline constexpr std::size_t event_bytes = 64U << 20U;
/// An audience is one bit for each side, in a word that is never `none`.
inline constexpr std::size_t sides = 60;
/// Fields of a record, and resources.
inline constexpr std::size_t record_fields = 64;
/// Fields of a kind, with those that its parents, relations and effects give it.
inline constexpr std::size_t kind_fields = 500;
/// The ancestors of a kind.
inline constexpr int ancestors = 100;
/// Types within each other, and the ancestors of a bot.
inline constexpr int levels = 32;
/// Turns in a game whose calendar is open.
inline constexpr int turns = 100'000;

}  // namespace muster::limits
