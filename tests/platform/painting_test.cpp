// Real text and real pixels, with no display.
#include <gmock/gmock.h>

#include <regex>
#include <set>

#include "app/folders.hpp"
#include "app/rehearsal/poses.hpp"
#include "platform/desk.hpp"
#include "platform/painter.hpp"
#include "platform/photograph.hpp"
#include "tests/support/desk.hpp"
#include "tests/support/files.hpp"

namespace quarters::platform {
namespace {

namespace theme = ui::theme;

ui::Colour pixel_at(const SDL_Surface& picture, int x, int y) {
  const Uint8* bytes =
      static_cast<const Uint8*>(picture.pixels) + (std::ptrdiff_t{y} * picture.pitch) + (std::ptrdiff_t{x} * 3);
  return {bytes[0], bytes[1], bytes[2], 255};
}

class Painting : public ::testing::Test {
 protected:
  Surface shoot(int width = 1280, int height = 800) {
    return photograph(canvas.list(), desk.typesetter, app::shipped_folder() / "assets", width, height);
  }

  Desk desk;
  ui::Canvas canvas{desk};
};

TEST_F(Painting, TheCanvasIsCentredInAWindowOfAnyShape) {
  const ui::Camera wide = fit_canvas({3000, 1600});
  EXPECT_EQ(wide.scale, 2);
  EXPECT_EQ(wide({0, 0}), (Vec2{220, 0}));
  canvas.box(ui::whole_canvas, {.fill = theme::amber});
  const Surface picture = shoot(400, 200);
  EXPECT_EQ(pixel_at(*picture, 30, 100), theme::ink);
  EXPECT_EQ(pixel_at(*picture, 50, 100), theme::amber);
}

TEST_F(Painting, LayersGoInTheirOrderWhateverOrderTheyWereDrawnIn) {
  {
    const ui::Canvas::OnLayer layer(canvas, ui::Layer::modal);
    canvas.box(ui::whole_canvas, {.fill = theme::lime});
  }
  canvas.box(ui::whole_canvas, {.fill = theme::harm});
  EXPECT_EQ(pixel_at(*shoot(320, 200), 160, 100), theme::lime);
}

TEST_F(Painting, ATranslucentBoxIsEvenAllOver) {
  canvas.box({100, 100, 800, 500}, {.fill = theme::white.faded(0.5F)});
  const Surface picture = shoot();
  std::set<ui::Colour> shades;
  for (int y = 120; y < 580; y += 7) {
    for (int x = 120; x < 880; x += 7) {
      shades.insert(pixel_at(*picture, x, y));
    }
  }
  EXPECT_EQ(shades.size(), 1U);
}

TEST_F(Painting, ArtTakesItsAccentAndMissingArtIsAPlainRing) {
  canvas.icon("ui/plus", {200, 200}, 200, theme::rival);
  canvas.icon("top/layers/absent", {600, 200}, 256, theme::lime);
  const Surface picture = shoot();
  EXPECT_EQ(pixel_at(*picture, 200, 200), theme::rival);
  EXPECT_EQ(pixel_at(*picture, 660, 200), theme::lime);
  EXPECT_EQ(pixel_at(*picture, 600, 200), theme::ink);
}

TEST_F(Painting, MissingArtIsNamedOnce) {
  const Surface target = blank_surface(64, 64);
  const Renderer renderer(SDL_CreateSoftwareRenderer(target.get()));
  Painter painter(*renderer, desk.typesetter, app::shipped_folder() / "assets");
  canvas.icon("ui/plus", {}, 64, theme::lime);
  canvas.icon("ui/absent", {}, 64, theme::lime);
  painter.paint(canvas.list());
  EXPECT_THAT(painter.take_missing_art(), ::testing::ElementsAre("ui/absent.svg"));
  canvas.icon("ui/absent", {}, 256, theme::rival);
  painter.paint(canvas.list());
  EXPECT_THAT(painter.take_missing_art(), ::testing::IsEmpty());
}

TEST_F(Painting, TheFontsHaveEveryCharacterOfEveryCatalogue) {
  EXPECT_THAT(Typesetter::missing_fonts(), ::testing::IsEmpty());
  EXPECT_FALSE(desk.typesetter.has_glyphs_for("\U0010FFF0"));
  for (const std::string language : {"zh_TW", "zh_CN"}) {
    desk.typesetter.set_language(language);
    const std::string catalogue = testing::contents_of(testing::checkout() / "po" / (language + ".po"));
    for (const std::string_view line : split(catalogue, '\n')) {
      EXPECT_TRUE(desk.typesetter.has_glyphs_for(std::string(line))) << line;
    }
  }
}

TEST_F(Painting, MarkupIsOnlyText) {
  EXPECT_GT(desk.measure({.text = "<b>a</b>"}).x, 4 * desk.measure({.text = "a"}).x);
}

TEST_F(Painting, ChineseWrapsWithoutSpaces) {
  const Vec2 size = desk.measure({.text = "陀螺在沒有摩擦力的場地上互相撞擊直到一方停下", .width = 100});
  EXPECT_LE(size.x, 100);
  EXPECT_GT(size.y, 3 * 16);
}

struct Reader {
  ui::Language language;
  int text_percent;
  bool is_stretched = false;
};

class EveryScreen : public ::testing::TestWithParam<Reader> {};

INSTANTIATE_TEST_SUITE_P(Readers, EveryScreen,
                         ::testing::Values(Reader{ui::Language::en, 100, true}, Reader{ui::Language::en, 150},
                                           Reader{ui::Language::zh_TW, 150}, Reader{ui::Language::zh_CN, 100}));

void expect_legible(const ui::DrawList& list, const std::string& screen, bool may_be_condensed) {
  for (const ui::Text& text : testing::texts_in(list)) {
    EXPECT_TRUE(may_be_condensed || text.block.squeeze == 1) << screen << ": " << text.block.text;
    const bool is_cut_short = text.block.lines > 0 && text.block.width > 0;
    EXPECT_FALSE(is_cut_short) << screen << ": " << text.block.text;
    EXPECT_GE(text.block.font.size, 13) << screen << ": " << text.block.text;
    EXPECT_TRUE(ui::whole_canvas.contains(text.area.at(0, 0)) && ui::whole_canvas.contains(text.area.at(1, 1)))
        << screen << ": " << text.block.text;
  }
}

/// Only names, the print on keys, and "Boss", which is the usual word, may stay in Latin letters.
void expect_no_english(const ui::DrawList& list, const std::string& screen) {
  static const std::regex untranslated(
      "Quarters?|English|Esc|Enter|Start|Shift|Ctrl|Delete|Boss|BOSS|[a-z]+[./][a-z]+");
  static const std::regex word("[A-Za-z][a-z]{2,}|[A-Z]{4,}");
  for (const ui::Text& text : testing::texts_in(list)) {
    EXPECT_FALSE(std::regex_search(std::regex_replace(text.block.text, untranslated, ""), word))
        << screen << ": " << text.block.text;
  }
}

void expect_art_exists(const ui::DrawList& list) {
  for (const std::vector<ui::Shape>& layer : list.items) {
    for (const ui::Shape& shape : layer) {
      if (const auto* sprite = std::get_if<ui::Sprite>(&shape)) {
        EXPECT_TRUE(std::filesystem::exists(app::shipped_folder() / "assets" / (sprite->skin + ".svg")))
            << sprite->skin;
      }
    }
  }
}

TEST_P(EveryScreen, ShowsAllItsTextWholeAndHasAllItsArt) {
  Desk desk;
  desk.typesetter.set_language(name_of(GetParam().language));
  ui::stretch_words(GetParam().is_stretched);
  for (const app::Pose& pose : app::poses()) {
    app::Arcade arcade(app::rehearsal(), desk);
    arcade.shell.change_settings(
        {.language = GetParam().language, .interface = {.text_percent = GetParam().text_percent}});
    app::Driver driver(arcade);
    pose.reach(driver);
    const ui::DrawList& list = arcade.shell.ui.canvas.list();
    expect_legible(list, pose.name, GetParam().is_stretched);
    driver.show_the_keyboard();
    expect_legible(list, pose.name, GetParam().is_stretched);
    expect_art_exists(list);
    for (const ui::Text& text : testing::texts_in(list)) {
      EXPECT_TRUE(desk.typesetter.has_glyphs_for(text.block.text)) << pose.name << ": " << text.block.text;
    }
    // The debug overlay shows the program's own names for things, and a file's error the system's words.
    if (GetParam().language != ui::Language::en && pose.name != "debug" && pose.name != "problem" &&
        pose.name != "damage") {
      expect_no_english(list, pose.name);
    }
  }
  ui::stretch_words(false);
  ui::speak(ui::Language::en, {});
}

}  // namespace
}  // namespace quarters::platform
