#include <gmock/gmock.h>

#include <functional>

#include "tests/support/desk.hpp"
#include "ui/dialogs.hpp"
#include "ui/text_prompt.hpp"

namespace quarters::ui {
namespace {

class Widgets : public ::testing::Test {
 protected:
  /// Four buttons in a square, and whatever `above` adds.
  void pass(const InputEvent* event, Seconds time = {}) {
    ui.begin(event, time);
    ui.enter("page");
    for (const auto& [id, area] : {std::pair{"a", Rect{0, 0, 100, 40}}, std::pair{"b", Rect{200, 0, 100, 40}},
                                   std::pair{"c", Rect{0, 100, 100, 40}}, std::pair{"d", Rect{200, 100, 100, 40}}}) {
      if (button(ui, id, area, {.label = id, .is_primary = *id == 'b', .tip = std::string("about ") + id})) {
        pressed += id;
      }
    }
    above();
    ui.end();
  }

  void send(const InputEvent& event) {
    pass(nullptr);
    pass(&event);
    pass(nullptr);
  }

  [[nodiscard]] bool shows(const std::string& text) const {
    return std::ranges::any_of(testing::texts_in(ui.canvas.list()),
                               [&](const Text& each) { return each.block.text == text; });
  }

  testing::PlainDesk desk;
  Ui ui{desk};
  std::function<void()> above = [] {};
  std::string pressed;
};

TEST_F(Widgets, ThePrimaryButtonHasTheFocusFirst) {
  send(input::KeyChanged{Key::enter});
  EXPECT_EQ(pressed, "b");
}

TEST_F(Widgets, KeysAndGamepadsMoveTheFocusByPlace) {
  send(input::KeyChanged{Key::down});
  EXPECT_EQ(ui.focused(), "d");
  send(input::KeyChanged{Key::down});
  EXPECT_EQ(ui.focused(), "d");
  send(input::StickMoved{.position = {-1, 0.1F}});
  EXPECT_EQ(ui.focused(), "c");
  send(input::PadChanged{.button = PadButton::south});
  EXPECT_EQ(pressed, "c");
}

TEST_F(Widgets, AHeldEnterKeyPressesOnce) {
  send(input::KeyChanged{Key::enter});
  send(input::KeyChanged{.key = Key::enter, .is_repeat = true});
  EXPECT_EQ(pressed, "b");
}

TEST_F(Widgets, AClickMustEndWhereItBegan) {
  send(input::PointerChanged{{10, 10}});
  send(input::PointerChanged{{210, 110}, false});
  EXPECT_EQ(pressed, "");
  send(input::PointerChanged{{10, 10}});
  send(input::PointerChanged{{20, 20}, false});
  EXPECT_EQ(pressed, "a");
}

TEST_F(Widgets, AModalBlocksWhatIsBeneathAndGivesTheFocusBack) {
  send(input::KeyChanged{Key::left});
  std::optional<std::string> answer;
  above = [&] {
    if (!answer) {
      answer = ask(ui, "question", "Sure?", "", {{"yes", {.label = "Yes"}}, {"no", {.label = "No"}}});
    }
  };
  send(input::PointerChanged{{210, 110}});
  send(input::PointerChanged{{210, 110}, false});
  send(input::KeyChanged{Key::enter});
  EXPECT_EQ(pressed, "");
  EXPECT_EQ(answer, "yes");
  EXPECT_EQ(ui.focused(), "a");
}

TEST_F(Widgets, ATooltipFollowsTheFocusAfterAMoment) {
  send(input::KeyChanged{Key::left});
  EXPECT_FALSE(shows("about a"));
  pass(nullptr, Seconds{1});
  EXPECT_TRUE(shows("about a"));
}

TEST_F(Widgets, APromptTakesAnyTextAndErasesWholeCharacters) {
  TextPrompt prompt("Name", "", "old", 5);
  above = [&] { prompt.show(ui); };
  send(input::KeyChanged{Key::w});
  EXPECT_EQ(ui.focused(), "ok");
  send(input::Typed{"<\"陀🏓"});
  send(input::KeyChanged{Key::backspace});
  EXPECT_EQ(prompt.text(), "<\"陀");

  desk.clipboard = " a\nbcd ";
  send(input::KeyChanged{Key::left_control});
  send(input::KeyChanged{Key::v});
  EXPECT_EQ(prompt.text(), "<\"陀ab");
  EXPECT_TRUE(shows("There is room for 5 characters."));
}

TEST_F(Widgets, TextGrowsWithTheSettingButStaysInItsBox) {
  ui.canvas.clear(1.5F);
  ui.canvas.label({0, 0, 500, 40}, "short");
  ui.canvas.label({0, 0, 100, 40}, "ten letter");
  ui.canvas.label({0, 0, 100, 40}, std::string(80, 'x'));
  const std::vector<Text> texts = testing::texts_in(ui.canvas.list());
  EXPECT_EQ(texts[0].block.font.size, 24);
  EXPECT_EQ(texts[1].block.font.size, 20);
  EXPECT_EQ(texts[2].block.font.size, 13);
  EXPECT_LE(texts[2].area.width, 100);
}

}  // namespace
}  // namespace quarters::ui
