#include "service/internal/study/game_rows.hpp"

#include "publish/document/document.hpp"
#include "support/text.hpp"

namespace muster::service {

GameRows::GameRows(const std::string& path, const Program& program, const std::string& swept)
    : program_(program), file_(path) {
  file_.publish();
  std::vector<std::string> columns{"game", "turns", "winners", "decided"};
  if (!swept.empty()) columns.insert(columns.begin(), swept);
  for (const ThingId side : program.seating.things) columns.push_back(program.things[side].shown + " score");
  for (const Figure& measure : program.measures) columns.push_back(measure.name);
  columns.emplace_back("error");
  write(std::move(columns));
}

void GameRows::add(const std::string& swept_value, const GameResult& game) {
  std::vector<std::string> winners;
  for (SideId side{0}; side < std::ssize(game.scores) && !game.error; ++side) {
    if (includes(game.winners, side)) winners.push_back(program_.things[program_.seating.things[side]].shown);
  }
  std::vector<std::string> row{std::to_string(game.number), std::to_string(game.turns), in_a_series(winners),
                               game.race ? std::to_string(game.race->decided) : ""};
  if (!swept_value.empty()) row.insert(row.begin(), swept_value);
  const auto add_figures = [&](const std::vector<Word>& figures, std::size_t columns) {
    for (std::size_t i = 0; i < columns; ++i) {
      row.push_back(game.error || figures[i] == none ? "" : std::to_string(figures[i]));
    }
  };
  add_figures(game.scores, program_.seating.things.size());
  add_figures(game.measures, program_.measures.size());
  row.emplace_back(game.error ? game.error->what() : "");
  write(std::move(row));
}

void GameRows::finish() { file_.publish(); }

void GameRows::write(std::vector<std::string> row) { file_.write(write_csv({.rows = {std::move(row)}})); }

}  // namespace muster::service
