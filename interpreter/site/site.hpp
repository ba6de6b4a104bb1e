// One game as it is served: who holds which link, and what each may read and do. It knows nothing of HTTP.
// It is for one thread, and holds no lock between calls, so every other command goes on working beside it.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>

#include "service/context.hpp"

namespace muster::site {

class Served;
struct Call;

enum class Role : std::uint8_t { player, umpire, onlooker };

/// Whoever holds a link.
struct Visitor {
  Role role = Role::onlooker;
  int side = -1;
  std::string name;
};

/// Its message and its JSON are for the visitor.
struct Failure : std::runtime_error {
  enum class Kind : std::uint8_t {
    malformed,
    refused,
    stale,      ///< it was made from a view that no longer holds
    no_link,    ///< the visitor has just left his seat
    breakdown,  ///< of the rules or the file
  };

  Failure(Kind of_kind, const std::string& message, std::string more_json = "{}")
      : std::runtime_error(message), kind(of_kind), details(std::move(more_json)) {}

  /// An object with `error`, and the details.
  [[nodiscard]] std::string json() const;

  Kind kind;
  std::string details;
};

/// One of those in use_cases.hpp. It gives JSON.
using UseCase = std::string (*)(Served&, const Call&);

/// A use case's arguments: a JSON object, which may be left out, and names and values from an address.
struct Arguments {
  std::string body;
  std::map<std::string, std::string> query;
};

struct SiteOptions {
  std::string mail_password;
  /// Is told what has gone wrong with the file. It is never told a secret of the game.
  std::function<void(const std::string&)> log = [](const std::string&) {};
};

class Site {
 public:
  Site(service::Context context, std::string game, SiteOptions options = {});
  ~Site();
  Site(const Site&) = delete;
  Site& operator=(const Site&) = delete;

  // These two throw only Failure.
  std::optional<Visitor> admit(const std::string& token);
  std::string perform(UseCase use_case, const Visitor& visitor, const Arguments& arguments);

  /// Call it every second or so. It keeps the deadlines, and puts notices in the outbox. If it gives a
  /// function, that sends them; it may be slow, never throws, and may be called on another thread.
  std::function<void()> tick(std::int64_t now);

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace muster::site
