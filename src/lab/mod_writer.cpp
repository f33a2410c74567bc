#include "lab/mod_writer.hpp"

#include <fmt/core.h>

#include <map>

#include "host/files.hpp"
#include "kernel/error.hpp"
#include "kernel/text.hpp"
#include "kernel/toml.hpp"

namespace quarters::lab {

ModWriter::ModWriter(std::filesystem::path folder, std::vector<std::string> keys)
    : folder_(std::move(folder)), keys_(std::move(keys)) {
  std::error_code error;
  for (const std::string& key : keys_) {
    if (std::filesystem::exists(file_for(key), error)) {
      throw Error(fmt::format("{} is already there. Choose another folder, or remove it.", file_for(key).string()));
    }
  }
  std::filesystem::create_directories(folder_, error);
  if (error) {
    throw Error(fmt::format("{}: cannot make the folder: {}", folder_.string(), error.message()));
  }
}

std::filesystem::path ModWriter::file_for(std::string_view key) const {
  return folder_ / fmt::format("{}.toml", key.substr(0, key.find('.')));
}

void ModWriter::write(const Value& tables) const {
  std::map<std::filesystem::path, Value> files;
  for (const std::string& key : keys_) {
    const std::vector<std::string_view> path = split(key, '.');
    const Value* value = tables.find(path.front());
    std::string dotted;
    for (std::size_t at = 1; at < path.size() && value->find(path[at]) != nullptr; ++at) {
      value = value->find(path[at]);
      dotted += (dotted.empty() ? "" : ".") + toml_key(path[at]);
    }
    if (Value& file = files.try_emplace(file_for(key), Value::object()).first->second; file.find(dotted) == nullptr) {
      file.add(dotted, *value);
    }
  }
  for (const auto& [path, table] : files) {
    host::write_file(path, to_toml(table));
  }
}

}  // namespace quarters::lab
