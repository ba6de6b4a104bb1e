#include "front/cli/requests.hpp"

#include "support/platform/process.hpp"

namespace muster {

service::Reader reader_of(const Arguments& arguments) {
  arguments.refuse_both("--as", "--public");
  if (arguments.has("--as")) return service::SideName{arguments.text("--as")};
  return arguments.has("--public") ? the_public : the_umpire;
}

service::Visit visit_of(const Arguments& arguments) {
  return {arguments.text("GAME"), reader_of(arguments), arguments.has("--full-errors"), true,
          !arguments.has("--as") && !arguments.has("--public")};
}

service::CampaignChoice campaign_of(const Arguments& arguments) {
  return {arguments.text("CAMPAIGN"), arguments.texts("--with")};
}

service::BotGame bot_game_of(const Arguments& arguments) {
  return {arguments.number("--players", 1), arguments.texts("--bot"), arguments.texts("--set")};
}

unsigned jobs_of(const Arguments& arguments) {
  constexpr int max_jobs = 1024;
  const std::optional<int> jobs = arguments.number("--jobs", 1, max_jobs);
  return jobs ? static_cast<unsigned>(*jobs) : platform::core_count();
}

void refuse_changed_rules(const Arguments& arguments) {
  for (const std::string option : {"--with", "--set", "--players"}) {
    if (arguments.has(option)) throw UsageError(option + " cannot change a game's rules");
  }
}

service::Detail detail_of(const Arguments& arguments) {
  return arguments.has("--verbose") || arguments.json() ? service::Detail::everything
                                                        : service::Detail::story;
}

}  // namespace muster
