#include "engines/minefield/trellis.hpp"

#include <bit>
#include <tuple>

namespace quarters::minefield {
namespace {

using Links = Few<std::uint32_t, 9>;  // Eight numbers, and a supposition about the cell itself.

struct Box {
  Neighbours cells;
  Links clues;
};

/// The clues and their boxes, each listing the others.
struct Web {
  std::vector<Box> boxes;
  std::vector<Links> boxes_of;  ///< By clue.
};

Web web_of(Size size, const std::vector<Clue>& clues) {
  std::vector<Box> singles;
  Grid<std::uint16_t> number(size);  // From 1, in `singles`.
  for (std::uint32_t clue = 0; clue < clues.size(); ++clue) {
    for (const Spot at : clues[clue].cells) {
      if (number[at] == 0) {
        singles.emplace_back().cells.push_back(at);
        number[at] = static_cast<std::uint16_t>(singles.size());
      }
      singles[number[at] - 1U].clues.push_back(clue);
    }
  }
  Web web{.boxes_of = std::vector<Links>(clues.size())};
  web.boxes.reserve(singles.size());
  for (const Box& single : singles) {
    const Links& rivals = web.boxes_of[single.clues[0]];
    const auto* twin = std::ranges::find_if(rivals, [&](auto box) { return web.boxes[box].clues == single.clues; });
    if (twin != rivals.end()) {
      web.boxes[*twin].cells.push_back(single.cells[0]);
      continue;
    }
    for (const std::uint32_t clue : single.clues) {
      web.boxes_of[clue].push_back(static_cast<std::uint32_t>(web.boxes.size()));
    }
    web.boxes.push_back(single);
  }
  return web;
}

/// The mines that each unfinished clue has been given, in four bits apiece.
struct Key {
  static constexpr std::size_t lanes = 32;
  std::array<std::uint64_t, 2> words{};

  [[nodiscard]] int at(std::size_t lane) const {
    return static_cast<int>((words[lane / 16] >> (4 * (lane % 16))) & 15U);
  }
  void add(std::size_t lane, int mines) { words[lane / 16] += static_cast<std::uint64_t>(mines) << (4 * (lane % 16)); }
  bool operator==(const Key&) const = default;
};

class Builder {
 public:
  Builder(Size size, const std::vector<Clue>& clues) : clues_(clues), web_(web_of(size, clues)) {
    progress_.reserve(clues.size());
    for (const Clue& clue : clues) {
      progress_.push_back({.room = clue.cells.count()});
    }
    is_taken_.resize(web_.boxes.size());
  }

  Regions build(Budget& budget) {
    std::vector<std::vector<std::uint32_t>> orders;
    for (std::uint32_t clue = 0; clue < clues_.size(); ++clue) {
      if (std::vector<std::uint32_t> order = order_from(clue); !order.empty()) {
        orders.push_back(std::move(order));
      }
    }
    // Small regions first, so that one hard region cannot use up the budget of the rest.
    std::ranges::sort(orders, {}, [](const auto& order) { return std::pair(order.size(), order.front()); });
    Regions regions;
    for (const std::vector<std::uint32_t>& order : orders) {
      std::optional<Trellis> trellis = weave(order, budget);
      regions.is_partial = regions.is_partial || !trellis;
      if (trellis && frontier_.empty()) {
        return {.is_impossible = true};
      }
      if (trellis) {
        regions.trellises.push_back(std::move(*trellis));
      }
    }
    return regions;
  }

 private:
  struct Progress {
    int room = 0;  ///< Its cells that are still to be decided.
    std::size_t lane = Key::lanes;
    bool is_met = false;
  };

  struct Step {
    Key key;
    std::uint32_t from = 0;
    int mines = 0;
  };

  /// Always finishes the begun clue that has least left, which keeps few of them unfinished at once.
  std::vector<std::uint32_t> order_from(std::uint32_t first) {
    const auto boxes_left = [&](std::uint32_t clue) {
      return std::ranges::count_if(web_.boxes_of[clue], [&](std::uint32_t box) { return !is_taken_[box]; });
    };
    std::vector<std::uint32_t> order;
    begun_.assign(std::exchange(progress_[first].is_met, true) ? 0 : 1, first);
    while (!begun_.empty()) {
      // Past this many the region is given up anyway, and a longer search would only waste time.
      const auto searched = begun_.end() - std::min<std::ptrdiff_t>(std::ssize(begun_), 2 * Key::lanes);
      const auto next = std::ranges::min_element(searched, begun_.end(), {}, boxes_left);
      const std::uint32_t finishing = *next;
      begun_.erase(next);
      for (const std::uint32_t box : web_.boxes_of[finishing]) {
        if (!is_taken_[box]) {
          take(box, order);
        }
      }
    }
    return order;
  }

  void take(std::uint32_t box, std::vector<std::uint32_t>& order) {
    is_taken_[box] = true;
    order.push_back(box);
    for (const std::uint32_t clue : web_.boxes[box].clues) {
      if (!std::exchange(progress_[clue].is_met, true)) {
        begun_.push_back(clue);
      }
    }
  }

  /// Nothing if it is too wide or too dear. It leaves the frontier empty if the clues cannot be met.
  std::optional<Trellis> weave(const std::vector<std::uint32_t>& order, Budget& budget) {
    Trellis trellis{.nodes = {Trellis::Node{}}, .slots = 1};
    trellis.layers.reserve(order.size());
    frontier_.assign(1, Key{});
    free_lanes_ = ~std::uint32_t{0};
    for (const std::uint32_t box : order) {
      if (!give_lanes(web_.boxes[box])) {
        return std::nullopt;
      }
      list_steps(web_.boxes[box], trellis.nodes.size() - frontier_.size());
      const std::size_t work = add_layer(trellis, web_.boxes[box]);
      if (!budget.spend(work)) {
        return std::nullopt;
      }
    }
    return trellis;
  }

  bool give_lanes(const Box& box) {
    for (const std::uint32_t clue : box.clues) {
      Progress& progress = progress_[clue];
      progress.room -= box.cells.count();
      if (progress.lane == Key::lanes) {
        if (free_lanes_ == 0) {
          return false;
        }
        progress.lane = static_cast<std::size_t>(std::countr_zero(free_lanes_));
        free_lanes_ &= free_lanes_ - 1;
      }
    }
    return true;
  }

  /// Each number of mines in the box that leaves its clues able to be met, from each node of the frontier.
  void list_steps(const Box& box, std::size_t first_node) {
    steps_.clear();
    for (std::size_t at = 0; at < frontier_.size(); ++at) {
      int fewest = 0;
      int most = box.cells.count();
      for (const std::uint32_t clue : box.clues) {
        const int wanted = clues_[clue].mines - frontier_[at].at(progress_[clue].lane);
        fewest = std::max(fewest, wanted - progress_[clue].room);
        most = std::min(most, wanted);
      }
      for (int mines = fewest; mines <= most; ++mines) {
        Key key = frontier_[at];
        for (const std::uint32_t clue : box.clues) {
          key.add(progress_[clue].lane, progress_[clue].room > 0 ? mines : mines - clues_[clue].mines);
        }
        steps_.push_back({.key = key, .from = static_cast<std::uint32_t>(first_node + at), .mines = mines});
      }
    }
    for (const std::uint32_t clue : box.clues) {
      free_lanes_ |= progress_[clue].room == 0 ? std::uint32_t{1} << progress_[clue].lane : 0;
    }
  }

  /// Steps with one key share a node. Returns what the layer will cost to count.
  std::size_t add_layer(Trellis& trellis, const Box& box) {
    constexpr std::size_t cost_of_a_move = 8;
    std::ranges::sort(steps_, {}, [](const Step& step) {
      return std::tuple(step.key.words[1], step.key.words[0], step.from, step.mines);
    });
    const std::size_t first_node = trellis.nodes.size();
    trellis.layers.push_back(
        {.box = box.cells, .first_move = trellis.moves.size(), .end_move = trellis.moves.size() + steps_.size()});
    frontier_.clear();
    std::size_t work = 0;
    for (const Step& step : steps_) {
      const Trellis::Node from = trellis.nodes[step.from];
      if (frontier_.empty() || frontier_.back() != step.key) {
        frontier_.push_back(step.key);
        trellis.nodes.push_back({.fewest = from.fewest + step.mines, .most = from.most + step.mines});
      }
      Trellis::Node& to = trellis.nodes.back();
      to.fewest = std::min(to.fewest, from.fewest + step.mines);
      to.most = std::max(to.most, from.most + step.mines);
      trellis.moves.push_back({step.from, static_cast<std::uint32_t>(trellis.nodes.size() - 1), step.mines});
      work += cost_of_a_move + static_cast<std::size_t>(from.most - from.fewest);
    }
    for (std::size_t node = first_node; node < trellis.nodes.size(); ++node) {
      trellis.nodes[node].slot = trellis.slots;
      trellis.slots = trellis.nodes[node].slot_for(trellis.nodes[node].most) + 1;
    }
    return work;
  }

  const std::vector<Clue>& clues_;
  Web web_;
  std::vector<Progress> progress_;  ///< By clue.
  std::vector<bool> is_taken_;      ///< By box.
  std::vector<std::uint32_t> begun_;
  std::vector<Key> frontier_;  ///< Of the last layer's nodes.
  std::vector<Step> steps_;
  std::uint32_t free_lanes_ = 0;
};

}  // namespace

Regions regions_of(Size size, const std::vector<Clue>& clues, Budget& budget) {
  if (!std::ranges::all_of(clues, &Clue::is_possible)) {
    return {.is_impossible = true};
  }
  return Builder(size, clues).build(budget);
}

}  // namespace quarters::minefield
