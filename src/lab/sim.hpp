// Plays a batch into a folder of results.
#pragma once

#include <filesystem>
#include <functional>

#include "lab/summary.hpp"

namespace quarters::lab {

/// Writes `runs.csv` and `summary.json`, which replace earlier ones only once both are whole. `progress` is told the
/// number of runs done after each. Throws an `Error` that names the cause.
Summary simulate(const Batch& batch, unsigned threads, const std::filesystem::path& folder,
                 const std::function<void(std::int64_t)>& progress);

}  // namespace quarters::lab
