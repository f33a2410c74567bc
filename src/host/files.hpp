// Whole files, read within a limit and written all or nothing.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace quarters::host {

/// Throws an `Error` that names the file and the cause.
std::string read_file(const std::filesystem::path& path, std::size_t most_bytes);

/// For an argument that may be a file or a value: whether there is such a file, or it is plainly meant as one.
bool names_a_file(std::string_view text);

/// A crash or a full disk leaves the old file as it was. Throws an `Error` that names the file and the cause.
void write_file(const std::filesystem::path& path, std::string_view bytes);

/// Adds to its end, making it and its folder if need be. Throws an `Error` that names the file and the cause.
void append_to_file(const std::filesystem::path& path, std::string_view bytes);

}  // namespace quarters::host
