// A SQLite VFS that passes everything to the real one, except the operations that it is told to fail.
#pragma once

#include <cstdint>

#include "kernel/fields.hpp"

namespace quarters::testing {

/// The first three strike one operation. From a `full_disk` on, every write fails. After a `power_cut`, which tears
/// one write in half, nothing more reaches the disk.
QUARTERS_ENUM(Fault, read, write, sync, full_disk, power_cut)

/// Every database that is opened while it lives uses it, and must be closed before it goes.
class FaultyDisk {
 public:
  FaultyDisk();
  FaultyDisk(const FaultyDisk&) = delete;
  FaultyDisk& operator=(const FaultyDisk&) = delete;
  ~FaultyDisk();

  /// At the `nth` operation of its kind from now, counted from 1.
  static void strike(Fault fault, int nth);
  /// Ends the fault, and says whether it ever struck.
  static bool mend();
};

}  // namespace quarters::testing
