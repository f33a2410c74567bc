#include "host/snapshot.hpp"

#include "host/container.hpp"
#include "kernel/decode.hpp"
#include "kernel/encode.hpp"

namespace quarters::host {

std::string pack(const Snapshot& snapshot) { return pack(FileKind::save, encode(snapshot)); }

Snapshot unpack_snapshot(std::string_view bytes) { return decode<Snapshot>(unpack(FileKind::save, bytes)); }

}  // namespace quarters::host
