// Indexes that say what they are indexes of, so that one sort cannot be passed, compared or looked up as
// another. Each costs no more than an int.
#pragma once

#include <concepts>
#include <vector>

#include "program/word.hpp"

namespace muster {

/// It reads as its number, for instructions and registers, but is made from one only on purpose.
template <class Of>
class Index {
 public:
  constexpr Index() = default;
  constexpr Index(Absent /*absent*/) {}  // NOLINT(google-explicit-constructor)
  constexpr explicit Index(std::integral auto number) : number_(static_cast<int>(number)) {}

  constexpr operator int() const { return number_; }  // NOLINT(google-explicit-constructor)
  constexpr Index& operator++() {
    ++number_;
    return *this;
  }

 private:
  int number_ = absent;
};

template <class One, class Other>
  requires(!std::same_as<One, Other>)
bool operator==(Index<One>, Index<Other>) = delete;

/// A side's place among the data's sides.
using SideId = Index<struct SideTag>;

// Places in the Program's tables.
using BotId = Index<struct BotTag>;
using DeckId = Index<struct DeckTag>;
using EffectId = Index<struct EffectTag>;
using FactId = Index<struct FactTag>;
using FieldId = Index<struct FieldTag>;
using FunctionId = Index<struct FunctionTag>;
using GlobalId = Index<struct GlobalTag>;
using KindId = Index<struct KindTag>;
using OrderId = Index<struct OrderTag>;
using PhaseId = Index<struct PhaseTag>;
using QuestionId = Index<struct QuestionTag>;
using RelationId = Index<struct RelationTag>;
using ThingId = Index<struct ThingTag>;

/// The indexes from `first` up to but not including `last`, for a loop.
template <class Id>
struct IndexRange {
  struct Cursor {
    Id at;

    Id operator*() const { return at; }
    void operator++() { ++at; }
    bool operator==(const Cursor& other) const { return at == other.at; }
  };

  [[nodiscard]] Cursor begin() const { return {first}; }
  [[nodiscard]] Cursor end() const { return {last}; }

  Id first;
  Id last;
};

/// A vector that can be subscripted only by its own sort of index.
template <class Id, class Entry>
class IndexVector : private std::vector<Entry> {
  using Base = std::vector<Entry>;

 public:
  using Base::back, Base::begin, Base::empty, Base::end, Base::front, Base::size;
  using Base::emplace_back, Base::push_back, Base::reserve;
  using typename Base::value_type;

  Entry& operator[](Id id) { return Base::operator[](id); }
  const Entry& operator[](Id id) const { return Base::operator[](id); }
  /// Throws if there is no such entry.
  [[nodiscard]] const Entry& at(Id id) const { return Base::at(id); }

  /// The index that the next entry will have.
  [[nodiscard]] Id next_id() const { return Id(size()); }
  /// Those of the entries that it has now.
  [[nodiscard]] IndexRange<Id> ids() const { return {Id(0), next_id()}; }
};

template <class Entries>
struct IndexTraits {
  using Type = int;
};
template <class Id, class Entry>
struct IndexTraits<IndexVector<Id, Entry>> {
  using Type = Id;
};
/// The sort of index that a table takes: int for a plain vector.
template <class Entries>
using IndexOf = typename IndexTraits<Entries>::Type;

}  // namespace muster
