// How a use case fails. Everything in an Error is already worded for the reader of the request.
#pragma once

#include <stdexcept>
#include <string>

#include "game/play/error.hpp"
#include "service/response.hpp"

namespace muster::service {

struct Error : std::runtime_error {
  using Kind = GameError::Kind;

  explicit Error(const std::string& message, std::string what_to_do = {}, Kind of_kind = Kind::request)
      : std::runtime_error(message), kind(of_kind), hint(std::move(what_to_do)) {}
  /// `what` is then the problems, rendered.
  Error(Kind of_kind, Problems found);

  Kind kind;
  std::string hint;
  Problems problems;         ///< empty unless it lies in the rules
  Warnings warnings;         ///< those that came before it
  bool is_withheld = false;  ///< the umpire would be told more
};

}  // namespace muster::service
