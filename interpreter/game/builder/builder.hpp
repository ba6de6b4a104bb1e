// Makes an order, an answer or a condition one choice at a time, from its declaration alone. What comes out
// is an ordinary line of a sheet. Everything is worked out as the speaker, so it tells him no secret.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "engine/state.hpp"
#include "program/limits.hpp"

namespace muster::builder {

struct Task {
  const Form* form = nullptr;
  Viewer speaker = the_public;
  /// Nothing for a question that has not been asked. Nothing can then be judged.
  std::optional<std::vector<Word>> context;
  std::vector<Word> supplied;
  bool is_answer = false;
  int partner = absent;  ///< as an order has it
};

/// What is entered for one parameter: a name or a number, or one for each item of a list or bag.
using Entry = std::vector<std::string>;
using Entries = std::map<std::string, Entry>;  ///< by the parameter's name

inline constexpr std::size_t max_entry_items = 1000;

enum class Control : std::uint8_t {
  choice,
  truth,
  number,
  text,
  ticks,     ///< any of the options, each once, in the order chosen
  counters,  ///< so many of each option
  numbers,   ///< a list of them
  written,   ///< a value of any other type, as a sheet has it
};

struct Option {
  std::string text;
  std::vector<Word> values;  ///< all that go by that name
  int most = 1;
  Word thing = none;
  bool is_certain = true;  ///< if not, the speaker cannot tell whether it is still there
  bool is_legal = true;    ///< whether some way to finish with it was found
  std::string objection;   ///< if not, and if one reason covers it
};

struct Field {
  const Parameter* parameter = nullptr;
  Control control = Control::written;
  std::vector<Option> options;
  std::optional<Word> low;  ///< of a number: the least that seems legal
  std::optional<Word> high;
  bool is_optional = false;
  std::optional<Entry> entry;  ///< what was entered, or else what is assumed; nothing if it must be entered
  std::string problem;
};

struct Built {
  /// An order's go as far as the first choice that is still to be made.
  std::vector<Field> fields;
  std::string line;  ///< with "…" for what is missing
  bool is_complete = false;
  std::string objection;  ///< why the rules would refuse it now
  /// The context and the parameters, if it is complete and the speaker can be sure of them all.
  std::optional<std::vector<Word>> arguments;
};

struct Verdict {
  bool is_legal = true;
  std::string objection;
};

/// One serves one request, and has one allowance of work for it. When that runs out, choices pass for legal.
class Builder {
 public:
  /// The state must be a copy.
  Built build(State& state, const Task& task, const Entries& entries);

  /// Whether there is a legal way to finish, when some parameters have these values.
  Verdict judge(State& state, const Task& task, const std::vector<std::optional<Word>>& values);

 private:
  int checks_left_ = 20'000;
  std::int64_t steps_left_ = limits::steps;
};

/// The line, with "…" for each parameter that is needed and has no text here.
std::string outline_of(const Task& task, const std::map<int, std::string>& texts = {});

}  // namespace muster::builder
