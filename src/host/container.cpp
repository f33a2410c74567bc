#include "host/container.hpp"

#include <fmt/core.h>
#include <zstd.h>

#include "kernel/error.hpp"
#include "kernel/hash.hpp"
#include "kernel/json.hpp"
#include "kernel/limits.hpp"

namespace quarters::host {
namespace {

constexpr std::string_view magic = "QUARTERS";
constexpr std::size_t version_bytes = 4;
constexpr std::size_t header_bytes = magic.size() + 1 + version_bytes;
constexpr std::size_t checksum_bytes = 8;

void append_number(std::string& bytes, std::uint64_t number, std::size_t size) {
  for (std::size_t at = 0; at < size; ++at) {
    bytes += static_cast<char>(number >> (8 * at));
  }
}

std::uint64_t read_number(std::string_view bytes) {
  std::uint64_t number = 0;
  for (std::size_t at = 0; at < bytes.size(); ++at) {
    number |= std::uint64_t{static_cast<unsigned char>(bytes[at])} << (8 * at);
  }
  return number;
}

std::string compress(std::string_view text) {
  std::string frame(ZSTD_compressBound(text.size()), '\0');
  const std::size_t size = ZSTD_compress(frame.data(), frame.size(), text.data(), text.size(), ZSTD_CLEVEL_DEFAULT);
  if (ZSTD_isError(size) != 0) {
    throw Error(fmt::format("cannot compress: {}", ZSTD_getErrorName(size)));
  }
  frame.resize(size);
  return frame;
}

std::string decompress(FileKind kind, std::string_view frame) {
  const std::uint64_t size = ZSTD_getFrameContentSize(frame.data(), frame.size());
  if (size != ZSTD_CONTENTSIZE_ERROR && size != ZSTD_CONTENTSIZE_UNKNOWN) {
    if (size > limits::unpacked_bytes) {
      throw Error(fmt::format("this {} unpacks past the limit of {} MiB", name_of(kind),
                              limits::unpacked_bytes / limits::mebibyte));
    }
    std::string text(size, '\0');
    if (ZSTD_decompress(text.data(), text.size(), frame.data(), frame.size()) == size) {
      return text;
    }
  }
  throw Error(fmt::format("this {} is damaged: it does not unpack", name_of(kind)));
}

}  // namespace

bool is_packed(std::string_view bytes) { return bytes.starts_with(magic); }

std::string pack(FileKind kind, const Value& contents, std::uint32_t version) {
  std::string bytes(magic);
  bytes += static_cast<char>(kind);
  append_number(bytes, version, version_bytes);
  bytes += compress(to_json(contents));
  append_number(bytes, static_cast<std::uint64_t>(hash_bytes(bytes)), checksum_bytes);
  return bytes;
}

Value unpack(FileKind kind, std::string_view bytes) {
  if (!bytes.starts_with(magic)) {
    throw Error(fmt::format("this is not a Quarters {}{}", name_of(kind), bytes.empty() ? ": it is empty" : ""));
  }
  const std::string_view body = bytes.substr(0, bytes.size() - checksum_bytes);
  if (body.size() < header_bytes || Hash{read_number(bytes.substr(body.size()))} != hash_bytes(body)) {
    throw Error(fmt::format("this {} is damaged: it was cut short or altered", name_of(kind)));
  }
  const auto found = static_cast<unsigned char>(body[magic.size()]);
  if (FileKind{found} != kind) {
    const std::string_view what = found < enum_count<FileKind> ? name_of(FileKind{found}) : "file of another kind";
    throw Error(fmt::format("this is a {}, not a {}", what, name_of(kind)));
  }
  if (const std::uint64_t version = read_number(body.substr(magic.size() + 1, version_bytes));
      version > format_version) {
    throw Error(fmt::format("this {} is from a newer Quarters (format {}; this one reads up to {})", name_of(kind),
                            version, format_version));
  }
  return parse_json(decompress(kind, body.substr(header_bytes)));
}

}  // namespace quarters::host
