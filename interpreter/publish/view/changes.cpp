#include "publish/view/changes.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>

#include "game/play/lines.hpp"
#include "program/names.hpp"
#include "publish/document/words.hpp"
#include "publish/view/lens.hpp"

namespace muster {
namespace {

/// Lists that keep the order in which their keys first came.
template <class Value>
class Grouped {
 public:
  Value& operator[](const std::string& key) {
    const auto [place, is_new] = places_.emplace(key, groups_.size());
    if (is_new) groups_.emplace_back(key, Value());
    return groups_[place->second].second;
  }
  [[nodiscard]] auto begin() const { return groups_.begin(); }
  [[nodiscard]] auto end() const { return groups_.end(); }

 private:
  std::map<std::string, std::size_t> places_;
  std::vector<std::pair<std::string, Value>> groups_;
};

/// A field or a state, from before its first change to after its last.
struct NetChange {
  const Assignment* first = nullptr;
  std::string thing;
  std::optional<std::string> old;  ///< if the reader saw it
  std::string now;
};

std::vector<NetChange> net_changes(std::span<const Event* const> events, Viewer reader) {
  Grouped<NetChange> all;
  for (const Event* event : events) {
    const Assignment* change = event->as<Assignment>();
    if (change == nullptr) continue;
    NetChange& net = all[change->thing.identity + '\n' + change->title(reader)];
    if (net.first == nullptr) {
      net = {change, change->thing.name.to(reader)};
      if (includes(change->saw_old, reader)) net.old = change->old.to(reader);
    }
    net.now = change->now.to(reader);
  }
  std::vector<NetChange> changes;
  for (const auto& [key, net] : all) {
    if (net.old != net.now) changes.push_back(net);
  }
  return changes;
}

/// Whether some kind is owned through a field of this name.
bool tells_owner(const Program& program, const NetChange& change) {
  for (const KindId kind : program.kinds.ids()) {
    const Field* field = program.is_a(kind, program.seating.kind) ? nullptr : owner_field(program, kind);
    if (field != nullptr && field->name == change.first->field) return !change.thing.empty();
  }
  return false;
}

bool is_nobody(const std::optional<std::string>& name) { return !name || name == "none"; }

/// It writes in the past tense, where a verb need not agree with a name that may be a plural.
class ChangeWriter {
 public:
  ChangeWriter(const Narrator& narrator, std::span<const Event* const> events)
      : narrator_(narrator), reader_(narrator.reader()), events_(events) {
    for (const Event* event : events) {
      if (event->type == EventType::message) messages_.push_back({event->phase, text_of(*event, reader_)});
    }
  }

  std::vector<std::string> write(const Trace& accounted) {
    write_milestones();
    for (const NetChange& change : net_changes(events_, reader_)) {
      if (!gone_.contains(change.first->thing.identity)) write_change(change);
    }
    for (const auto& [parties, changes] : owners_) sentences_.push_back(of_owners(changes));
    for (const auto& [predicate, changes] : numbers_) write_numbers(predicate, changes);
    write_payments(accounted);
    std::ranges::transform(sentences_, sentences_.begin(), as_sentence);
    return std::move(sentences_);
  }

 private:
  struct Message {
    std::string phase;
    std::string text;
  };

  /// Whether one message has every one of these words, in that phase if one is named.
  [[nodiscard]] bool is_told(const std::vector<std::string>& words,
                             const std::string* phase = nullptr) const {
    constexpr std::size_t most_searched = 2000;
    const std::span searched = std::span(messages_).first(std::min(messages_.size(), most_searched));
    return !words.empty() && std::ranges::any_of(searched, [&](const Message& message) {
      return (phase == nullptr || message.phase == *phase) &&
             std::ranges::all_of(words,
                                 [&](const std::string& word) { return mentions(message.text, word); });
    });
  }

  [[nodiscard]] bool is_link(const std::string& name) const {
    return std::ranges::any_of(narrator_.program().relations, [&](const Relation& relation) {
      return name.starts_with(spaced(relation.name) + (relation.directed ? " from " : " between "));
    });
  }

  /// The names in the name of a link or an effect, which a message would have too.
  static std::vector<std::string> names_in(const std::string& title) {
    std::vector<std::string> words = split_at(title, ' ');
    std::erase_if(words, [](const std::string& word) { return word[0] >= 'a' && word[0] <= 'z'; });
    for (std::string& word : words) word.resize(std::min(word.find('\''), word.size()));
    return words;
  }

  void write_milestone(const Event& event, Grouped<std::vector<std::string>>& by_predicate) {
    using enum Milestone::Kind;
    const Milestone& milestone = *event.as<Milestone>();
    const std::string& name = milestone.thing.name.to(reader_);
    const std::string& detail = milestone.detail.to(reader_);
    const bool is_thing = milestone.kind != begun && milestone.kind != ended && !is_link(name);
    std::vector<std::string> words = is_thing ? std::vector{name} : names_in(name);
    if (milestone.kind == begun && words.size() > 1 && name.starts_with(words.front() + ' '))
      words.erase(words.begin());
    if (milestone.kind == renamed) words = {detail};
    if (is_told(words, &event.phase)) return;
    if (milestone.kind == renamed)
      return sentences_.push_back(fmt::format("{} was renamed {}", name, detail));
    const bool comes = milestone.kind == created || milestone.kind == begun;
    const char* const coming = is_thing ? "came into play" : "began";
    const char* const going = is_thing ? "left play" : "ended";
    by_predicate[comes ? coming : going].push_back(
        (is_thing || milestone.kind == begun || milestone.kind == ended ? "" : "the ") + name +
        (detail.empty() ? "" : " (" + detail + ")"));
  }

  /// What came and went again is no news.
  void write_milestones() {
    using enum Milestone::Kind;
    std::vector<const Event*> kept;
    std::map<std::string, std::size_t> came;
    for (const Event* event : events_) {
      const Milestone* milestone = event->as<Milestone>();
      if (event->type == EventType::change && event->as<Said>() != nullptr)
        sentences_.push_back(text_of(*event, reader_));
      if (milestone == nullptr) continue;
      const std::string key = milestone->thing.identity + '\n' + milestone->thing.name.to(reader_);
      if (milestone->kind == removed) gone_.insert(milestone->thing.identity);
      if (milestone->kind == created || milestone->kind == begun) came[key] = kept.size();
      if ((milestone->kind == removed || milestone->kind == ended) && came.contains(key)) {
        kept[came.extract(key).mapped()] = nullptr;
      } else {
        kept.push_back(event);
      }
    }
    gone_.erase("");
    Grouped<std::vector<std::string>> by_predicate;
    for (const Event* event : kept) {
      if (event != nullptr) write_milestone(*event, by_predicate);
    }
    for (const auto& [predicate, names] : by_predicate)
      sentences_.push_back(in_a_series(names) + ' ' + predicate);
  }

  static std::string label_of(const NetChange& change) {
    return change.first->called.empty() ? name_in_words(change.first->field) : change.first->called;
  }

  /// "Rome's prestige", "your prestige" or "the weather". Game format 1 kept it as one piece of text.
  [[nodiscard]] std::string subject_of(const NetChange& change) const {
    const std::string label = label_of(change);
    if (label.empty()) return change.thing;
    if (!change.thing.empty()) return narrator_.whose(change.thing) + ' ' + label;
    return label.starts_with("the ") ? label : "the " + label;
  }

  /// They all pass from one owner to one other.
  [[nodiscard]] std::string of_owners(const std::vector<NetChange>& changes) const {
    const NetChange& first = changes.front();
    std::vector<std::string> things;
    things.reserve(changes.size());
    for (const NetChange& change : changes) things.push_back(change.thing);
    const std::string loser = narrator_.called(first.old.value_or("its owner"));
    if (is_nobody(first.now)) return loser + " lost " + in_a_series(things);
    return fmt::format("{} passed {}to {}", in_a_series(things),
                       is_nobody(first.old) ? "" : "from " + loser + ' ', narrator_.called(first.now));
  }

  [[nodiscard]] std::string of_place(const NetChange& change) const {
    const std::string mover = narrator_.called(change.thing);
    if (is_nobody(change.now)) return mover + " left " + change.old.value_or("the map");
    return fmt::format("{} moved {}to {}", mover, is_nobody(change.old) ? "" : "from " + *change.old + ' ',
                       change.now);
  }

  [[nodiscard]] std::string of_value(const NetChange& change) const {
    const std::string label = label_of(change);
    if (change.thing.empty() || label.empty()) return subject_of(change) + " changed to " + change.now;
    if (change.now == "yes" || change.now == "no")
      return narrator_.called(change.thing) + (change.now == "yes" ? " became " : " ceased to be ") + label;
    if (change.now == "none" && change.old) return *change.old + " ceased to be " + subject_of(change);
    return subject_of(change) + " changed to " + change.now;
  }

  /// A thing may have a number for its name, as a hex does.
  [[nodiscard]] bool holds_things(const NetChange& change) const {
    const auto is_it = [&](const auto& declared) {
      return declared.name == change.first->field && declared.type != nullptr &&
             declared.type->is(Tag::thing);
    };
    const Program& program = narrator_.program();
    return change.thing.empty() ? std::ranges::any_of(program.globals, is_it)
                                : std::ranges::any_of(program.fields, is_it);
  }

  void write_change(const NetChange& change) {
    const std::optional<Word> old =
        holds_things(change) ? std::nullopt : games::number_in<Word>(change.old.value_or(""));
    const std::optional<Word> now = games::number_in<Word>(change.now);
    if (old && now && !change.thing.empty() && is_told({change.thing, label_of(change), change.now})) return;
    if (old && now) return numbers_[label_of(change) + (*now > *old ? " rose" : " fell")].push_back(change);
    const std::string& value = is_nobody(change.now) ? change.old.value_or("") : change.now;
    if (is_told({change.thing, value})) return;
    const std::string& field = change.first->field;
    const bool is_place = (field == "at" || field == "in" || field == "on") && !change.thing.empty();
    if (change.first->called.empty() && tells_owner(narrator_.program(), change)) {
      owners_[change.old.value_or("") + '\n' + change.now].push_back(change);
    } else {
      sentences_.push_back(is_place ? of_place(change) : of_value(change));
    }
  }

  /// "Rome's prestige rose from 2 to 4, and Gaul's from 1 to 2"
  void write_numbers(const std::string& predicate, const std::vector<NetChange>& changes) {
    const std::string verb = predicate.substr(predicate.rfind(' '));
    std::vector<std::string> parts;
    for (const NetChange& change : changes) {
      const bool is_short = !parts.empty() && !change.thing.empty() && !change.first->field.empty();
      const std::string other = narrator_.is_reader(change.thing) ? "yours" : possessive(change.thing);
      parts.push_back(fmt::format("{} from {} to {}", is_short ? other : subject_of(change) + verb,
                                  change.old.value_or(""), change.now));
    }
    sentences_.push_back(in_a_series(parts));
  }

  [[nodiscard]] bool is_unreported(const std::string& resource) const {
    return std::ranges::none_of(narrator_.program().fields, [&](const Field& field) {
      return field.role == Field::Role::resource && field.reported && spaced(field.name) == spaced(resource);
    });
  }

  void write_payments(const Trace& accounted) {
    struct Purse {
      Grouped<Word> received;
      Grouped<Word> spent;
    };
    Grouped<Purse> purses;
    for (const Event* event : events_) {
      const Payment* payment = event->as<Payment>();
      if (payment == nullptr || accounted.is_holder(*payment) || is_unreported(payment->resource)) continue;
      Purse& purse = purses[payment->holder.name.to(reader_)];
      Word& sum = (payment->amount > 0 ? purse.received : purse.spent)[payment->resource];
      sum += std::min(std::abs(payment->amount), std::numeric_limits<Word>::max() - sum);
    }
    for (const auto& [holder, purse] : purses) {
      std::vector<std::string> clauses;
      for (const auto& [verb, sums] :
           {std::pair{"received ", &purse.received}, std::pair{"spent ", &purse.spent}}) {
        std::vector<std::string> amounts;
        for (const auto& [resource, sum] : *sums) amounts.push_back(amount_in_words(sum, resource));
        if (!amounts.empty()) clauses.push_back(verb + in_a_series(amounts));
      }
      // The reader's own payments are in his accounts, so this may be a namesake of his.
      sentences_.push_back(holder + ' ' + in_a_series(clauses));
    }
  }

  const Narrator& narrator_;
  Viewer reader_;
  std::span<const Event* const> events_;
  std::vector<Message> messages_;
  std::set<std::string> gone_;  ///< identities
  Grouped<std::vector<NetChange>> owners_;
  Grouped<std::vector<NetChange>> numbers_;
  std::vector<std::string> sentences_;
};

}  // namespace

std::vector<std::string> other_changes(const Narrator& narrator, std::span<const Event* const> events,
                                       const Trace& accounted) {
  return ChangeWriter(narrator, events).write(accounted);
}

std::vector<std::string> gains_and_losses(const Narrator& narrator, std::span<const Event* const> events,
                                          std::span<const std::string> told) {
  Grouped<std::vector<std::string>> lost;
  std::vector<std::string> gained;
  for (const NetChange& change : net_changes(events, narrator.reader())) {
    const auto names_it = [&](const std::string& line) { return mentions(line, change.thing); };
    if (!tells_owner(narrator.program(), change) || std::ranges::any_of(told, names_it)) continue;
    if (narrator.is_reader(change.now)) gained.push_back(change.thing);
    if (change.old && narrator.is_reader(*change.old)) lost[change.now].push_back(change.thing);
  }
  std::vector<std::string> sentences;
  for (const auto& [taker, things] : lost)
    sentences.push_back(
        fmt::format("You have lost {}{}.", in_a_series(things), is_nobody(taker) ? "" : " to " + taker));
  if (!gained.empty()) sentences.push_back(fmt::format("You have gained {}.", in_a_series(gained)));
  return sentences;
}

}  // namespace muster
