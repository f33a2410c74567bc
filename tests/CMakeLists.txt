# Each folder here becomes one test program. Most mirror one in src/, and the rest hold every part to something.
# support/ holds what they share. A game's tables/ are its frozen ones, and its content/ tests those that are shipped.
find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

# Tests compile in half the time without optimisation, and the code under test keeps its own.
add_compile_options(-O0)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${support_sources})
target_include_directories(test_support PUBLIC "${PROJECT_SOURCE_DIR}")
target_link_libraries(test_support PUBLIC app GTest::gmock rapidcheck)

# Apart from the rest, since it replaces the allocator of whatever links it.
add_library(allocation_count OBJECT support/allocations/count.cpp)
target_link_libraries(allocation_count PUBLIC test_support)

# The fuzzer's targets, which tests/fuzz also runs. Only Clang can link its entry to libFuzzer.
file(GLOB harness_sources CONFIGURE_DEPENDS fuzz/harness/*.cpp)
add_library(fuzz_harness STATIC ${harness_sources})
target_link_libraries(fuzz_harness PUBLIC test_support cabinet)
target_compile_options(fuzz_harness PRIVATE -O1)
add_library(fuzz_entry OBJECT fuzz/libfuzzer/entry.cpp)
target_link_libraries(fuzz_entry PUBLIC fuzz_harness)
if(QUARTERS_FUZZER)
  add_executable(fuzzer)
  target_link_libraries(fuzzer PRIVATE fuzz_entry)
  target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
  set_target_properties(fuzzer PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
endif()

file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *_test.cpp)
list(TRANSFORM sources REPLACE "/[^/]*$" "" OUTPUT_VARIABLE folders)
list(REMOVE_DUPLICATES folders)

# In seconds, after which a test counts as hung. The sanitizers make one up to ten times as slow.
set(patience 300)
if(QUARTERS_FUZZER)
  set(patience 3000)
endif()

# A test of the rules links no screens, so that it builds without them.
set(needs_cli "^(app/cli|lab|examples|formats)$")
set(needs_arcade "^(ui|store|platform|formats|app/cabinet|app/arcade)$|/tools$")
foreach(folder IN LISTS folders)
  if(folder STREQUAL platform AND NOT QUARTERS_WINDOW)
    continue()
  endif()
  string(REPLACE / _ name "${folder}_tests")
  file(GLOB folder_sources CONFIGURE_DEPENDS "${folder}/*.cpp")
  add_executable(${name} ${folder_sources})
  target_link_libraries(${name} PRIVATE test_support GTest::gmock_main)
  if(folder MATCHES "${needs_cli}")
    target_link_libraries(${name} PRIVATE cli)
    add_dependencies(${name} quarters)
  endif()
  if(folder MATCHES "${needs_arcade}")
    target_link_libraries(${name} PRIVATE rehearsal)
    add_dependencies(${name} translations)
  endif()
  if(folder_sources MATCHES "/allocation_test.cpp")
    target_link_libraries(${name} PRIVATE allocation_count)
  endif()
  if(folder STREQUAL fuzz)
    target_link_libraries(${name} PRIVATE fuzz_harness)
  endif()
  if(folder STREQUAL platform)
    target_link_libraries(${name} PRIVATE platform)
    add_dependencies(${name} quarters)
  endif()
  # Beside share/, where the game's own files are found. Property tests are seeded.
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
  gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES PROPERTIES TIMEOUT ${patience} ENVIRONMENT RC_PARAMS=seed=1)
endforeach()

add_test(NAME Words.EveryCatalogueHasAllThatPlayersRead COMMAND "${PROJECT_SOURCE_DIR}/scripts/gather_text" --check)
add_test(NAME Setup.CallsAptOnlyForWhatIsMissing COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/packaging/setup_test.sh")

set(installs PlaysEveryGameFromAMovedReadOnlyPrefix BashCompletesCommandsGamesAndFlags TheManualPageHasEveryCommandAndFlag)
if(QUARTERS_WINDOW)
  list(APPEND installs PaintsInChineseWithItsOwnFiles TheDesktopAcceptsItsFiles)
  if(EXISTS /etc/debian_version)
    list(APPEND installs ThePackageNamesItsLibrariesAndFonts)
  endif()
endif()
foreach(case IN LISTS installs)
  add_test(NAME Install.${case} COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/packaging/install_test.sh" ${case} "${PROJECT_BINARY_DIR}")
  # Each install rewrites the build folder's manifest.
  set_tests_properties(Install.${case} PROPERTIES RESOURCE_LOCK install_manifest)
endforeach()
