// Ownership of an object from a C library.
#pragma once

#include <memory>

namespace quarters::platform {

template <auto Release>
struct Releaser {
  void operator()(auto* object) const { Release(object); }
};

template <class T, auto Release>
using Handle = std::unique_ptr<T, Releaser<Release>>;

}  // namespace quarters::platform
