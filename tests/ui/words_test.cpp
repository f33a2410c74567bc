#include "ui/words.hpp"

#include <gtest/gtest.h>

#include "app/folders.hpp"

namespace quarters::ui {
namespace {

TEST(Words, APlayersBracesAreNotPlaceholders) {
  EXPECT_EQ(tr("{first} against {second}", {{"first", "{second}"}, {"second", "{"}}), "{second} against {");
}

TEST(Words, EnglishHasTwoPluralForms) {
  EXPECT_EQ(trn("{count} win in a row", "{count} wins in a row", 1), "1 win in a row");
  EXPECT_EQ(trn("{count} win in a row", "{count} wins in a row", 0), "0 wins in a row");
}

TEST(Words, TheChosenLanguageIsSpokenWhateverTheLocale) {
  speak(Language::zh_TW, app::shipped_folder() / "locale");
  EXPECT_EQ(tr("Settings"), "設定");
  EXPECT_EQ(tr("A mod's own words"), "A mod's own words");
  speak(Language::zh_CN, app::shipped_folder() / "locale");
  EXPECT_EQ(tr("Settings"), "设置");
  speak(Language::en, {});
  EXPECT_EQ(tr("Settings"), "Settings");
}

TEST(Words, ALocaleLeadsToTheNearestLanguage) {
  EXPECT_EQ(language_of("zh_HK"), Language::zh_TW);
  EXPECT_EQ(language_of("zh_SG"), Language::zh_CN);
  EXPECT_EQ(language_of("fr_FR"), Language::en);
}

TEST(Words, NumbersLoseOnlyTheirTrailingZeros) {
  EXPECT_EQ(number(100.0, 2), "100");
  EXPECT_EQ(number(-0.5, 2), "−0.5");
  EXPECT_EQ(number(-0.001, 2), "0");
  EXPECT_EQ(clock_text(Seconds{65.9F}), "1:05");
}

TEST(Words, StretchedTextIsOverAThirdLongerAndKeepsItsBlanks) {
  const std::string english = "Seal every mine that you can prove to be one";
  stretch_words(true);
  const std::string longer = tr(english);
  const std::string filled = tr("Seed {seed}", {{"seed", "abc"}});
  stretch_words(false);
  EXPECT_EQ(longer.size(), 60U);  // 44 × 1.35, rounded up.
  EXPECT_TRUE(filled.ends_with(" abc")) << filled;
}

}  // namespace
}  // namespace quarters::ui
