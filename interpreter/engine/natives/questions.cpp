// Putting questions, and telling a side what became of its answer or order.
#include <fmt/core.h>

#include "engine/choices.hpp"
#include "engine/describe.hpp"
#include "engine/natives/natives.hpp"
#include "engine/natives/reporting.hpp"

namespace muster::natives {
namespace {

bool keeps_to_rounds(const Fiber& fiber) { return fiber.in_rounds && fiber.automatic == 0; }

std::string speaker(const NativeCall& call) {
  return call[0] == none ? "The umpire" : name_of(call.state, call[0]);
}

/// `arguments` is the form's context and then its parameters.
std::string in_words(const NativeCall& call, const Form& form, const std::vector<Word>& arguments) {
  return describe_form(call.state, form, std::span(arguments).first(form.context.size()),
                       std::span(arguments).subspan(form.context.size()));
}

}  // namespace

Word bot_of(const NativeCall& call) {
  if (call[0] == none) return call.state.options.umpire_present ? none : default_bot;
  const int bot = call.state.seats[call.side(0).side()].bot;
  return bot == person ? none : bot;
}

Word automatic(const NativeCall& call) { return call.fiber.automatic += call.k; }

Word ask(const NativeCall& call) {
  if (call.resumed()) {
    const std::vector<Request> replies = call.take_replies();
    return replies.empty() || replies.front().defaulted ? none : call.arena().add(replies.front().values);
  }
  if (bot_of(call) != none) return keeps_to_rounds(call.fiber) ? call.pause() : none;
  if (call.listening()) emit(call.state, &call.fiber, EventType::question, only(call.side(0)), call.text(2));
  call.open({.type = RequestType::answer,
             .side = call.side(0),
             .label = call.program().questions[call.k].name,
             .prompt = call.text(2),
             .offers = unpack_offers(call.arena(), call[3]),
             .question = call.k,
             .context = call.copy(1)});
  return call.pause();
}

Word await_round(const NativeCall& call) {
  return call.resumed() || !keeps_to_rounds(call.fiber) ? none : call.pause(Fiber::Status::round_ended);
}

Word answered(const NativeCall& call) {
  const Question& question = call.program().questions[call.k];
  emit(call.state, &call.fiber, EventType::answer, only(call.side(0)),
       fmt::format("{} answers {}{}: {}", speaker(call), spaced(question.name),
                   call[2] != 0 ? " by default" : "", in_words(call, question, call.copy(1))));
  return none;
}

/// A question's domains are shown to whoever is asked, so its choices are not filtered again.
Word random_answer(const NativeCall& call) {
  const Question& question = call.program().questions[call.k];
  std::vector<Word> arguments = call.copy(1);
  Generator keyed;
  Generator& generator = generator_for(
      call.state, call.state.options.keyed ? speaker(call) + " answers " + question.name : "", keyed);
  if (!choose_at_random(call.state, question, arguments, the_umpire, generator)) return none;
  return call.arena().add(std::span(arguments).subspan(question.context.size()));
}

Word refuse(const NativeCall& call) {
  call.state.refusal = {call.text(0), call.text(1)};
  return none;
}

Word refused(const NativeCall& call) {
  const bool is_order = call.k >= 0;
  if (is_order && !call.fiber.collections.empty() && bot_of(call) == none)
    call.fiber.collections.back().person_refused = true;
  if (!call.listening()) return none;
  const Refusal refusal = call.state.refusal;
  const Form& form =
      is_order ? static_cast<const Form&>(call.program().orders[call.k]) : call.program().questions[~call.k];
  Event& event = emit(call.state, &call.fiber, EventType::refusal, only(call.side(0)),
                      fmt::format("Refused \"{}\": {}", in_words(call, form, call.copy(1)), refusal.reason));
  if (!refusal.rule.empty()) event.rule = refusal.rule;
  return none;
}

Word order_words(const NativeCall& call) {
  return call.arena().add_text(
      in_words(call, call.program().orders[call.k], {call.arguments.begin(), call.arguments.end()}));
}

Word carried_out(const NativeCall& call) {
  call.state.acted |= only(call.side(0));
  if (call.listening()) {
    const std::string words =
        in_words(call, call.program().orders[call.k], {call.arguments.begin(), call.arguments.end()});
    emit(call.state, &call.fiber, EventType::order, only(call.side(0)),
         fmt::format("{} orders: {}", speaker(call), words));
  }
  return none;
}

}  // namespace muster::natives
