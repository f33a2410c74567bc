// Plays a batch into a folder, and joins its shards into results.
#pragma once

#include <filesystem>

#include "lab/crew.hpp"
#include "lab/findings.hpp"

namespace quarters::lab {

/// Adds the runs that the shard's file still lacks. Throws an `Error` if the folder holds another batch.
void play_shard(const Batch& batch, Shard shard, const Crew& crew, const std::filesystem::path& folder,
                std::string_view version);

/// Writes `runs.csv`, `items.csv`, `summary.json` and `report.html` from the shards anywhere under the folder. Throws
/// an `Error` that names each shard that is missing, repeated, unfinished or of another batch, and then writes nothing.
Findings merge_shards(const std::filesystem::path& folder);

/// The same from the one file of a batch that was not sharded, whatever other batches lie in folders below.
Findings sum_up(const std::filesystem::path& folder);

}  // namespace quarters::lab
