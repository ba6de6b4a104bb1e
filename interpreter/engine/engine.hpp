// The engine has one shape: `run` goes until the rules need something, `requests` says what, and the
// caller replies. It does no I/O. A paused engine is plain data, so a copy is a saved position.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "engine/error.hpp"
#include "engine/state.hpp"
#include "program/overlay.hpp"

namespace muster {

struct GameSetup {
  std::vector<std::pair<GlobalId, Word>> settings;  ///< global and value
  int players = absent;        ///< how many of the data's first sides are played; or the usual number
  std::vector<SideId> played;  ///< or which ones, if not empty
};

/// How far `run` may go, if nothing is needed sooner.
enum class Until : std::uint8_t { needed, turn_start, phase_end };

enum class Stop : std::uint8_t {
  waiting,     ///< see `requests`
  turn_start,  ///< no frame is live: the world and the clock's turn are the whole game
  phase_end,
  finished,  ///< what `start` began has returned; see `result`
  over,
};

class Engine {
 public:
  /// Fills the world from the data, ready for the campaign's setup. Persons hold the played seats.
  Engine(const Program& program, const GameSetup& setup, Options options);

  /// Throws RuleError.
  Stop run(Until until = Until::needed);

  /// All that are open, those with a reply too, in the rules' order. While a die, card or pick is
  /// wanted, or what `start` began is waiting, nothing else can go on and only that is listed.
  std::vector<Request*> requests();
  /// Whether the rules are taking orders `on arrival`.
  [[nodiscard]] bool runs_on_arrival() const;
  /// Null if it is not open.
  Request* request(int id);

  // Replies. The caller vouches for their types and ranges; the rules check an answer again when they use it.
  void answer(int id, std::vector<Word> values);
  /// No orders is a pass.
  void give_orders(int id, std::vector<WrittenOrder> orders);
  /// A question takes its default, a side is late with its orders, chance is left to the seed.
  void take_default(int id);
  void roll(int id, std::vector<Word> faces);
  /// One of a card's or pick's outcomes, from 0.
  void choose(int id, Word outcome);

  /// Hands a side over. A bot takes on the side's open requests.
  void seat(SideId side, Seat seat);
  /// Gives a game that has not started its seed.
  void reseed(std::uint64_t seed);

  /// Interrupts the game with a function that may roll and ask: a decree, a `meanwhile` order, a
  /// scenario. `run` then runs that alone, until it is finished.
  void start(FunctionId function, std::span<const Word> arguments = {});
  /// Likewise for typed text. The game runs under the overlay's Program until no interruption is left, so
  /// it must have been compiled on top of `overlay()`.
  void start(std::shared_ptr<const Overlay> overlay);
  /// Posts it, or else starts the rules' own way of carrying it, and is then true.
  bool send_letter(SideId sender, SideId receiver, const std::string& words);
  /// That of the latest decree, while any is unfinished; otherwise null.
  [[nodiscard]] const Overlay* overlay() const { return overlay_.get(); }
  [[nodiscard]] Word result() const { return result_; }

  /// Puts a game that has not started at the start of a turn, skipping the setup. The caller supplies the
  /// world.
  void skip_to_turn(int turn);

  State& state() { return state_; }
  [[nodiscard]] const State& state() const { return state_; }
  /// The campaign's own, even under an overlay.
  [[nodiscard]] const Program& program() const { return *program_; }

 private:
  Request& replying(int id);
  void seat_players(const GameSetup& setup);
  void launch(FunctionId function, std::span<const Word> arguments = {});
  void drop_overlay();
  Stop run_stages(Until until);
  void begin_stage();
  bool end_stage(Until until, Stop& stop);
  bool takes_place(PhaseId phase);

  const Program* program_;
  std::shared_ptr<const Overlay> overlay_;
  State state_;
  std::size_t interruptions_ = 0;
  Word result_ = none;
};

}  // namespace muster
