// An index that says what it is an index of, so that one sort cannot be passed or compared as another.
#pragma once

#include <concepts>

#include "program/word.hpp"

namespace muster {

/// It reads as its number, for subscripts and instructions, but is made from one only on purpose.
template <class Of>
class Index {
 public:
  constexpr Index() = default;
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

}  // namespace muster
