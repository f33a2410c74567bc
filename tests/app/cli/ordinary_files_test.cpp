// Every command that reads text gives the same answer however the file was saved.
#include <gmock/gmock.h>

#include "tests/support/console.hpp"
#include "tests/support/files.hpp"
#include "tests/support/saved_forms.hpp"

namespace quarters::app {
namespace {

TEST(OrdinaryFiles, GiveWhatTheCleanOneGives) {
  struct Reader {
    std::string file;
    std::string text;
    std::vector<std::string> arguments;
  };
  testing::ScratchFolder folder;
  const std::string path = folder / "my file.txt";
  const auto sample = [](std::string_view name) {
    return testing::contents_of(testing::checkout() / "tests/formats/1" / name);
  };
  for (const Reader& reader : std::vector<Reader>{
           {"my file.txt", sample("scene.txt"), {"sand", path}},
           {"my file.txt", sample("position.txt"), {"mines", "analyse", path}},
           {"my file.txt", "*...\n..*.\n....\n", {"mines", "info", path}},
           {"my file.txt",
            "9x9:0,6,mdec5dd5b3e6fc50f592e0\n",
            {"run", "mines", "--seed", "1", "--set", "board=" + path}},
           {"my file.txt", sample("arena.toml"), {"run", "top", "--seed", "1", "--set", "arena=" + path}},
           {"mod/top/screws.toml", sample("mod/top/screws.toml"), {"check", "--json", "--mod", folder / "mod"}},
           {"requests", "{\"do\":\"start\",\"game\":\"pong\",\"seed\":\" 7 \"}\n{\"do\":\"tick\"}\n", {"pipe"}}}) {
    const auto answer_to = [&](const std::string& bytes) {
      folder.write(reader.file, bytes);
      const testing::Printed printed = testing::run_quarters(reader.arguments, bytes);
      EXPECT_EQ(printed.exit, Exit::success) << printed.err;
      return printed.out;
    };
    const std::string clean = answer_to(reader.text);
    std::vector<std::string> forms = testing::as_people_save(reader.text);
    // The pipe is a stream of UTF-8 lines, and answers a blank one too.
    if (reader.file == "requests") {
      forms = {forms[0], forms[1], forms[5], forms[7]};
    }
    for (const std::string& bytes : forms) {
      EXPECT_EQ(answer_to(bytes), clean) << ::testing::PrintToString(bytes);
    }
  }
}

}  // namespace
}  // namespace quarters::app
