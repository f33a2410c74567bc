# Built with the tests, so that it is kept compiling and linted, but timed only from the `bench` preset.
find_package(benchmark REQUIRED)
find_package(box2d REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
if(NOT QUARTERS_WINDOW)
  list(FILTER sources EXCLUDE REGEX frames)
endif()
add_executable(benchmarks ${sources})
target_link_libraries(benchmarks PRIVATE rehearsal $<TARGET_NAME_IF_EXISTS:platform> benchmark::benchmark_main box2d::box2d)
target_include_directories(benchmarks PRIVATE "${PROJECT_SOURCE_DIR}")
set_target_properties(benchmarks PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
