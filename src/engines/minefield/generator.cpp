#include "engines/minefield/generator.hpp"

#include <fmt/core.h>

#include "engines/minefield/measures.hpp"
#include "engines/minefield/repair.hpp"
#include "engines/minefield/solver.hpp"
#include "kernel/error.hpp"

namespace quarters::minefield {
namespace {

bool has_fit_opening(const Demands& demands, const Layout& layout, Spot first_click) {
  Position opened = Position::covered({.size = layout.size(), .mines = layout.count(Ground::mine)});
  const int cells = open(opened, layout, first_click);
  return cells >= demands.smallest_opening && cells <= demands.largest_opening.value_or(cells) &&
         (!demands.most_given_mines ||
          analyse(std::move(opened)).known.faces.count(Face::mine) <= *demands.most_given_mines);
}

class Generation {
 public:
  Generation(const Request& request, Rng& rng)
      : shape_(request.shape), demands_(request.demands), rng_(rng), budget_(request.budget), sweep_(shape_.size) {}

  std::optional<Board> attempt(Spot first_click) {
    budget_.spend(shape_.size.area());
    const std::optional<Scatter> laid = scatter(shape_, demands_.pattern, first_click, 1, rng_);
    if (!laid || !is_slow_enough(laid->mines, first_click) || !make_solvable(*laid, first_click)) {
      return std::nullopt;
    }
    const Bitboard mines = sweep_.mines();
    Board board{.layout = layout_of(shape_.size, mines), .first_click = first_click};
    const bool asks_of_opening = demands_.smallest_opening > 0 || demands_.largest_opening || demands_.most_given_mines;
    budget_.spend(asks_of_opening ? 20 * shape_.size.area() : 0);
    const bool is_fit = is_slow_enough(mines, first_click) && is_hard_enough(mines, first_click) &&
                        (!asks_of_opening || has_fit_opening(demands_, board.layout, first_click));
    return is_fit ? std::optional(std::move(board)) : std::nullopt;
  }

  [[nodiscard]] bool is_spent() const { return budget_.is_spent(); }

 private:
  /// Leaves the solvable layout in the sweep.
  bool make_solvable(const Scatter& laid, Spot first_click) {
    // A repair would break a mirror, so such boards are drawn until one needs none.
    const bool may_repair = demands_.pattern != Pattern::mirrored;
    constexpr int most_sweeps = 200;
    Repairer repairer(sweep_, shape_.mines, laid.barred, rng_, budget_);
    sweep_.start(laid.mines, first_click);
    // A step of counting rests on cells that are still hidden, so a repair after one has to be checked from the start.
    bool needs_check = false;
    for (int sweeps = 0; sweeps < most_sweeps && !budget_.is_spent();) {
      const bool is_solved = sweep_.run(demands_.logic, budget_);
      if (is_solved ? !needs_check : !may_repair) {
        return is_solved;
      }
      if (!is_solved && repairer.nudge(demands_.logic)) {
        needs_check = sweep_.steps_of(Logic::counting) > 0;
        continue;
      }
      budget_.spend(laid.mines.words());
      sweep_.start(is_solved ? sweep_.mines() : repairer.shaken(), first_click);
      needs_check = false;
      ++sweeps;
    }
    return false;
  }

  bool is_slow_enough(const Bitboard& mines, Spot first_click) {
    if (!demands_.most_easy_mines) {
      return true;
    }
    sweep_.start(mines, first_click);
    return !sweep_.run(Logic::single, budget_) &&
           shape_.mines - sweep_.count_hidden(Ground::mine) <= *demands_.most_easy_mines;
  }

  bool is_hard_enough(const Bitboard& mines, Spot first_click) {
    if (demands_.fewest_hard_steps == 0) {
      return true;
    }
    sweep_.start(mines, first_click);
    sweep_.run(demands_.logic, budget_);
    return sweep_.steps_of(Logic::pair) + sweep_.steps_of(Logic::counting) >= demands_.fewest_hard_steps;
  }

  Shape shape_;
  const Demands& demands_;
  Rng& rng_;
  Budget budget_;
  Sweep sweep_;
};

}  // namespace

std::optional<std::string> why_overfull(Shape shape, std::optional<Spot> first_click, int clearance) {
  const Size size = shape.size;
  const int room =
      size.area() - cells_within(size, first_click.value_or(Spot{size.width / 2, size.height / 2}), clearance);
  if (shape.mines <= room) {
    return std::nullopt;
  }
  return fmt::format("{} mines are too many: {} by {} has room for {} beside {}", shape.mines, size.width, size.height,
                     room, clearance > 0 ? "the opening" : "the first click");
}

Board generate(const Request& request, Rng& rng) {
  if (const std::optional<std::string> reason = why_overfull(request.shape, request.first_click, 1)) {
    throw Error(*reason);
  }
  const Size size = request.shape.size;
  for (Generation generation(request, rng); !generation.is_spent();) {
    if (std::optional<Board> board =
            generation.attempt(request.first_click ? *request.first_click : any_spot(size, rng))) {
      return std::move(*board);
    }
  }
  throw Error(fmt::format(
      "no {} by {} board with {} mines that needs no guess was found within the work budget; {}", size.width,
      size.height, request.shape.mines,
      request.demands == Demands{.logic = request.demands.logic} ? "ask for fewer mines" : "ask less of it"));
}

}  // namespace quarters::minefield
