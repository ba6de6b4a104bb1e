// A small campaign with some of everything that a player may write, and what a sheet of it comes to.
#pragma once

#include <string>
#include <utility>
#include <vector>

#include "tests/support/small_game.hpp"

namespace muster {

inline constexpr const char* realm_rules = R"(
resource gold
resource food
enum Season { Summer, Winter }
enum Troop { Blades, Bows, LightHorse "light horse" }
enum Stance { Fight, Retreat }
side Nation { gold = 20 seen by self; food = 50 seen by self }
kind Town { owner: Nation?; hoard = 0 seen by self.owner }
kind Army seen by [self.owner] + [a.owner for a in Army where a.at == self.at] { owner: Nation; at: Town; troops: bag of Troop }
kind Battle { attacker: Army; defender: Army }
state season = Summer
state fighting = false
turn { Council; Moves unless season == Winter; War when fighting }
value armies(n: Nation) = [a in Army where a.owner == n]
setup {
  create Army { owner: Red, at: Roma, troops: 4 x Blades + 2 x Bows } named "Legio I"
  create Army { owner: Blue, at: Veii, troops: 3 x Bows } named "Sacred Band"
}
order recruit(number: 1..3, troop: Troop, at: Town) by Nation {
  reads "recruit {number} {troop} in {at}"
  require at.owner == self else "you do not hold {at}"
  limit 3 per at counting number
  cost (4 * number) gold
}
order form(title: new Army, at: Town) by Nation {
  reads "form {title} in {at}"
  do { create Army { owner: self, at: at } named title }
}
order sell(amount: 1.., buyer: Nation, price: 1..) by Nation agreed by buyer {
  reads "sell {amount} food to {buyer} for {price} gold"
  cost amount food to buyer
  cost price gold from buyer to self
}
order gift(coins: 1.., receiver: Nation) by Nation { reads "give {coins} gold to {receiver}"; cost coins gold to receiver }
order spy(rival: Nation) by Nation { reads "spy on [the] treasury of {rival}"; do { reveal rival.gold to self } }
order feud(enemies: list of Nation) by Nation {
  reads "feud with {enemies}"
  require self not in enemies else "not with yourself"
  do { announce "{self} feuds with {enemies}" }
}
order march(army: Army in armies(self), target: Town, by_sea: bool = false) by Nation {
  reads "march {army} to {target} {by_sea: by sea}"
  limit 1 per army
  do { army.at = target }
}
order loot(army: Army in armies(self)) by Nation {
  reads "loot with {army}"
  require no(a in Army where a.at == army.at and a.owner != self) else "the enemy is there"
}
question stance(n: Nation, ours: int, theirs: int) to n {
  asks "Your {ours} meet {theirs}. What do you do?"
  answer choice: Stance
  default Fight
}
question pursue(n: Nation) to n { asks "Do you give chase?"; answer chase: bool; default false }
question ransom(n: Nation) to n { asks "What is your price in gold, if you will sell?"; answer price: int?; default none }
question refuge(n: Nation) to n { asks "Where do you fall back to?"; answer town: Town; default Roma }
question losses(n: Nation) to n {
  asks "Which go?"
  answer lost: bag of Troop in sum(a.troops for a in armies(n))
  default []
}
question result(b: Battle) to umpire {
  answer winner: Army in [b.attacker, b.defender]
  answer attacker_lost: bag of Troop = []
  answer defender_lost: bag of Troop = []
  default answer(winner: b.attacker)
}
condition stronger for stance { reads "stronger"; reads "outnumber them"; means ours > theirs }
condition rich(amount: 0..) { reads "have at least {amount} gold"; means self.gold >= amount }
condition hoarded(town: Town) { reads "{town} is rich"; means town.hoard > 5 }
condition few(most: 0..) for stance { reads "they have at most {most} elements"; means theirs <= most }
condition cheap(most: 0..) for sell { reads "it costs at most {most} gold"; means price <= most }
condition seller(who: Nation) for sell { reads "it is {who}"; means giver == who }
synonyms "march" = "move", "advance"
synonyms "Bows" = "archers"
synonyms "feud with none" = "peace"
synonyms "asked" for stance = "attacked"
synonyms "refuge" for refuge = "withdraw"
synonyms "Retreat" for stance = "withdraw"
phase Council { orders form, recruit, sell, gift, spy, feud from Nation }
phase Moves { orders march, loot from Nation }
phase War {
  ask stance(Red, count(Army("Legio I").troops), count(Army("Sacred Band").troops))
  ask pursue(Red)
  ask ransom(Red)
  ask refuge(Red)
  ask losses(Red)
  ask result(create Battle { attacker: Army("Legio I"), defender: Army("Sacred Band") })
}
)";

inline constexpr const char* realm_data =
    "Nation: {Red: {}, Blue: {}, Green: {}}\n"
    "Town: {Roma: {owner: Red}, Ostia: {owner: Red}, Capua: {}, Veii: {owner: Blue}}\n";

inline constexpr SideId green{2};

using Cases = std::vector<std::pair<std::string, std::string>>;

/// Ann plays Red, Bob Blue and Cy Green.
struct Realm : SmallGame {
  explicit Realm(const std::string& more_rules = "", const std::string& red_player = "Ann")
      : SmallGame(realm_rules + more_rules, realm_data,
                  {.name = "club", .seats = {{"Red", red_player}, {"Blue", "Bob"}, {"Green", "Cy"}}}) {}

  /// What is obeyed, with " | " between the lines, and each error and warning in its place.
  std::string read(const std::string& bytes, const SheetTerms& terms = {}) {
    std::string text;
    for (const SheetLine& line : session.check_sheet(red, bytes, terms).sheet.lines) {
      if (line.kind == SheetLine::Kind::ignored && line.notes.empty()) continue;
      text += text.empty() ? "" : " | ";
      text += line.is_obeyed()                        ? line.understood
              : line.kind == SheetLine::Kind::ignored ? "ignored"
                                                      : "error: " + line.remark;
      if (!line.warning().empty()) text += " ! " + line.warning();
    }
    return text;
  }

  std::string obeyed(const std::string& bytes) {
    return session.check_sheet(red, bytes).sheet.clean_text(session.program());
  }

  void send(SideId side, const std::string& bytes, const SheetTerms& terms = {}) {
    apply(session.orders_input(side, session.check_sheet(side, bytes, terms)));
  }

  void run_turn() { advance({.defaults = {red, blue, green, the_umpire}, .turns = 1}); }

  /// Goes to war, and takes defaults until that question is open.
  const Request& run_to(const std::string& question) {
    decree("fighting = true");
    while (session.waiting().front()->label != question) advance({.defaults = {red, blue, green}});
    return *session.waiting().front();
  }
};

}  // namespace muster
