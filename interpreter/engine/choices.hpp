// What a side may legally say, as far as it knows.
#pragma once

#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "engine/state.hpp"

namespace muster {

/// What a parameter may be or hold: its domain, or else all that its type allows. `earlier` is the
/// form's context and the parameters before this one. Nothing is given for text, for numbers, and for
/// a domain that the viewer cannot work out. An item of a bag comes as often as it may be chosen.
std::optional<std::vector<Word>> candidates(State& state, const Parameter& parameter,
                                            std::span<const Word> earlier, Viewer viewer);

/// The least and the greatest that a number, or each of a list of them, may be. Throws RuleError.
std::pair<Word, Word> bounds_of(State& state, const Parameter& parameter, std::span<const Word> earlier,
                                Viewer viewer);

/// Why the rules would refuse these arguments (context, then parameters) now. Checking stops, and
/// gives no refusal, at the first thing that the viewer cannot see.
std::optional<Refusal> objection(State& state, const Form& form, std::span<const Word> arguments,
                                 Viewer viewer);

/// A value that the parameter's type and domain allow. May throw Unseen.
std::optional<Word> value_at_random(State& state, const Parameter& parameter, std::span<const Word> earlier,
                                    Viewer viewer, Generator& generator);

/// Of items in any order.
Word make_bag(Arena& arena, std::vector<Word> items);

/// Completes `arguments` with legal parameters, chosen one at a time, or fails after a few tries.
bool choose_at_random(State& state, const Form& form, std::vector<Word>& arguments, Viewer viewer,
                      Generator& generator);

}  // namespace muster
