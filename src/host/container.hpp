// The envelope of saves and replays: compressed JSON with a kind, a format version and a checksum.
//
//   "QUARTERS", kind (1 byte), version (4 bytes), one zstd frame, XXH3 of all before it (8 bytes)
//
// Numbers are little-endian. The envelope itself never changes, so any version can tell newer from damaged.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "kernel/fields.hpp"
#include "kernel/value.hpp"

namespace quarters::host {

QUARTERS_ENUM(FileKind, save, replay)

constexpr std::uint32_t format_version = 1;

/// Whether the bytes begin as one of our files does.
bool is_packed(std::string_view bytes);

std::string pack(FileKind kind, const Value& contents, std::uint32_t version = format_version);

/// Throws an `Error` that says whether the bytes are of another kind, damaged, too large or too new.
Value unpack(FileKind kind, std::string_view bytes);

}  // namespace quarters::host
