// Counts every allocation of a test program. One is linked with this if its folder has an allocation_test.cpp.
#pragma once

#include <cstddef>

namespace quarters::testing {

std::size_t allocations_so_far();

}  // namespace quarters::testing
