#include "kernel/hash.hpp"

#include <fmt/core.h>
#include <xxhash.h>

namespace quarters {

std::string to_hex(Hash hash) { return fmt::format("{:016x}", static_cast<std::uint64_t>(hash)); }

Hash hash_bytes(std::string_view bytes) { return Hash{XXH3_64bits(bytes.data(), bytes.size())}; }

}  // namespace quarters
