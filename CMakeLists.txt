cmake_minimum_required(VERSION 3.22)
project(judge VERSION 1.0.0 LANGUAGES CXX)

option(JUDGE_TESTS "Build the unit tests" OFF)
option(JUDGE_PORTABLE "Use POSIX alone, as on a Mac: solutions are then not confined" OFF)
set(JUDGE_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
# Lets make compile all modules at once, rather than each after those that it uses.
set(CMAKE_OPTIMIZE_DEPENDENCIES ON)
set_property(GLOBAL PROPERTY TARGET_MESSAGES OFF)

include(judge/cmake/modules.cmake)
add_subdirectory(judge/src)
include(judge/cmake/install.cmake)

if(JUDGE_TESTS)
  enable_testing()
  add_subdirectory(judge/tests/unit)
endif()
