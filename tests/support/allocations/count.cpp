#include "tests/support/allocations/count.hpp"

#include <algorithm>
#include <cstdlib>
#include <new>

namespace {

std::size_t allocations = 0;

void* counted(void* memory) {
  ++allocations;
  return memory != nullptr ? memory : throw std::bad_alloc();
}

}  // namespace

std::size_t quarters::testing::allocations_so_far() { return allocations; }

void* operator new(std::size_t size) { return counted(std::malloc(std::max<std::size_t>(size, 1))); }

void* operator new(std::size_t size, std::align_val_t alignment) {
  const auto unit = static_cast<std::size_t>(alignment);
  return counted(std::aligned_alloc(unit, ((size / unit) + 1) * unit));
}

void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
  ++allocations;
  return std::malloc(std::max<std::size_t>(size, 1));
}

void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t /*size*/) noexcept { std::free(memory); }
void operator delete(void* memory, std::align_val_t /*alignment*/) noexcept { std::free(memory); }
