#include "compile/core/symbols.hpp"

#include <algorithm>

#include "compile/core/compilation.hpp"

namespace muster {

void Symbols::define(Compilation& compilation, const std::string& name, Symbol symbol) {
  compilation.refer(symbol.span, symbol);
  meanings_[name].push_back(std::move(symbol));
}

const std::vector<Symbol>& Symbols::meanings(const std::string& name) const {
  static const std::vector<Symbol> no_meaning;
  const auto found = meanings_.find(name);
  return found == meanings_.end() ? no_meaning : found->second;
}

const Symbol* Symbols::find(const std::string& name, Symbol::Kind kind) const {
  for (const Symbol& symbol : meanings(name)) {
    if (symbol.kind == kind) return &symbol;
  }
  return nullptr;
}

std::vector<std::string> Symbols::names() const {
  std::vector<std::string> all;
  all.reserve(meanings_.size());
  for (const auto& entry : meanings_) all.push_back(entry.first);
  std::ranges::sort(all);
  return all;
}

}  // namespace muster
