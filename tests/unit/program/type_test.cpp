#include "program/program.hpp"
#include "tests/support/catch.hpp"

namespace muster {

TEST_CASE("Types are equal exactly when their pointers are") {
  TypeTable types;
  CHECK(types.of(Tag::integer) == int_type);
  CHECK(types.list_of(text_type) == types.list_of(types.of(Tag::text)));
  CHECK(types.list_of(int_type) != types.bag_of(int_type));
  CHECK(types.map_of(int_type, bool_type) != types.map_of(bool_type, int_type));
  CHECK(types.of(Tag::thing, 0) != types.of(Tag::thing, 1));
  CHECK(types.required(types.optional(int_type)) == int_type);
}

TEST_CASE("A type's id finds it again") {
  TypeTable types;
  for (const Type& primitive : primitive_types) CHECK(&types[primitive.id] == &primitive);
  const Type* list = types.list_of(dice_type);
  CHECK(&types[list->id] == list);
}

TEST_CASE("A copy of a type table shares the old types, and outlives the original") {
  auto original = std::make_unique<TypeTable>();
  const Type* list = original->list_of(int_type);
  TypeTable copy = *original;
  const Type* nested = copy.list_of(list);
  CHECK(original->bag_of(int_type)->id == nested->id);
  original.reset();
  CHECK(copy.list_of(int_type) == list);
  CHECK(copy[nested->id].item->item == int_type);
}

TEST_CASE("Only a type that a rule can declare can be made optional") {
  TypeTable types;
  for (const Type* type : {unknown_type, nothing_type, types.of(Tag::null)})
    CHECK(types.optional(type) == type);
  CHECK(types.optional(bool_type)->optional);
}

TEST_CASE("Ranges are dropped at every depth") {
  TypeTable types;
  const Type* die = types.intern({.tag = Tag::integer, .low = 1, .high = 6});
  const Type* map = types.map_of(die, types.list_of(types.optional(die)));
  CHECK(map->is_bounded());
  CHECK(types.unbounded(map) == types.map_of(int_type, types.list_of(types.optional(int_type))));
}

TEST_CASE("Text, costs, records and collections lie in the arena") {
  for (const Tag tag : {Tag::text, Tag::cost, Tag::record, Tag::list, Tag::bag, Tag::map})
    CHECK(Type{.tag = tag}.is_boxed());
  for (const Tag tag : {Tag::null, Tag::integer, Tag::boolean, Tag::dice, Tag::enumeration, Tag::thing})
    CHECK_FALSE(Type{.tag = tag}.is_boxed());
}

TEST_CASE("Types are named as an author writes them") {
  Program program;
  program.kinds.push_back({{.name = "Town"}});
  TypeTable& types = program.types;
  const Type* town = types.of(Tag::thing, 0);
  CHECK(program.name_of(types.optional(types.list_of(town))) == "(list of Town)?");
  CHECK(program.name_of(types.list_of(types.optional(town))) == "list of (Town?)");
  CHECK(program.name_of(types.map_of(town, types.intern({.tag = Tag::integer, .low = 0}))) ==
        "map of Town to 0..");
}

TEST_CASE("Handles sort by creation, whichever rows they have") {
  const Word older = make_handle(7, 4'000'000'000);
  CHECK(serial_of(older) == 7);
  CHECK(row_of(older) == 4'000'000'000);
  CHECK(older < make_handle(8, 1));
}

}  // namespace muster
