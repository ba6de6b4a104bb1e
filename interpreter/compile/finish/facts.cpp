#include "compile/finish/facts.hpp"

#include <set>
#include <string>
#include <utility>

namespace muster {

void declare_unnamed_facts(Compilation& compilation) {
  Program& program = compilation.program;
  program.named_facts = program.facts.size();
  std::set<std::pair<FieldId, std::string>> declared;
  for (const Fact& fact : program.facts) declared.emplace(fact.field, fact.name);
  const auto add = [&](Fact fact) {
    if (declared.emplace(fact.field, fact.name).second) program.facts.push_back(std::move(fact));
  };
  for (const FieldId field : program.fields.ids())
    add({program.fields[field].name, field, program.fields[field].type, program.fields[field].called});
  for (const Routine& routine : compilation.routines()) {
    // A bot's own value, or one that was replaced, is not what its name means to a decree.
    const Symbol* symbol = compilation.symbols().find(routine.syntax.name(), Symbol::Kind::routine);
    if (symbol == nullptr || &compilation.routines()[symbol->index] != &routine) continue;
    if (routine.pure && routine.parameters.size() == 1 && routine.parameters.front().type->is(Tag::thing))
      add({routine.syntax.name(), absent, program.functions[routine.function].result,
           routine.syntax.called()});
  }
}

}  // namespace muster
