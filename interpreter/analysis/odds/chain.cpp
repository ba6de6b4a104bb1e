#include "analysis/odds/chain.hpp"

#include <algorithm>
#include <limits>
#include <set>

namespace muster {
namespace {

/// The nodes in an order in which an edge leads backwards only within a cycle: Tarjan's strongly
/// connected components, with a stack of our own as chains are long.
std::vector<std::size_t> flow_order(const Chain& chain) {
  constexpr std::size_t unvisited = 0;
  constexpr std::size_t placed = std::numeric_limits<std::size_t>::max();
  struct Visit {
    std::size_t node;
    std::size_t number;
    Chain::value_type::const_iterator edge;
  };
  std::vector<std::size_t> lowest(chain.size(), unvisited);
  std::vector<std::size_t> order;
  std::vector<std::size_t> open;
  std::vector<Visit> path;
  std::size_t visits = 0;
  const auto enter = [&](std::size_t node) {
    lowest[node] = ++visits;
    open.push_back(node);
    path.push_back({node, visits, chain[node].begin()});
  };
  for (enter(0); !path.empty();) {
    Visit& visit = path.back();
    if (visit.edge == chain[visit.node].end()) {
      const bool is_root = lowest[visit.node] == visit.number;
      while (is_root && lowest[visit.node] != placed) {
        lowest[open.back()] = placed;
        order.push_back(open.back());
        open.pop_back();
      }
      path.pop_back();
    } else if (const std::size_t next = visit.edge->first; lowest[next] == unvisited) {
      enter(next);
    } else {
      lowest[visit.node] = std::min(lowest[visit.node], lowest[next]);
      ++visit.edge;
    }
  }
  std::reverse(order.begin(), order.end());
  return order;
}

/// Takes nodes out one at a time, handing on each one's share and the edges that led to it.
class Elimination {
 public:
  explicit Elimination(Chain chain) : chain_(std::move(chain)), sources_(chain_.size()) {
    for (std::size_t node = 0; node < chain_.size(); ++node) {
      for (const auto& edge : chain_[node]) sources_[edge.first].insert(node);
    }
  }

  Absorption solve(std::size_t effort) {
    Absorption result{.at = std::vector<mpq_class>(chain_.size())};
    result.at[0] = 1;
    const std::vector<std::size_t> order = flow_order(chain_);
    const std::size_t never = add_node(result);
    for (const std::size_t node : order) {
      if (chain_[node].empty()) continue;
      if (work_ <= effort) eliminate(node, never, result.at);
      result.at[node] = 0;
    }
    result.endless = result.at[never];
    result.at.pop_back();
    return result;
  }

 private:
  std::size_t add_node(Absorption& result) {
    chain_.emplace_back();
    sources_.emplace_back();
    result.at.emplace_back();
    return chain_.size() - 1;
  }

  void eliminate(std::size_t node, std::size_t never, std::vector<mpq_class>& shares) {
    auto onward = std::move(chain_[node]);
    if (const auto loop = onward.extract(node)) {
      for (auto& edge : onward) edge.second /= 1 - loop.mapped();
      if (onward.empty()) onward[never] = 1;
      sources_[node].erase(node);
    }
    for (const auto& [next, chance] : onward) {
      shares[next] += shares[node] * chance;
      sources_[next].erase(node);
    }
    for (const std::size_t source : sources_[node]) {
      const auto arrival = chain_[source].extract(node);
      for (const auto& [next, chance] : onward) {
        mpq_class& direct = chain_[source][next];
        direct += arrival.mapped() * chance;
        sources_[next].insert(source);
        work_ += mpz_size(direct.get_den_mpz_t());
      }
    }
  }

  Chain chain_;
  std::vector<std::set<std::size_t>> sources_;
  std::size_t work_ = 0;
};

}  // namespace

Absorption absorb(Chain chain, std::size_t effort) { return Elimination(std::move(chain)).solve(effort); }

}  // namespace muster
