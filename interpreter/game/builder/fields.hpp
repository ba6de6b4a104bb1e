// One parameter as a field: what it may be, and what an entry in it stands for.
#pragma once

#include "game/builder/builder.hpp"

namespace muster::builder {

/// What a player is told that the parameter is.
std::string label_of(const Program& program, const Form& form, const Parameter& parameter);

/// What it may be or hold. A question's domains are shown to whoever answers it.
std::optional<std::vector<Word>> pool_of(State& state, const Task& task, const Parameter& parameter,
                                         std::span<const Word> earlier);

/// The things of that type that the speaker has sighted and does not see.
std::vector<Option> only_sighted(State& state, const Type* type, Viewer speaker);

struct Range {
  std::optional<Word> low;
  std::optional<Word> high;
};

// In these two, `earlier` is null if the arguments that the parameter reads are not known.
Range range_of(State& state, const Task& task, const Parameter& parameter, const std::vector<Word>* earlier);
/// With no entry, and with nothing judged.
Field blank_field(State& state, const Task& task, const Parameter& parameter,
                  const std::vector<Word>* earlier);

/// A list or a bag.
Word collection_of(State& state, const Type* type, std::vector<Word> items);

struct Filled {
  std::optional<Word> value;  ///< nothing if the speaker cannot be sure of it
  std::string text;
  std::string quoted;  ///< the same, with its names in quotation marks
  std::string problem;
};

Filled read_entry(State& state, const Task& task, const Field& field, const Entry& entry);
Entry entry_for(State& state, const Task& task, const Field& field, Word value);

}  // namespace muster::builder
