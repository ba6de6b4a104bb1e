#include "publish/view/briefs.hpp"

#include <algorithm>

#include "engine/machine/machine.hpp"
#include "engine/words/describe.hpp"
#include "support/text.hpp"

namespace muster {
namespace {

std::string boxes_for(Word count) {
  constexpr Word most_boxes = 60;
  if (count > most_boxes) return "______";
  return join(std::vector<std::string>(static_cast<std::size_t>(count), "☐"), " ");
}

}  // namespace

std::vector<Brief> briefs_of(State& state, const Request& request) {
  if (request.type != RequestType::answer || request.replied) return {};
  const FunctionId briefing = state.program->questions[request.question].briefing;
  if (briefing == absent) return {};
  const std::vector<Word> said = state.world.arena.copy(evaluate(state, briefing, request.context));
  std::vector<Brief> briefs;
  for (std::size_t i = 0; i < said.size(); i += 4) {
    const Type* type = said[i + 3] == none ? nullptr : &state.program->types[static_cast<int>(said[i + 3])];
    briefs.push_back({said[i], said[i + 1], {said[i + 2], type}});
  }
  return briefs;
}

Audience briefed_by(const std::vector<Brief>& briefs) {
  Audience briefed = only_umpire;
  for (const Brief& brief : briefs) briefed |= brief.audience;
  return briefed;
}

std::vector<std::string> lines_for(State& state, const std::vector<Brief>& briefs, Viewer viewer) {
  std::vector<std::string> lines;
  for (const Brief& brief : briefs) {
    if (brief.items.type == nullptr && includes(brief.audience, viewer))
      lines.push_back(describe(state, brief.text, text_type, viewer));
  }
  return lines;
}

std::vector<Table> rosters_for(State& state, const std::vector<Brief>& briefs, Viewer viewer) {
  std::vector<Table> rosters;
  for (const Brief& brief : briefs) {
    if (brief.items.type == nullptr || !includes(brief.audience, viewer)) continue;
    Table roster{.caption = capitalised(describe(state, brief.text, text_type, viewer))};
    const std::vector<Word> items = state.world.arena.copy(brief.items.value);
    const bool is_bag = brief.items.is(Tag::bag);
    for (std::size_t i = 0; i < items.size(); i += is_bag ? 2 : 1) {
      if (!is_known(state, items[i], brief.items.type->item, viewer)) continue;
      std::string name = describe(state, items[i], brief.items.type->item, viewer);
      if (!is_bag || items[i + 1] == 1)
        name = singular_of(state, items[i], brief.items.type->item).value_or(name);
      roster.rows.push_back({is_bag ? std::to_string(items[i + 1]) + ' ' + name : capitalised(name),
                             boxes_for(is_bag ? items[i + 1] : 1)});
    }
    if (!roster.rows.empty()) rosters.push_back(std::move(roster));
  }
  return rosters;
}

}  // namespace muster
