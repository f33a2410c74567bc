// Joins the targets to libFuzzer. usage: fuzzer --target=NAME [-FLAG=VALUE...] CORPUS | FILE...
//
// An empty corpus is given the target's seeds.
#include <algorithm>
#include <iostream>

#include "host/files.hpp"
#include "kernel/text.hpp"
#include "tests/fuzz/harness/mutator.hpp"
#include "tests/support/files.hpp"

namespace {

using quarters::fuzz::Target;
namespace fs = std::filesystem;

const Target* target = nullptr;
std::unique_ptr<quarters::fuzz::Mutator> mutator;

void sow(const fs::path& corpus) {
  if (fs::is_empty(corpus)) {
    int count = 0;
    for (const std::string& seed : target->seeds()) {
      quarters::host::write_file(corpus / ("seed-" + std::to_string(++count)), seed);
    }
  }
  std::vector<std::string> seeds;
  for (const fs::directory_entry& entry : fs::directory_iterator(corpus)) {
    if (entry.path().filename().string().starts_with("seed-")) {
      seeds.push_back(quarters::testing::contents_of(entry.path()));
    }
  }
  mutator = std::make_unique<quarters::fuzz::Mutator>(target->syntax, seeds);
}

std::string_view text_of(const std::uint8_t* data, std::size_t size) {
  return {reinterpret_cast<const char*>(data), size};
}

}  // namespace

// NOLINTBEGIN(readability-identifier-naming, readability-non-const-parameter): libFuzzer's own signatures.
extern "C" {

std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t most);

int LLVMFuzzerInitialize(int* count, char*** words) {
  const std::vector<std::string> arguments(*words + 1, *words + *count);
  for (const Target& known : quarters::fuzz::targets()) {
    if (std::ranges::count(arguments, "--target=" + std::string(known.name)) > 0) {
      target = &known;
    }
  }
  if (target == nullptr) {
    for (const Target& known : quarters::fuzz::targets()) {
      std::cout << known.name << '\n';
    }
    std::exit(arguments.empty() ? 0 : 2);
  }
  if (fs::is_directory(arguments.back())) {
    sow(arguments.back());
  }
  return 0;
}

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static_cast<void>(target->accepts(text_of(data, size)));
  return 0;
}

std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t most, unsigned seed) {
  quarters::Rng rng{.counter = seed};
  const auto changed = mutator && rng.below(10) != 0 ? mutator->mutate(text_of(data, size), rng) : std::nullopt;
  if (!changed || changed->size() > most) {
    return LLVMFuzzerMutate(data, size, most);
  }
  std::ranges::copy(*changed, data);
  return changed->size();
}
}
// NOLINTEND(readability-identifier-naming, readability-non-const-parameter)
