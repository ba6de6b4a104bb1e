// What a scenario has said will happen: dice, cards, picks, orders and answers, each waiting in line
// for the request that it meets. Whatever does not fit throws a located RuleError.
#pragma once

#include <deque>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "engine/engine.hpp"

namespace muster {

class Script {
 public:
  /// If `seeded`, chance that is not scripted is left to the seed.
  explicit Script(bool seeded) : seeded_(seeded) {}

  /// One of the steps from `die` to `answers`.
  void add(State& state, ScriptStep step, std::span<const Word> arguments);
  /// Gives false if it began a `meanwhile` order or a letter instead, and so left the request open.
  bool reply(Engine& engine, const Request& request);

  struct Complaint {
    std::size_t line = 0;  ///< which `add` it is about, from 0
    std::string message;
  };
  /// Something that is still waiting.
  [[nodiscard]] std::optional<Complaint> unused(State& state) const;
  [[nodiscard]] std::size_t size() const { return added_; }

 private:
  struct Line {
    Word value = none;
    std::string text;
    std::size_t number = 0;
    std::string remark;  ///< why it has not been used
  };
  using Lines = std::deque<Line>;
  struct Post {
    Line line;
    SideId sender;
    SideId receiver;
    std::string words;
  };

  /// Gives false if the line is not a letter.
  bool add_letters(State& state, const Line& line);
  /// Gives false if it began the rules' own way of carrying one.
  bool send_letters(Engine& engine);
  void roll(Engine& engine, const Request& request);
  void draw(Engine& engine, const Request& request);
  void pick(Engine& engine, const Request& request);
  /// Orders arrive one at a time, in the order that the scenario wrote them.
  bool must_wait(Engine& engine, const Request& request);
  void give_orders(Engine& engine, const Request& request);
  bool answer(Engine& engine, const Request& request);

  bool seeded_;
  std::size_t added_ = 0;
  Lines dice_;
  Lines cards_;
  Lines picks_;
  std::deque<Post> letters_;
  std::map<Viewer, Lines> orders_;  ///< by side
  std::map<Viewer, Lines> answers_;
};

}  // namespace muster
