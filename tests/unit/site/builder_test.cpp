// The builder, at the moments that each campaign's scenarios reach: what it builds is accepted, and it can
// build whatever the scenarios give.
#include "game/builder/builder.hpp"

#include <set>

#include "analysis/scenarios/scenario.hpp"
#include "engine/choices.hpp"
#include "engine/values.hpp"
#include "game/builder/fields.hpp"
#include "game/play/config.hpp"
#include "game/sheets/conditions.hpp"
#include "game/sheets/reader.hpp"
#include "game/sheets/sheet.hpp"
#include "support/text.hpp"
#include "support/user_files.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/scratch_folder.hpp"

namespace muster::builder {
namespace {

/// As a player might: one field at a time, and only among what is shown as legal.
class RandomPlayer {
 public:
  Built build(State& state, const Task& task) {
    Entries entries;
    Built built = Builder().build(state, task, entries);
    while (true) {
      const auto next = std::ranges::find_if(
          built.fields, [&](const Field& field) { return !entries.contains(field.parameter->name); });
      if (next == built.fields.end()) return built;
      const std::optional<Entry> entry = entry_in(*next);
      if (!entry) return built;
      entries[next->parameter->name] = *entry;
      if (entry != next->entry || next + 1 == built.fields.end())
        built = Builder().build(state, task, entries);
    }
  }

 private:
  std::optional<Entry> entry_in(const Field& field) {
    if (field.is_optional && field.entry && dice_.below(3) > 0) return field.entry;
    const auto number = [&] {
      const Word low = field.low.value_or(0);
      return std::to_string(low +
                            dice_.below(std::clamp<Word>(field.high.value_or(low + 9) - low, 0, 9) + 1));
    };
    if (field.control == Control::number || field.control == Control::numbers) return Entry{number()};
    if (field.control == Control::text)
      return Entry{std::array{"Tenth", "Host in Gaul to come", "L'Armée, no. 2"}.at(dice_.below(3))};
    Entry legal;
    for (const Option& option : field.options)
      legal.insert(legal.end(), option.is_legal ? std::min(option.most, 3) : 0, option.text);
    for (Word last = std::ssize(legal) - 1; last > 0; --last)
      std::swap(legal[last], legal[dice_.below(last + 1)]);
    const bool takes_one = field.parameter->type->item == nullptr;
    if (takes_one && legal.empty())
      return field.parameter->type->optional ? std::optional(Entry()) : std::nullopt;
    legal.resize(std::min<std::size_t>(legal.size(), takes_one ? 1 : dice_.below(4)));
    return legal;
  }

  Generator dice_;
};

class Trials {
 public:
  /// Forms that campaigns share need be built in only one of them.
  Trials(const Program& program, std::set<std::string>& built) : program_(program), built_(built) {}

  void watch(const State& state, const Request& request) {
    if (request.is_chance()) return;
    for (const Offer& offer : request.offers) {
      try_at_random(state, request, task_for(state, request, offer), &offer);
      if (const OrderId other = program_.orders[offer.order].counterpart; other != absent) {
        const Offer accepting{other};
        try_at_random(state, request, task_for(state, request, accepting), &accepting);
      }
    }
    for (const WrittenOrder& order : request.orders) try_order_as_given(state, request, order);
    if (request.type != RequestType::answer) return;
    const Task task{&program_.questions[request.question], request.side, request.context, {}, true};
    try_at_random(state, request, task, nullptr);
    if (!request.defaulted && ++tries_as_given_[task.form] <= 2)
      rebuild(State(state), request, task, nullptr, request.values);
    if (request.side.is_side()) try_ahead(state, request);
  }

  [[nodiscard]] std::vector<std::string> never_built() const {
    std::vector<std::string> names;
    const auto note = [&](const Form& form) {
      if (!built_.contains(key_of(form))) names.push_back(form.name);
    };
    std::ranges::for_each(program_.orders, note);
    std::ranges::for_each(program_.questions, note);
    return names;
  }

 private:
  [[nodiscard]] std::string key_of(const Form& form) const {
    // An order that needs agreement and its question have one name and one place.
    return platform::real_path(program_.sources->file(form.span.file).path).string() + ' ' + form.name + ' ' +
           (form.patterns.empty() ? "?" : "");
  }

  [[nodiscard]] Task task_for(const State& state, const Request& request, const Offer& offer) const {
    const Order& order = program_.orders[offer.order];
    return {
        &order,         request.side, std::vector{order.by_umpire ? none : state.side_thing(request.side)},
        offer.supplied, false,        order.partner};
  }

  void try_at_random(const State& real, const Request& request, const Task& task, const Offer* offer) {
    const int most_tries = built_.contains(key_of(*task.form)) ? 2 : 80;
    if (++tries_[task.form] > most_tries) return;
    State state = real;
    const Built built = player_.build(state, task);
    if (built.is_complete && built.objection.empty()) check_accepted(state, request, task, offer, built);
  }

  void check_accepted(State& state, const Request& request, const Task& task, const Offer* offer,
                      const Built& built) {
    INFO(task.form->name << ": " << built.line);
    std::vector<Word> values;
    if (request.type == RequestType::answer) {
      const Reply reply = read_reply(state, request, built.line);
      INFO(reply.text);
      REQUIRE(reply.kind == (offer != nullptr ? Reply::Kind::meanwhile : Reply::Kind::answer));
      values.assign(reply.values.begin() + (offer != nullptr ? 1 : 0), reply.values.end());
    } else {
      const Sheet sheet = read_sheet(state, {.side = request.side.side(), .open = {&request}}, built.line);
      REQUIRE(sheet.lines.size() == 1);
      const std::string complaint = sheet.lines[0].remark + sheet.lines[0].warning();
      CAPTURE(complaint);
      CHECK(complaint.empty());
      REQUIRE(sheet.lines[0].kind == SheetLine::Kind::order);
      REQUIRE(sheet.lines[0].order() == offer->order);
      values = read_order(state, request.side, *offer, sheet.lines[0].text).values;
    }
    for (std::size_t i = 0; built.arguments && i < task.form->parameters.size(); ++i)
      CHECK(same_value(state, values.at(i), (*built.arguments)[task.context->size() + i],
                       task.form->parameters[i].type));
    built_.insert(key_of(*task.form));
    if (task.partner != absent && built.arguments) try_consent(state, task, *built.arguments);
  }

  /// A scenario may have both sides write the order, so that neither is asked.
  void try_consent(State& state, const Task& order, const std::vector<Word>& arguments) {
    const QuestionId question = find_named(program_.questions, order.form->name);
    if (question == absent) return;
    const Request request{
        .side = state.side_of(arguments[1 + order.partner]), .question = question, .context = arguments};
    try_at_random(state, request, {&program_.questions[question], request.side, arguments, {}, true},
                  nullptr);
  }

  void try_order_as_given(const State& real, const Request& request, const WrittenOrder& order) {
    const auto offer = std::ranges::find(request.offers, order.order, &Offer::order);
    if (offer == request.offers.end() || tries_as_given_[&program_.orders[order.order]] >= 2) return;
    State state = real;
    const Task task = task_for(state, request, *offer);
    const Reading reading = read_order(state, request.side, *offer, order.text);
    std::vector<Word> arguments = *task.context;
    arguments.insert(arguments.end(), reading.values.begin(), reading.values.end());
    if (!reading.refusal.empty() || objection(state, *task.form, arguments, the_umpire)) return;
    ++tries_as_given_[task.form];
    rebuild(std::move(state), request, task, &*offer, reading.values);
  }

  /// Each of the values must be on offer in its turn, and not among those that are shown as ruled out.
  void rebuild(State state, const Request& request, const Task& task, const Offer* offer,
               const std::vector<Word>& values) {
    Entries entries;
    Built built = Builder().build(state, task, entries);
    for (std::size_t i = 0; i < built.fields.size(); ++i) {
      const Field& field = built.fields[i];
      const Entry entry =
          entry_for(state, task, field, values[field.parameter - task.form->parameters.data()]);
      for (const Option& option : field.options) {
        INFO(built.line << ": " << option.text << ": " << option.objection);
        if (std::ranges::count(entry, option.text) > 0) CHECK(option.is_legal);
      }
      entries[field.parameter->name] = entry;
      if (entry != field.entry || i + 1 == built.fields.size()) built = Builder().build(state, task, entries);
    }
    INFO(task.form->name << ": " << built.line << ": " << built.objection);
    REQUIRE((built.is_complete && built.objection.empty()));
    check_accepted(state, request, task, offer, built);
  }

  /// As a standing answer, with each of its conditions in turn.
  void try_ahead(const State& real, const Request& request) {
    if (!tried_ahead_.insert(request.question).second) return;
    State state = real;
    const Built answer = player_.build(
        state, {.form = &program_.questions[request.question], .speaker = request.side, .is_answer = true});
    std::vector<std::string> endings{""};
    for (const SheetCondition& condition : program_.conditions) {
      if (sheets::serves(condition, request.question) && tried_conditions_.insert(&condition).second)
        endings.push_back(" unless " + player_.build(state, {&condition, request.side}).line);
    }
    for (const std::string& ending : endings) {
      const std::string line = "always " + spaced(request.label) + ": " + answer.line + ending;
      const Sheet sheet = read_sheet(state, {.side = request.side.side()}, line);
      INFO(line << ": " << sheet.lines[0].remark);
      CHECK((sheet.lines.size() == 1 && sheet.lines[0].kind == SheetLine::Kind::standing));
    }
  }

  const Program& program_;
  std::set<std::string>& built_;
  RandomPlayer player_;
  std::map<const Form*, int> tries_;
  std::map<const Form*, int> tries_as_given_;
  std::set<QuestionId> tried_ahead_;
  std::set<const Form*> tried_conditions_;
};

const char* const library = MUSTER_SOURCE_DIR "/campaigns";

void try_campaign(const CampaignPath& path, std::set<std::string>& built) {
  INFO(path.campaign << ' ' << join(path.overlays, " "));
  const Rules rules = compile_rules(path);
  Trials trials(rules->program(), built);
  for (const Scenario& scenario : rules->program().scenarios)
    run_scenario(*rules, scenario,
                 [&](const State& state, const Request& request) { trials.watch(state, request); });
  CAPTURE(trials.never_built());
  CHECK(trials.never_built().empty());
}

}  // namespace

TEST_CASE("every order and question of every campaign can be built, and what is built is accepted") {
  std::set<std::string> built;
  for (const char* name :
       {"common/proving-ground", "common/standard-campaign", "border-war", "mediterranean", "dba-battle",
        "dbr-weekly", "ave-imperator", "fall-of-rome", "../docs/examples/arena", "../docs/examples/convoy",
        "../docs/examples/picture", "../docs/examples/grid", "../docs/examples/outlines",
        "../docs/examples/drowned-country", "../docs/examples/tallow-street", "../docs/examples/wreckers"})
    try_campaign({std::string(library) + '/' + name, {}, library}, built);
}

TEST_CASE("so can those of the cookbook's recipes") {
  const tests::ScratchFolder folder;
  std::string page;
  for (const platform::Path& file : platform::list_folder(MUSTER_SOURCE_DIR "/docs/cookbook"))
    page += read_user_file(file);
  std::set<std::string> built;
  for (std::size_t at = page.find(" file="); at != std::string::npos; at = page.find(" file=", at + 1)) {
    const std::size_t name = page.find('=', at) + 1;
    const std::size_t text = page.find('\n', at) + 1;
    const std::string path = page.substr(name, text - 1 - name);
    const std::string rules = page.substr(text, page.find("```", text) - text);
    write_user_file(folder / path, rules);
    if (rules.find("\norder ") == std::string::npos && rules.find("\nquestion ") == std::string::npos)
      continue;
    try_campaign(path.ends_with("/campaign.rules")
                     ? CampaignPath{folder / path, {}, library}
                     : CampaignPath{MUSTER_SOURCE_DIR "/docs/examples/base", {folder / path}, library},
                 built);
  }
  CHECK(built.size() >= 6);
}

}  // namespace muster::builder
