# Each part links only what docs/architecture.md lets it use.
quarters_part(kernel kernel USES fmt::fmt HIDES nlohmann_json::nlohmann_json PkgConfig::toml PkgConfig::xxhash)
set_source_files_properties(kernel/json.cpp kernel/toml.cpp engines/sand/vector.cpp app/cli/command_line.cpp
                            PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
quarters_part(sand engines/sand USES kernel HIDES PkgConfig::highway)
# Bots pour thousands of times a run, so the sand is optimised in every build but a debug one.
target_compile_options(sand PRIVATE "$<$<NOT:$<CONFIG:Debug>>:-O2;-U_GLIBCXX_ASSERTIONS>")
quarters_part(minefield engines/minefield USES kernel HIDES PkgConfig::md)
target_compile_options(minefield PRIVATE $<$<NOT:$<CONFIG:Debug>>:-O2>)
quarters_part(host host USES kernel HIDES PkgConfig::zstd)
quarters_part(lab lab USES host HIDES TBB::tbb)
quarters_part(store store USES kernel SQLiteCpp Threads::Threads WITH "${QUARTERS_MIGRATIONS}")
quarters_part(ui ui USES kernel HIDES Boost::locale)
if(QUARTERS_WINDOW)
  quarters_part(platform platform USES ui PkgConfig::sdl HIDES PkgConfig::pango)
endif()

include(games/registry.cmake)
include(app/app.cmake)
