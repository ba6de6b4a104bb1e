// Looking into a game: its whole state, the value of an expression, and how that came about.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "publish/document/document.hpp"
#include "service/context.hpp"
#include "service/response.hpp"
#include "service/value.hpp"
#include "service/visit.hpp"

namespace muster::service {

Response<Document> show_state(Context& context, const Visit& visit);

struct Shown {
  Value value;
  std::string text;  ///< as a player would read it
  std::string type;
};

Response<Shown> show(Context& context, const Visit& visit, const std::string& expression);

/// A modifier of a value; or a change to a field, or a roll or card that led to one.
struct Cause {
  std::optional<int> turn;  ///< for a field
  std::string phase;
  std::string text;
  std::string rule;
};

struct Explained {
  Shown shown;
  std::vector<Cause> causes;
  Table table;  ///< the same, for people
};

Response<Explained> explain(Context& context, const Visit& visit, const std::string& expression);

}  // namespace muster::service
