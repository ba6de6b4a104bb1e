// Bots, and the seats that they and the players may take. A bot that extends another is compiled
// with a copy of what it inherits, so that the parent's plans use the child's values.
#include <fmt/core.h>

#include <algorithm>

#include "compile/declare/declare.hpp"
#include "program/limits.hpp"

namespace muster {
namespace {

Nodes inherited_members(Compilation& unit, const Nodes& bots, std::size_t index, std::size_t depth) {
  const Node& node = *bots[index];
  Nodes own = pointers_to(node.parts("body"));
  const int parent =
      node.has("extends") ? unit.resolve(unit.program.bots, *node.part("extends"), "bot") : absent;
  if (parent == absent) return own;
  if (depth == limits::levels) {
    unit.abandon(node.part("extends")->span,
                 fmt::format("bots extend each other more than {} deep", limits::levels),
                 "See whether they go round in a circle.");
  }
  if (depth > bots.size()) {
    unit.error(node.part("extends")->span, "these bots extend each other in a circle");
    return {};
  }
  Nodes members = inherited_members(unit, bots, parent, depth + 1);
  unit.spend(members.size() * own.size(), node.text_span);
  std::erase_if(members, [&](const Node* member) {
    return std::any_of(own.begin(), own.end(), [&](const Node* mine) {
      return mine->kind == member->kind && mine->text == member->text;
    });
  });
  return followed_by(members, own);
}

/// `self`, then the target's parameters under the names that the bot gives them.
std::vector<Named> bound_parameters(Compilation& unit, const Node& member,
                                    const std::vector<Parameter>& parameters) {
  const std::vector<Node>& binds = member.parts("binds");
  const bool takes_all = member.is(Syntax::reply);
  if (binds.size() > parameters.size() || (takes_all && !binds.empty() && binds.size() < parameters.size())) {
    unit.error(
        member.text_span,
        fmt::format("{} has {} parameters, but this names {}", member.text, parameters.size(), binds.size()),
        "Name each one, with _ for those that are not needed.");
  }
  std::vector<Named> named{{"self", unit.side_type(), member.text_span}};
  for (std::size_t i = 0; i < std::max(binds.size(), takes_all ? parameters.size() : 0); ++i) {
    const Type* type = i < parameters.size() ? parameters[i].type : unit.unknown_type;
    named.push_back(i < binds.size() ? Named{binds[i].text, type, binds[i].span} : Named{"", type, {}});
  }
  return named;
}

int declare_reply(Compilation& unit, Outline outline, const Node& member) {
  const int question = unit.resolve(unit.questions, member, "question");
  if (question == absent) return absent;
  unit.refer(member.text_span, unit.program.questions[question], "question " + member.text);
  outline.parameters = bound_parameters(unit, member, unit.questions[question].parameters);
  // A number out of range is an illegal answer, not an error in the bot.
  const Type* answer = unit.program.functions[unit.questions[question].function].result;
  outline.result = unit.program.types.optional(answer->is(Tag::integer) ? unit.int_type : answer);
  return unit.promise(outline, [&member, question](Body& body) {
    body.question = body.program.questions[question].parameters.empty() ? absent : question;
    body.bare_return = body.null();
    return lower_result(body, member[0]);
  });
}

int declare_behaviour(Compilation& unit, int bot, const Node& member) {
  Outline outline{.name = fmt::format("{} {}", unit.program.bots[bot].name, member.text),
                  .source = &member,
                  .powers = may_roll | may_give,
                  .bot = bot};
  if (member.is(Syntax::reply)) return declare_reply(unit, outline, member);
  const int order = member.is(Syntax::offered) ? resolve_order(unit, member) : absent;
  if (member.is(Syntax::offered) && order == absent) return absent;
  if (member.is(Syntax::plan) && member.text != "setup" &&
      unit.resolve(unit.program.phases, member, "phase") == absent)
    return absent;
  outline.parameters = bound_parameters(
      unit, member, order == absent ? std::vector<Parameter>() : unit.orders[order].parameters);
  outline.result = unit.nothing_type;
  return unit.promise(outline, [&member](Body& body) { return lower_block(body, member[0]); });
}

Expr lower_plans(Body& body, int bot) {
  Steps steps(body);
  const Expr phase = steps.bind(body.native(Native::current_phase, body.unit.int_type, {}));
  for (const auto& [member, function] : body.unit.bots[bot].members) {
    if (!member->is(Syntax::plan)) continue;
    steps.add(body.when(body.equals(phase, body.number(find_named(body.program.phases, member->text))),
                        body.call(function, body.parameters)));
  }
  return steps.finish();
}

void declare_bot(Compilation& unit, const Nodes& bots, int index) {
  const Node& node = *bots[index];
  if (const int kind = node.has("for") ? resolve_kind(unit, *node.part("for")) : absent;
      kind != absent && kind != unit.program.seating.kind) {
    unit.error(node.part("for")->span, "a bot plays a side");
  }
  if (node.text == "Random") unit.error(node.text_span, "Random is the built-in bot", "Choose another name.");
  BotDraft& bot = unit.bots[index];
  for (const Node* member : inherited_members(unit, bots, index, 0)) {
    if (member->is(Syntax::value) || member->is(Syntax::procedure)) {
      if (!bot.routines.emplace(member->text, declare_routine(unit, *member, index)).second)
        unit.error(member->text_span, member->text + " is declared twice");
    } else if (const int function = declare_behaviour(unit, index, *member); function != absent) {
      bot.members.emplace_back(member, function);
    }
  }
  bot.plans = unit.promise({.name = node.text,
                            .source = &node,
                            .parameters = {{"", unit.side_type(), {}}},
                            .result = unit.nothing_type,
                            .powers = may_give},
                           [index](Body& body) { return lower_plans(body, index); });
}

void read_seats(Compilation& unit, const Node& node, Seating& seating) {
  const auto sides = static_cast<int>(seating.things.size());
  const Type* seats = node.has("seats") ? resolve_type(unit, *node.part("seats")) : nullptr;
  seating.fewest = seating.most = sides;
  if (seats != nullptr &&
      (seats->low > sides || (seats->has_high() && seats->high > sides) || seats->high < 1)) {
    return unit.error(node.part("seats")->span,
                      fmt::format("the data has {} sides, which does not fit these seats", sides));
  }
  if (seats != nullptr) {
    seating.fewest = static_cast<int>(std::max<Word>(seats->low, 1));
    seating.most = static_cast<int>(std::min<Word>(seats->high, sides));
  }
  seating.usual = seating.most;
  if (const Node* usual = node.part("default")) {
    seating.usual = static_cast<int>(
        lower_constant(
            unit, *usual,
            unit.program.types.intern({.tag = Tag::integer, .low = seating.fewest, .high = seating.most}))
            ->k);
  }
}

}  // namespace

void declare_bots(Compilation& unit) {
  const Nodes bots = unit.declared(Syntax::bot);
  for (const Node* node : bots) unit.program.bots.push_back({declared_by(*node)});
  unit.bots.resize(bots.size());
  for (int index = 0; index < static_cast<int>(bots.size()); ++index) declare_bot(unit, bots, index);
  int layer = -1;
  for (const Declaration& declaration : unit.rules.declarations) {
    if (!declaration.node.is(Syntax::bot) || declaration.layer <= layer) continue;
    layer = declaration.layer;
    unit.program.usual_bot = find_named(unit.program.bots, declaration.node.text);
  }
}

void declare_seating(Compilation& unit) {
  Seating& seating = unit.program.seating;
  if (seating.kind == absent && !unit.diagnostics->has_errors()) {
    constexpr std::uint32_t first_file = 1;
    unit.error(
        {first_file, 0, 0}, "this campaign has no `side`",
        "Say what the players play, as in `side Player {}`. To lay these rules over a campaign, use --with.");
  }
  for (const Node* node : unit.declared(Syntax::kind)) {
    if (seating.kind == absent || node->text != unit.program.kinds[seating.kind].name) continue;
    for (int thing = 0; thing < static_cast<int>(unit.program.things.size()); ++thing) {
      if (unit.program.is_a(unit.program.things[thing].kind, seating.kind)) seating.things.push_back(thing);
    }
    if (seating.things.size() > limits::sides)
      return unit.error(node->text_span, fmt::format("a campaign has at most {} sides", limits::sides));
    seating.named_by_player = node->has("player");
    if (const Node* bot = node->part("otherwise"))
      seating.unplayed_bot =
          bot->text == "Random" ? random_bot : unit.resolve(unit.program.bots, *bot, "bot");
    read_seats(unit, *node, seating);
  }
}

}  // namespace muster
