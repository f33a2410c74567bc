// `quarters lab`: batches of bot games.
#pragma once

#include "app/cli/requests.hpp"

namespace quarters::app {

struct SimRequest {
  SetupRequest setup;
  std::vector<std::string> bots;
  std::int64_t runs = 0;  ///< For each bot.
  unsigned threads = 0;   ///< Zero for one on each processor.
  std::string out;
};

Exit simulate_batch(const SimRequest& request, const Console& console);

}  // namespace quarters::app
