# Each part links only what docs/architecture.md lets it use.
quarters_part(kernel kernel USES fmt::fmt HIDES nlohmann_json::nlohmann_json PkgConfig::toml PkgConfig::xxhash)
set_source_files_properties(kernel/json.cpp kernel/toml.cpp app/cli/command_line.cpp
                            PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
quarters_part(host host USES kernel HIDES PkgConfig::zstd)
quarters_part(lab lab USES host HIDES Threads::Threads)

include(games/registry.cmake)
include(app/app.cmake)
