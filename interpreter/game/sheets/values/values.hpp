// A phrase to a value of a given type, as one speaker.
#pragma once

#include <map>
#include <optional>

#include "game/sheets/reader.hpp"
#include "game/sheets/values/effort.hpp"
#include "game/sheets/values/scalars.hpp"

namespace muster::sheets {

/// When a text is read decides what becomes of a name whose thing the speaker cannot be sure of.
enum class Moment : std::uint8_t {
  ahead,    ///< before it runs: such a name is good, and has no value yet
  running,  ///< it is an order being carried out, which finds out
  now,      ///< it is an answer: only what is seen, or offered, can be named
};

/// What a parameter may be or hold, if that is known. It settles which of several names is meant;
/// whether a value is legal is for the rules' own check to say.
using Domain = std::optional<std::vector<Word>>;

/// It remembers names and domains, so the state must not change while it lives.
class ValueReader {
 public:
  ValueReader(State& state, Viewer viewer, Moment moment, Effort& effort)
      : state_(state), viewer_(viewer), moment_(moment), effort_(effort) {}

  Parsed read(Phrase phrase, const Type* type, const Domain& domain = {});
  /// `earlier` is the form's context and the parameters before this one, or nothing if not all are known.
  Parsed read(Phrase phrase, const Parameter& parameter, const std::optional<std::vector<Word>>& earlier);
  /// A pure function's result, or nothing if the speaker cannot work it out.
  std::optional<Word> call(FunctionId function, std::span<const Word> arguments);

  /// Of a kind or an enum.
  NameIndex& names_of(const Type* type);
  const Domain& domain_of(const Parameter& parameter, const std::vector<Word>& earlier);

  /// Lets later lines use the name of something that is still to be created.
  void promise(const NewName& name);
  /// Takes back all but the first promises.
  void keep_promises(std::size_t count);
  [[nodiscard]] const std::vector<NewName>& promised() const { return promised_; }

  [[nodiscard]] State& state() const { return state_; }
  [[nodiscard]] Effort& effort() const { return effort_; }
  [[nodiscard]] Viewer viewer() const { return viewer_; }
  [[nodiscard]] Moment moment() const { return moment_; }

 private:
  using Counts = std::map<Word, Word>;

  Parsed one_of(Phrase phrase, std::span<const Nameable> among, std::string_view what);
  Parsed named(Phrase phrase, const Type* type, const Domain& domain);
  Parsed new_name(Phrase phrase, KindId kind);
  Parsed record(Phrase phrase, const Record& declared);

  // In collections.cpp.
  Parsed list(Phrase phrase, const Type* type, const Domain& domain);
  Parsed bag(Phrase phrase, const Type* type, const Domain& domain);
  Parsed map(Phrase phrase, const Type* type);
  Parsed cost(Phrase phrase);
  Parsed some(Phrase phrase, const Parameter& parameter, const Domain& domain, std::vector<Word> earlier);
  Parsed stored(Parsed parsed, std::span<const Word> items);

  State& state_;
  Viewer viewer_;
  Moment moment_;
  Effort& effort_;
  std::vector<NewName> promised_;
  std::map<std::pair<Tag, int>, NameIndex> names_;
  std::map<const Parameter*, std::map<std::vector<Word>, Domain>> domains_;  ///< by the earlier arguments
};

}  // namespace muster::sheets
