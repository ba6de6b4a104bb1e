#include "site/site.hpp"

#include <algorithm>

#include "game/play/failures.hpp"
#include "service/internal/link_holders.hpp"
#include "service/internal/wording.hpp"
#include "site/internal/served.hpp"
#include "site/upkeep/clerk.hpp"
#include "support/digest.hpp"

namespace muster::site {
namespace {

/// The exception that is being handled. Only a refusal keeps its words: any other may name a file or a
/// secret.
Failure current_failure(Served& served, Viewer viewer) {
  using Kind = service::Error::Kind;
  const auto breakdown = [](const char* words) { return Failure(Failure::Kind::breakdown, words); };
  const char* const rule_fails =
      "A rule has failed, so nothing was changed. The umpire can see why with `muster advance` or `muster "
      "report`.";
  try {
    throw;
  } catch (const Failure& failure) {
    return failure;
  } catch (const RuleError&) {
    return breakdown(rule_fails);
  } catch (const std::bad_alloc&) {
    return breakdown("The server has run out of memory.");
  } catch (const std::exception&) {
    const service::Error error = service::current_error_for(viewer, nullptr);
    if (error.kind == Kind::request || error.kind == Kind::refused)
      return {Failure::Kind::refused, error.what()};
    if (error.kind == Kind::rules || error.kind == Kind::mistakes) return breakdown(rule_fails);
    if (error.kind == Kind::unsettled)
      return breakdown(
          "This turn no longer comes out as it was stored. The umpire must settle it at the command line.");
    served.log(service::current_error_for(the_public, nullptr).what());
    return breakdown(
        "The game's file cannot be used just now, and nothing was changed. Try again, or tell the umpire.");
  }
}

}  // namespace

struct Site::Parts {
  Served served;
  Clerk clerk{served};
};

std::string Failure::json() const {
  return compact(service::merged({{"error", what()}}, Json::parse(details)));
}

Site::Site(service::Context context, std::string game, SiteOptions options)
    : parts_(new Parts{{std::move(context), std::move(game), std::move(options)}}) {}

Site::~Site() = default;

std::optional<Visitor> Site::admit(const std::string& token) try {
  Served& served = parts_->served;
  served.refresh();
  std::optional<PrivateFile> file = PrivateFile::open(served.config());
  std::optional<Person> holder;
  for (const PrivateLink& link : file ? file->links() : std::vector<PrivateLink>()) {
    if (is_same_secret(link.token, token) && !token.empty()) holder = link.holder;
  }
  if (!holder || std::ranges::count(served.link_holders(), *holder) == 0) return std::nullopt;
  const Role role = holder->side != absent ? Role::player
                    : *holder == Person()  ? Role::umpire
                                           : Role::onlooker;
  return Visitor{role, holder->side, holder->name};
} catch (const std::exception&) {
  throw current_failure(parts_->served, the_public);
}

std::string Site::perform(UseCase use_case, const Visitor& visitor, const Arguments& arguments) try {
  parts_->served.refresh();
  return use_case(parts_->served, Call(visitor, arguments));
} catch (const std::exception&) {
  throw current_failure(parts_->served, Call(visitor, {}).viewer());
}

std::function<void()> Site::tick(std::int64_t now) try {
  parts_->served.refresh();
  return parts_->clerk.tick(now);
} catch (const std::exception&) {
  static_cast<void>(current_failure(parts_->served, the_public));
  return {};
}

}  // namespace muster::site
