if(APPLE)
  set(host mac)
  set(JUDGE_PORTABLE ON)
else()
  set(host linux)
endif()
if(JUDGE_PORTABLE)
  set(back_end portable)
else()
  set(back_end linux)
endif()

find_package(CLI11 REQUIRED)
find_package(Iconv REQUIRED)
find_package(Threads REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
judge_find_library(utf8proc utf8proc.h)
judge_find_library(xxhash xxhash.h)

judge_module(base "-O2;-ftree-vectorize" found::utf8proc found::xxhash Iconv::Iconv Threads::Threads)
# One library with base, since a file of its own would pay for the standard headers again.
file(GLOB platform_sources CONFIGURE_DEPENDS platform/*.cpp platform/${back_end}/*.cpp)
target_sources(judge_base PRIVATE ${platform_sources} platform/hosts/${host}.cpp)
judge_module(choices -Og judge_base)
judge_module(spec -O1 judge_choices)
judge_subfolders(spec constraints draft generate input model)
judge_cold_subfolders(spec analysis cases syntax)

judge_module(model -Og judge_base)
judge_module(compare -O2 judge_model)
judge_module(source -O0 judge_model)
judge_module(diagnose -O0 judge_source)
judge_module(problem -O1 judge_model nlohmann_json::nlohmann_json)

judge_module(library -O0 judge_problem)

judge_module(report -O1 judge_model fmt::fmt-header-only nlohmann_json::nlohmann_json)

include(../cmake/wording.cmake)
target_link_libraries(judge_report PUBLIC judge_wording)

include(../cmake/runner.cmake)

judge_module(validators -O0 judge_choices judge_source)
judge_module(process -Og judge_model)
add_dependencies(judge_process judge_runner)
if(NOT APPLE)
  include(../cmake/stand_in.cmake)
  add_dependencies(judge_validators judge_stand_in)
endif()
if(NOT JUDGE_PORTABLE)
  include(../cmake/servers.cmake)
  add_dependencies(judge_process judge_fork_server judge_tracer)
endif()
configure_file(toolchain/include/bits/stdc++.h
  "${PROJECT_BINARY_DIR}/libexec/judge/include/bits/stdc++.h" COPYONLY)

judge_module(toolchain -Og judge_process judge_source)
# For the library module. judge-import, whose start nobody waits for, takes the shared copy.
judge_find_library(yaml-cpp yaml-cpp/yaml.h)
judge_module(engine -Og
  judge_compare judge_diagnose judge_library judge_spec judge_toolchain judge_validators
  Threads::Threads found::yaml-cpp)

file(GLOB engine_parts CONFIGURE_DEPENDS engine/*/*.cpp)
target_sources(judge_engine PRIVATE ${engine_parts})

judge_module(workspace -O0 judge_problem judge_process)

include(../cmake/workflow.cmake)
judge_write_workflow("${PROJECT_SOURCE_DIR}")
target_include_directories(judge_workspace PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")

judge_module(cli -O0 judge_engine judge_report judge_workspace CLI11::CLI11)
target_compile_definitions(judge_cli PRIVATE JUDGE_VERSION="${PROJECT_VERSION}")

# Of a template that several modules instantiate, the linker keeps the first copy: so the optimised
# modules come first.
add_executable(judge $<TARGET_OBJECTS:judge_base> $<TARGET_OBJECTS:judge_spec>
  $<TARGET_OBJECTS:judge_problem> $<TARGET_OBJECTS:judge_engine> $<TARGET_OBJECTS:judge_report>)
# Static, because loading libstdc++ takes longer than judging a case. The C library stays shared,
# for iconv.
target_link_libraries(judge PRIVATE judge_cli)
judge_link_if_possible(judge -static-libstdc++ -static-libgcc)
set_target_properties(judge PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

# The judge looks for the shelf beside itself, built or installed.
file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/share/judge")
file(CREATE_LINK "${PROJECT_SOURCE_DIR}" "${PROJECT_BINARY_DIR}/share/judge/shelf" SYMBOLIC)

option(JUDGE_IMPORT "Build judge-import, which judge import and judge listen start" OFF)
if(JUDGE_IMPORT)
  find_package(PkgConfig REQUIRED)
  pkg_check_modules(RE2 REQUIRED IMPORTED_TARGET re2)
  judge_module(statement -O1 judge_spec PkgConfig::RE2)
  add_subdirectory(import)
endif()
