find_package(CLI11 REQUIRED)
find_package(Threads REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
judge_find_library(UTF8PROC_LIBRARY utf8proc)
judge_find_library(XXHASH_LIBRARY xxhash)

judge_module(base "-O2;-ftree-vectorize" ${UTF8PROC_LIBRARY} ${XXHASH_LIBRARY})
# One library with base, since a file of its own would pay for the standard headers again.
file(GLOB platform_sources CONFIGURE_DEPENDS platform/*.cpp)
target_sources(judge_base PRIVATE ${platform_sources})
judge_module(choices -Og judge_base)
judge_module(spec -O1 judge_choices)
judge_subfolders(spec constraints generate input model)
judge_cold_subfolders(spec analysis cases draft syntax)

judge_module(model -Og judge_base)
judge_module(compare -O2 judge_model)
judge_module(source -O0 judge_model)
judge_module(diagnose -O0 judge_source)
judge_module(problem -O0 judge_model nlohmann_json::nlohmann_json)

judge_module(library -O0 judge_problem)

judge_module(report -O1 judge_model fmt::fmt-header-only nlohmann_json::nlohmann_json)

include(../cmake/wording.cmake)
target_link_libraries(judge_report PUBLIC judge_wording)

judge_find_library(SECCOMP_LIBRARY seccomp)
file(GLOB runner_sources CONFIGURE_DEPENDS runner/*.cpp)
add_executable(judge_runner ${runner_sources})
# It is static, so it cannot be built with a sanitizer, and does not take judge_options.
target_include_directories(judge_runner PRIVATE .)
target_link_libraries(judge_runner PRIVATE ${SECCOMP_LIBRARY} -static)
target_compile_options(judge_runner PRIVATE -fno-exceptions)
judge_compile_as_one(judge_runner -O1)
set_target_properties(judge_runner PROPERTIES OUTPUT_NAME judge-runner
  RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/libexec/judge")

include(../cmake/stand_in.cmake)
judge_module(validators -O0 judge_choices judge_source)
add_dependencies(judge_validators judge_stand_in)

include(../cmake/servers.cmake)
judge_module(process -Og judge_model)
add_dependencies(judge_process judge_runner judge_fork_server judge_tracer)

judge_module(toolchain -Og judge_process judge_source)
# For the library module. judge-import, whose start nobody waits for, takes the shared copy.
judge_find_library(YAML_LIBRARY yaml-cpp)
judge_module(engine -Og
  judge_compare judge_diagnose judge_library judge_spec judge_toolchain judge_validators
  Threads::Threads ${YAML_LIBRARY})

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
target_link_libraries(judge PRIVATE judge_cli -static-libstdc++ -static-libgcc)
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
