// Does with accepted input what the program would: plays it, tells it, draws it and saves it.
#pragma once

#include <functional>
#include <optional>
#include <string_view>

#include "host/playback.hpp"
#include "store/repository.hpp"

namespace quarters::fuzz {

/// A finding, unless it holds.
void require(bool holds, const char* what = "a check", int line = __builtin_LINE());
/// Here even a refusal is a finding.
void without_refusal(const std::function<void()>& work);

const host::Tables& shipped_tables(const host::GameType& game);
std::shared_ptr<const store::GameTables> own_tables_of(const host::GameType& game);

/// A game that began at its `start` must leave saves that open. One from a `file` may be at the limit of any counter.
enum class Origin : std::uint8_t { start, file };

/// For a few moves, which the `seed` chooses.
void play_on(const host::GameType& game, host::Match& match, std::string_view seed, Origin origin);
void start_and_play(const host::GameType& game, const host::Tables& tables, const Options& options,
                    std::string_view seed);
void watch(const host::Playback& playback);
/// With each of its pages, and then starts the game that the profile has chosen.
void show_lobby(const host::GameType& game, const host::LoadedTables& tables, const std::optional<Value>& progress);

}  // namespace quarters::fuzz
