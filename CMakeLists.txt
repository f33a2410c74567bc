cmake_minimum_required(VERSION 3.25)
project(quarters VERSION 0.1.0 LANGUAGES CXX)

option(QUARTERS_WINDOW "Build the window, which needs SDL and Pango" ON)
option(QUARTERS_TESTS "Build the tests" OFF)
option(QUARTERS_BENCHMARKS "Build the benchmarks" OFF)
option(QUARTERS_FUZZER "With the tests, build the fuzzer, which needs Clang" OFF)
option(QUARTERS_STRICT "Treat warnings as errors" OFF)

include(cmake/compiler.cmake)
include(cmake/libraries.cmake)
include(cmake/parts.cmake)
include(cmake/resources.cmake)

add_subdirectory(src)
include(cmake/install.cmake)

if(QUARTERS_BENCHMARKS)
  add_subdirectory(bench)
endif()

if(QUARTERS_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
