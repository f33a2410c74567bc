// `quarters lab`: batches of bot games.
#pragma once

#include "app/cli/requests.hpp"

namespace quarters::app {

struct LabRequest {
  SetupRequest setup;
  std::vector<std::string> bots;
  std::int64_t runs = 400;  ///< For each bot.
  unsigned threads = 0;     ///< Zero for one on each processor.
  std::string out;

  std::optional<std::int64_t> trials;
  std::vector<std::string> items;
  std::string shard = "0/1";

  std::vector<std::string> knobs;
  std::vector<std::string> goals;
};

Exit simulate_batch(const LabRequest& request, const Console& console);
Exit merge_batch(const LabRequest& request, const Console& console);
Exit compare_batches(const LabRequest& request, const Console& console);
Exit tune_tables(const LabRequest& request, const Console& console);

}  // namespace quarters::app
