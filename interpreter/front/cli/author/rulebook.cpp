// Documents made from a campaign's rules: rulebook and rulings.
#include "publish/rulebook/rulebook.hpp"

#include "front/cli/commands.hpp"
#include "front/cli/json.hpp"
#include "front/cli/loading.hpp"
#include "front/cli/printing/publishing.hpp"

namespace muster {
namespace {

int run_rulebook(const Arguments& arguments) {
  const Format format = chosen_format(arguments, Format::markdown);
  const auto campaign = open_campaign(campaign_path(arguments));
  const Document book =
      showing_failures(campaign->rules().sources, [&] { return rulebook(*campaign, has_pictures(format)); });
  publish(arguments, write_document(book, format));
  return exit_success;
}

Json rulings_json(const RuleSet& rules) {
  Json list = Json::array();
  for (const Ruling& ruling : rulings_of(rules)) {
    list.push_back(located_json(rules.sources, ruling.span,
                                {{"type", ruling.supplied ? "supplied" : "ruling"},
                                 {"text", ruling.text},
                                 {"subject", ruling.subject},
                                 {"rule", ruling.rule}}));
  }
  return {{"rulings", list}};
}

int run_rulings(const Arguments& arguments) {
  const Format format = chosen_format(arguments);
  const auto campaign = open_campaign(campaign_path(arguments));
  publish(arguments, format == Format::json ? json_text(rulings_json(campaign->rules()))
                                            : write_document(rulings_document(campaign->rules()), format));
  return exit_success;
}

}  // namespace

Command rulebook_command() {
  return {
      .name = "rulebook",
      .role = Role::author,
      .summary = "Write a campaign's rules as a document for players",
      .details =
          "It is made from the declarations and their ## comments. It is Markdown unless you ask for "
          "another format; in HTML it has the map.",
      .arguments = {campaign_argument(), with_option(), format_option(), out_file_option(), json_option()},
      .examples = {"muster rulebook border-war --out rules.html"},
      .run = run_rulebook};
}

Command rulings_command() {
  return {
      .name = "rulings",
      .role = Role::author,
      .summary = "List which readings and numbers are a campaign's own: each @ruling and @supplied",
      .arguments = {campaign_argument(), with_option(), format_option(), out_file_option(), json_option()},
      .examples = {"muster rulings dba-battle"},
      .run = run_rulings};
}

}  // namespace muster
