#include "game/sheets/wording/shape.hpp"

#include <algorithm>

#include "game/sheets/values/splits.hpp"
#include "support/text.hpp"

namespace muster::sheets {
namespace {

using PartKind = PatternPart::Kind;

/// Gathers what one pattern says into a Shape.
class ShapeReader {
 public:
  explicit ShapeReader(Shape& shape) : shape_(shape), keywords_(shape.keywords.emplace_back()) {}

  void read(const Pattern& parts, bool is_optional) {
    for (const PatternPart& part : parts) {
      if (part.kind == PartKind::words) {
        read_words(part.words, is_optional);
      } else if (part.kind == PartKind::optional) {
        const std::set<Cue> cues = cues_;
        read(part.parts, true);
        if (!has_slot(part.parts)) cues_.insert(cues.begin(), cues.end());
      } else {
        read_slot(part);
      }
    }
  }

 private:
  static bool has_slot(const Pattern& parts) {
    return std::ranges::any_of(parts, [](const PatternPart& part) { return part.parameter != absent; });
  }

  void read_words(const std::vector<std::string>& choices, bool is_optional) {
    Shape::Keyword keyword{.is_unit = number_ != absent};
    std::set<Cue> cues;
    for (const std::string& words : choices) {
      keyword.stems.merge(content_stems(words));
      const std::vector<Token> tokens = tokens_of(words);
      if (tokens.empty()) continue;
      const EnglishWord last = english_at(Phrase(tokens).last(1));
      keyword.is_particle = last.role == Role::particle;
      if (last.cue != Cue::bare) cues.insert(last.cue);
    }
    if (!cues.empty() || !keyword.stems.empty()) {
      if (number_ != absent) shape_.slots[number_].units.insert(keyword.stems.begin(), keyword.stems.end());
      cues_ = std::move(cues);
    }
    number_ = absent;
    shape_.words.insert(keyword.stems.begin(), keyword.stems.end());
    if (is_optional || keyword.stems.empty()) return;
    if (keywords_.empty() && !keyword.is_unit)
      shape_.verbs.insert(keyword.stems.begin(), keyword.stems.end());
    keywords_.push_back(std::move(keyword));
  }

  void read_slot(const PatternPart& part) {
    Shape::Slot& slot = shape_.slots[part.parameter];
    if (!slot.is_written) slot.place = places_;
    ++places_;
    slot.is_written = true;
    if (part.kind == PartKind::flag) {
      slot.flag = content_stems(part.words.front());
      shape_.words.insert(slot.flag.begin(), slot.flag.end());
      return;
    }
    slot.leads = slot.leads || keywords_.empty();
    if (cues_.empty()) cues_.insert(Cue::bare);
    slot.cues.merge(cues_);
    cues_.clear();
    if (number_ != absent) shape_.slots[number_].counted = part.parameter;
    number_ = shape_.form->parameters[part.parameter].type->is(Tag::integer) ? part.parameter : absent;
  }

  Shape& shape_;
  std::vector<Shape::Keyword>& keywords_;
  std::set<Cue> cues_;   ///< for the next slot
  int number_ = absent;  ///< the parameter just read, if it is a number
  int places_ = 0;
};

int count_given(const Pattern& parts, const SlotTexts& texts) {
  int count = 0;
  for (const PatternPart& part : parts)
    count += part.parameter == absent        ? count_given(part.parts, texts)
             : texts[part.parameter].empty() ? 0
                                             : 1;
  return count;
}

void write_parts(const Pattern& parts, const SlotTexts& texts, std::vector<std::string>& words) {
  for (const PatternPart& part : parts) {
    if (part.kind == PartKind::optional) {
      if (count_given(part.parts, texts) > 0) write_parts(part.parts, texts, words);
    } else if (part.kind == PartKind::words || !texts[part.parameter].empty()) {
      words.push_back(part.kind == PartKind::slot ? texts[part.parameter] : part.words.front());
    }
  }
}

}  // namespace

Stems content_stems(std::string_view text) {
  const std::string line = plain_line(text);
  const std::vector<Token> tokens = tokens_of(line);
  Stems stems;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    const Role role = english_at(Phrase(tokens).subspan(i, 1)).role;
    if (tokens[i].is_word && role != Role::filler && role != Role::preposition && role != Role::joint)
      stems.insert(stem_of(tokens[i].key));
  }
  return stems;
}

Shape::Shape(const Program& program, const Form& declared)
    : form(&declared), slots(declared.parameters.size()), nouns(content_stems(declared.name)) {
  for (const Pattern& pattern : declared.patterns) ShapeReader(*this).read(pattern, false);
  for (const Parameter& parameter : declared.parameters) {
    nouns.merge(content_stems(parameter.name));
    const Type* named = named_type(program, parameter);
    const KindId kind = named != nullptr && named->is(Tag::thing) ? named->kind() : parameter.new_kind;
    if (kind != absent) nouns.merge(content_stems(program.kinds[kind].name));
  }
}

bool Shape::needs(std::size_t pattern, int parameter) const {
  const bool is_outermost = std::ranges::any_of(form->patterns[pattern], [&](const PatternPart& part) {
    return part.kind == PartKind::slot && part.parameter == parameter;
  });
  // "recruit Blades" may lack its number, but "give gold" may not.
  return is_outermost &&
         (!may_be_left_out(form->parameters[parameter]) || slots[parameter].counted == absent);
}

bool Shape::holds(std::size_t pattern, const SlotTexts& texts) const {
  for (int i = 0; i < std::ssize(texts); ++i) {
    if (texts[i].empty() && needs(pattern, i)) return false;
  }
  return count_given(form->patterns[pattern], texts) == std::ssize(texts) - std::ranges::count(texts, "");
}

std::optional<std::string> Shape::line_for(const SlotTexts& texts) const {
  for (std::size_t pattern = 0; pattern < form->patterns.size(); ++pattern) {
    if (!holds(pattern, texts)) continue;
    std::vector<std::string> line;
    write_parts(form->patterns[pattern], texts, line);
    return join(line, " ");
  }
  return std::nullopt;
}

}  // namespace muster::sheets
