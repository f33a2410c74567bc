// Joins one game's rules to its screens. Each game's plug includes this once.
#pragma once

#include "app/cabinet/cabinet.hpp"
#include "host/match_of.hpp"
#include "kernel/decode.hpp"
#include "kernel/encode.hpp"

namespace quarters::app {

template <Game G>
using StageFor = ui::Stage<typename G::Rules, typename G::View, typename G::Command, typename G::Event>;
template <GameWithProfile G>
using LobbyFor = ui::Lobby<typename G::Rules, typename G::Profile, typename G::MetaCommand>;

/// What `games/<id>/screens/screens.hpp` declares.
template <class S, class G>
concept ScreensOf = requires(const typename G::Rules& rules, typename G::View seen, const typename G::Event& event,
                             const typename G::Profile& profile) {
  { S::look() } -> std::same_as<ui::Look>;
  { S::bot_name(rules, std::string_view{}) } -> std::same_as<std::string>;
  { S::stage(rules, seen, profile) } -> std::same_as<std::unique_ptr<StageFor<G>>>;
  { S::lobby() } -> std::same_as<std::unique_ptr<LobbyFor<G>>>;
  { S::moment(event) } -> std::same_as<std::optional<ui::Moment>>;
};

/// Null unless the game declares an `own_tables` for its rules.
template <class Rules>
std::shared_ptr<const store::GameTables> own_tables_if_any(const Rules& rules) {
  if constexpr (requires { own_tables(rules); }) {
    return own_tables(rules);
  } else {
    return nullptr;
  }
}

template <GameWithProfile G, ScreensOf<G> S>
class ErasedStage final : public AnyStage {
 public:
  ErasedStage(const host::Match& match, const typename G::Profile& profile)
      : tables_(match.tables()), stage_(S::stage(rules(), seen_in(match), profile)) {}

  void follow(const host::Match& match, ui::Cues& cues) override {
    tables_ = match.tables();
    stage_->follow(rules(), seen_in(match), host::MatchOf<G>::from(match).typed_events(), cues);
  }

  std::vector<Value> commands(Seat seat, const ui::Controls& hands) override {
    std::vector<Value> values;
    for (const typename G::Command& command : stage_->commands(rules(), seat, hands)) {
      values.push_back(encode(command));
    }
    return values;
  }

  void animate(Seconds time) override { stage_->animate(time); }
  [[nodiscard]] std::vector<ui::GameHint> hints(Seat seat) const override { return stage_->hints(seat); }
  [[nodiscard]] ui::Hints own_hints(const ui::Ui& ui) const override { return stage_->own_hints(ui); }
  [[nodiscard]] float pace() const override { return stage_->pace(); }
  [[nodiscard]] bool is_busy() const override { return stage_->is_busy(); }
  [[nodiscard]] bool is_on_the_clock() const override { return stage_->is_on_the_clock(); }
  ui::Asks take_asks() override { return stage_->take_asks(); }
  [[nodiscard]] std::string sequel() const override { return stage_->sequel(); }
  void draw(ui::Ui& ui, const ui::Showing& showing) override { stage_->draw(ui, rules(), showing); }
  void draw_field(ui::Ui& ui, const ui::Showing& showing) override { stage_->draw_field(ui, rules(), showing); }
  std::vector<std::string> draw_debug(ui::Canvas& canvas) const override { return stage_->draw_debug(canvas); }
  void draw_result(ui::Ui& ui, const ui::Showing& showing, Seat seat) override {
    stage_->draw_result(ui, rules(), showing, seat);
  }

 private:
  /// People who share a screen see what seat 0 sees.
  static typename G::View seen_in(const host::Match& match) {
    const auto& typed = host::MatchOf<G>::from(match);
    return view(typed.rules(), typed.typed_state(), Seat{0});
  }

  [[nodiscard]] const typename G::Rules& rules() const { return host::rules_of<G>(*tables_); }

  host::Tables tables_;
  std::unique_ptr<StageFor<G>> stage_;
};

template <GameWithProfile G, ScreensOf<G> S>
class CabinetOf final : public Cabinet {
 public:
  explicit CabinetOf(const host::GameType& game) : game_(game) {}

  [[nodiscard]] const host::GameType& game() const override { return game_; }
  [[nodiscard]] ui::Look look() const override { return S::look(); }

  [[nodiscard]] std::string bot_name(const host::LoadedTables& tables, std::string_view bot) const override {
    return S::bot_name(host::rules_of<G>(tables), bot);
  }

  [[nodiscard]] std::unique_ptr<AnyStage> stage(const host::Match& match) const override {
    return std::make_unique<ErasedStage<G, S>>(match, profile_);
  }

  [[nodiscard]] std::vector<ui::Moment> moments(const host::Match& match) const override {
    std::vector<ui::Moment> found;
    for (const typename G::Event& event : host::MatchOf<G>::from(match).typed_events()) {
      if (std::optional<ui::Moment> moment = S::moment(event)) {
        found.push_back(std::move(*moment));
      }
    }
    return found;
  }

  [[nodiscard]] std::vector<Value> telemetry(const host::Match& match) const override {
    const auto& typed = host::MatchOf<G>::from(match);
    if constexpr (requires { telemetry_of(profile_, typed.typed_events()); }) {
      return telemetry_of(profile_, typed.typed_events());
    } else {
      return {};
    }
  }

  [[nodiscard]] std::shared_ptr<const store::GameTables> own_tables(const host::LoadedTables& tables) const override {
    return own_tables_if_any(host::rules_of<G>(tables));
  }

  void load_profile(const host::LoadedTables& tables, const std::optional<Value>& stored) override {
    profile_ = stored ? decode<typename G::Profile>(*stored) : new_profile(host::rules_of<G>(tables));
  }

  [[nodiscard]] Value profile() const override { return encode(profile_); }

  [[nodiscard]] Value setup(const host::LoadedTables& tables, const Seed& seed) const override {
    return encode(make_setup(host::rules_of<G>(tables), profile_, seed));
  }

  [[nodiscard]] std::vector<Player> seating(const host::LoadedTables& tables) const override {
    return players(host::rules_of<G>(tables), profile_);
  }

  void take_in(const host::Match& finished, const std::vector<Player>& seated) override {
    const auto& typed = host::MatchOf<G>::from(finished);
    absorb(typed.rules(), profile_, typed.typed_state(), seated);
  }

  void reset_lobby() override { lobby_ = S::lobby(); }
  bool offer_to_lobby(std::string_view contents) override { return lobby_->take_contents(contents); }

  LobbyOutcome draw_lobby(ui::Ui& ui, const host::LoadedTables& tables, const LobbyMeans& means,
                          std::optional<ui::Rect> area) override {
    const typename G::Rules& rules = host::rules_of<G>(tables);
    std::vector<typename G::MetaCommand> wishes;
    const typename LobbyFor<G>::Visit visit{.rules = rules,
                                            .profile = profile_,
                                            .seed = means.seed,
                                            .wishes = wishes,
                                            .files = means.files,
                                            .record = means.record,
                                            .try_out = means.try_out};
    LobbyOutcome outcome;
    if (area) {
      lobby_->draw(ui, visit, *area);
    } else {
      outcome.has_page = lobby_->draw_page(ui, visit);
    }
    for (const typename G::MetaCommand& wish : wishes) {
      Verdict verdict = apply(rules, profile_, wish);
      outcome.changed_profile = outcome.changed_profile || verdict.accepted();
      outcome.refusal = std::move(verdict.refusal);
    }
    return outcome;
  }

 private:
  const host::GameType& game_;
  typename G::Profile profile_;
  std::unique_ptr<LobbyFor<G>> lobby_ = S::lobby();
};

}  // namespace quarters::app
