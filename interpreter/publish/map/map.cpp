#include "publish/map/map.hpp"

#include <fmt/core.h>

#include <array>
#include <map>

#include "engine/error.hpp"
#include "engine/secrecy.hpp"
#include "engine/words/describe.hpp"
#include "publish/document/words.hpp"
#include "publish/view/lens.hpp"
#include "support/text.hpp"

namespace muster {
namespace {

// Laying out takes time and memory by the square of the places.
constexpr std::size_t max_map_places = 5'000;
constexpr std::size_t max_map_pieces = 20'000;

// In the order of the enums. An empty word is one that authors do not write.
constexpr std::array<std::string_view, 5> ground_words = {"", "land", "sea", "hex", "square"};
constexpr std::array<std::string_view, 6> marker_words = {"", "town", "city", "capital", "port", "fort"};
constexpr std::array<std::string_view, 6> terrain_words = {"",       "mountain", "forest",
                                                           "desert", "marsh",    "water"};
constexpr std::array<std::string_view, 7> style_words = {"",         "road",  "track", "sea",
                                                         "mountain", "river", "border"};

/// The last of the vocabulary's words in `text`. Other words are ignored, so that any enum will serve.
template <class Enum, class Vocabulary>
Enum word_among(const std::string& text, const Vocabulary& vocabulary) {
  Enum found{};
  for (const std::string& word : split_at(fold_text(text), ' ')) {
    const auto match = std::find(vocabulary.begin(), vocabulary.end(), word);
    if (match != vocabulary.end()) found = static_cast<Enum>(match - vocabulary.begin());
  }
  return found;
}

class MapReader {
 public:
  MapReader(State& state, Viewer viewer) : lens_{state, viewer} {}

  GameMap read() {
    map_.title = lens_.program().title;
    map_.sides = side_names(lens_.state);
    const bool declared = read_views("places", &MapReader::read_place);
    if (!declared) derive_places();
    read_views("lines", &MapReader::read_line);
    read_views("counters", &MapReader::read_counter);
    read_views("moves", &MapReader::read_move);
    return std::move(map_);
  }

 private:
  bool read_views(std::string_view name, void (MapReader::*read_row)()) {
    bool found = false;
    for (const View& view : lens_.program().views) {
      if (view.role != View::Role::map || view.name != name) continue;
      found = true;
      view_ = &view;
      for (const Word row : lens_.rows(view)) {
        row_ = row;
        (this->*read_row)();
      }
      check_size(view);
    }
    return found;
  }

  void check_size(const Declared& source) const {
    const std::size_t pieces = map_.lines.size() + map_.counters.size() + map_.moves.size();
    if (map_.places.size() <= max_map_places && pieces <= max_map_pieces) return;
    RuleError error(fmt::format(
        "a map can show at most {} places, and {} lines, counters and moves; choose fewer with `map … where`",
        max_map_places, max_map_pieces));
    error.calls = {{"the map", source.span}};
    throw RuleError(error);
  }

  [[nodiscard]] VisibleValue cell(std::string_view column) const {
    const int index = find_named(view_->columns, column);
    return index == absent ? VisibleValue{} : lens_.cell(view_->columns[index], row_);
  }
  [[nodiscard]] std::string text(std::string_view column) const {
    return on_one_line(lens_.text(cell(column)));
  }
  [[nodiscard]] int owner() const { return lens_.side(cell("owner")); }
  [[nodiscard]] int place(Word key) const {
    const auto found = places_.find(key);
    return found == places_.end() ? absent : found->second;
  }
  [[nodiscard]] int place(std::string_view column) const { return place(cell(column).value); }

  [[nodiscard]] std::optional<Point> point(VisibleValue list) const {
    if (!list.is(Tag::list) || !list.type->item->is(Tag::integer)) return std::nullopt;
    const auto items = lens_.state.world.arena.items(list.value);
    if (items.size() != 2) return std::nullopt;
    return Point{static_cast<double>(items[0]), static_cast<double>(items[1])};
  }

  [[nodiscard]] Word thing_of_row() const {
    return lens_.program().functions[view_->rows].result->item->is(Tag::thing) ? row_ : none;
  }

  void add_place(Word key, MapPlace place) {
    if (places_.emplace(key, map_.places.size()).second) map_.places.push_back(std::move(place));
  }

  void read_place() {
    const Type* row_type = lens_.program().functions[view_->rows].result->item;
    const std::string shape = text("shape");
    const bool labelled = find_named(view_->columns, "label") != absent;
    const auto ground = word_among<MapGround>(shape, ground_words);
    auto marker = word_among<MapMarker>(shape, marker_words);
    if (ground == MapGround::point && marker == MapMarker::unmarked && fold_text(shape) != "point") {
      marker = MapMarker::town;
    }
    add_place(row_, {.label = labelled ? text("label") : on_one_line(lens_.text({row_, row_type})),
                     .detail = text("detail"),
                     .at = point(cell("at")),
                     .owner = owner(),
                     .ground = ground,
                     .marker = marker,
                     .terrain = word_among<MapTerrain>(shape, terrain_words),
                     .thing = thing_of_row()});
  }

  void add_line(const MapLine& line) {
    if (line.from != absent && line.to != absent && line.from != line.to) map_.lines.push_back(line);
  }

  void read_line() {
    add_line({place("from"), place("to"), word_among<LineStyle>(text("style"), style_words), text("label")});
  }

  void read_counter() {
    const int at = place("at");
    if (at == absent) return;
    const int toward = place("toward");
    map_.counters.push_back({.at = at,
                             .toward = toward == at ? absent : toward,
                             .owner = owner(),
                             .label = text("label"),
                             .seen = (cell("seen").is(Tag::integer) ? "turn " : "") + text("seen"),
                             .afloat = fold_text(text("shape")) == "ship",
                             .thing = thing_of_row()});
  }

  void read_move() {
    const MapMove move{place("from"), place("to"), owner(), text("label")};
    if (move.from != absent && move.to != absent && move.from != move.to) map_.moves.push_back(move);
  }

  void derive_places() {
    const Program& program = lens_.program();
    for (const Relation& relation : program.relations) {
      const KindId kind = program.fields[relation.neighbours].kind;
      if (program.is_a(kind, program.seating.kind)) continue;
      derive_places_of(kind);
      for (const Word link : visible_things(lens_.state, relation.kind, lens_.viewer)) {
        add_line({place(lens_.state.world.at(link, link_from)), place(lens_.state.world.at(link, link_to))});
      }
      return check_size(relation);
    }
    for (const Thing& thing : program.things) {
      if (thing.kind == program.seating.kind || owner_field(program, thing.kind) == nullptr) continue;
      derive_places_of(thing.kind);
      return check_size(program.kinds[thing.kind]);
    }
  }

  void derive_places_of(KindId kind) {
    const Field* held_by = owner_field(lens_.program(), kind);
    for (const Word thing : visible_things(lens_.state, kind, lens_.viewer)) {
      MapPlace place{.label = on_one_line(name_of(lens_.state, thing, lens_.viewer)),
                     .marker = MapMarker::town,
                     .thing = thing};
      if (held_by != nullptr) place.owner = lens_.side(lens_.field(thing, *held_by));
      for (const FieldId index : lens_.program().kinds[kind].fields) {
        const Field& field = lens_.program().fields[index];
        if (is_position(field)) place.at = point(lens_.field(thing, field));
      }
      add_place(thing, std::move(place));
    }
  }

  Lens lens_;
  GameMap map_;
  std::map<Word, int> places_;
  const View* view_ = nullptr;
  Word row_ = none;
};

}  // namespace

GameMap read_map(State& state, Viewer viewer) { return MapReader(state, viewer).read(); }

std::vector<std::string> side_names(State& state) {
  std::vector<std::string> names(state.seats.size());
  for (const SideId side : state.sides())
    names[side] = on_one_line(name_of(state, state.side_thing(side), the_public));
  return names;
}

}  // namespace muster
