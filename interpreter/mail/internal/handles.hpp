// Owners for what the C libraries allocate.
#pragma once

#include <memory>

namespace muster::mail {

template <auto release>
struct Releaser {
  template <class T>
  void operator()(T* handle) const {
    release(handle);
  }
};

template <class T, auto release>
using Handle = std::unique_ptr<T, Releaser<release>>;

}  // namespace muster::mail
