// Where the program's own files are, and where a player's go.
#pragma once

#include <filesystem>
#include <string>

namespace quarters::app {

/// The folder with `data`, `assets` and `locale`, found from where the program is. Throws an `Error` if it is gone.
std::filesystem::path shipped_folder();

/// The folder that was chosen, or else `QUARTERS_DATA_DIR`, or else the XDG data directory. It may not exist yet.
std::filesystem::path data_folder(const std::string& chosen);

}  // namespace quarters::app
