// A match on the screen: hands in, and the court and the score out.
#include <fmt/core.h>

#include "games/pong/screens/court.hpp"
#include "games/pong/screens/debrief.hpp"
#include "games/pong/screens/umpire.hpp"

namespace quarters::pong {
namespace {

class MatchStage final : public Stage {
 public:
  explicit MatchStage(const View& view) : court_(view) {}

  void follow(const Rules& /*rules*/, View view, std::span<const Event> events, ui::Cues& cues) override {
    court_.follow(view, events, cues);
    for (const Event& event : events) {
      if (const auto* point = std::get_if<event::Point>(&event)) {
        decision_ = {.ace = point->rally == 0};
      } else if (const auto* game = std::get_if<event::GameEnded>(&event)) {
        decision_.game = game->winner;
      }
      decision_.set = decision_.set || std::holds_alternative<event::SetEnded>(event);
      decision_.faster = decision_.faster || std::holds_alternative<event::SpeedRose>(event);
    }
  }

  void animate(Seconds time) override {
    court_.animate(time);
    decision_.age += time;
  }

  std::vector<Command> commands(const Rules& rules, Seat seat, const ui::Controls& hands) override {
    const View& world = court_.world();
    float axis = hands.stick.y;
    if (hands.pointer) {
      const float gap = ((hands.pointer->y - camera_.origin.y) / camera_.scale) - world.paddle(seat).position.y;
      axis = gap / (rules.tuning.paddle_speed.value * world.dt.value);
    }
    std::vector<Command> wanted;
    if (const Move move{Axis::nearest(axis)}; std::exchange(moved_[index(seat)], move) != move) {
      wanted.emplace_back(move);
    }
    const bool serves = hands.primary && world.may_serve(seat);
    if (!std::exchange(was_serving_[index(seat)], serves) && serves) {
      wanted.emplace_back(Serve{});
    }
    return wanted;
  }

  [[nodiscard]] std::vector<ui::GameHint> hints(Seat /*seat*/) const override {
    return {{ui::Grip::up_down, tr("Move")}, {ui::Grip::primary, tr("Serve")}};
  }

  void draw(ui::Ui& ui, const Rules& rules, const ui::Showing& showing) override {
    const View& world = court_.world();
    Rect area = showing.area.inset(40, 16);
    const Rect board = area.cut_top(108, 16);
    {
      const ui::Canvas::OnLayer layer(ui.canvas, ui::Layer::scene);
      camera_ = court_.draw(ui, area, showing.blend);
    }
    const Rect floor = area.fitted(world.court.width.value, world.court.height.value);
    draw_scoreboard(ui, rules, world, board.centred(std::max(floor.width, 960.F), board.height), showing.seats);
    draw_calls(ui, rules, world, decision_, floor, showing.seats);
  }

  void draw_field(ui::Ui& ui, const Rules& /*rules*/, const ui::Showing& showing) override {
    court_.draw(ui, showing.area.inset(6), showing.blend);
  }

  std::vector<std::string> draw_debug(ui::Canvas& canvas) const override {
    const View& world = court_.world();
    const Ball& ball = world.ball;
    canvas.ring(camera_(ball.position), ball.radius.value * camera_.scale, 1, theme::cyan);
    canvas.line(camera_(ball.position), camera_(ball.position + ball.velocity / 8), 1, theme::white);
    std::vector<std::string> lines{fmt::format("ball {:.0f}, {:.0f}   speed {:.0f}   {}", ball.position.x,
                                               ball.position.y, length(ball.velocity), world.call.view())};
    for (const Paddle& paddle : world.paddles) {
      canvas.box(Rect::around(camera_(paddle.position), paddle.width.value * camera_.scale,
                              paddle.length.value * camera_.scale),
                 {.edge = theme::cyan, .corner = 0});
      lines.push_back(fmt::format("paddle {:.0f}   length {:.0f}   speed {:.0f}", paddle.position.y,
                                  paddle.length.value, paddle.velocity.value));
    }
    return lines;
  }

  void draw_result(ui::Ui& ui, const Rules& /*rules*/, const ui::Showing& showing, Seat seat) override {
    draw_debrief(ui.canvas, court_.world(), showing, seat);
  }

 private:
  CourtScene court_;
  Decision decision_;
  ui::Camera camera_;  ///< Of the last `draw`.
  BySeat<std::optional<Move>> moved_;
  BySeat<bool> was_serving_{};
};

}  // namespace

std::unique_ptr<Stage> Screens::stage(const Rules& /*rules*/, const View& view, const Profile& /*profile*/) {
  return std::make_unique<MatchStage>(view);
}

}  // namespace quarters::pong
