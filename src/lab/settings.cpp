#include "lab/settings.hpp"

#include "kernel/decode.hpp"

namespace quarters::lab {

Settings read_settings(const host::TableSources& sources) {
  return decode<Settings>(host::read_tables({.shipped = sources.shipped, .mods = sources.mods}, settings_folder));
}

}  // namespace quarters::lab
