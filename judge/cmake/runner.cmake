file(GLOB runner_sources CONFIGURE_DEPENDS runner/*.cpp runner/${back_end}/*.cpp)
add_executable(judge_runner ${runner_sources} runner/hosts/${host}.cpp)
# It may be static, so it cannot be built with a sanitizer, and does not take judge_options.
target_include_directories(judge_runner PRIVATE .)
target_compile_options(judge_runner PRIVATE -fno-exceptions)
judge_compile_as_one(judge_runner -O1)
set_target_properties(judge_runner PROPERTIES OUTPUT_NAME judge-runner
  RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/libexec/judge")

if(NOT JUDGE_PORTABLE)
  judge_find_library(seccomp seccomp.h)
  target_link_libraries(judge_runner PRIVATE found::seccomp)
endif()
# Fedora and Arch have no static libseccomp.
if(JUDGE_PORTABLE OR seccomp_LIBRARY MATCHES "\\.a$")
  judge_link_if_possible(judge_runner -static)
else()
  judge_link_if_possible(judge_runner -static-libstdc++ -static-libgcc)
endif()
